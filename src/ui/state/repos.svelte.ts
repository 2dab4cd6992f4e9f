import { SvelteMap } from 'svelte/reactivity';
import type { EngineEvent, Progress, RepoInfo } from '../../core/model/results';
import { dowse, type Failure } from './engine';

export interface Job {
  repo: string;
  name: string;
  steps: Partial<Record<Progress['step'], Progress>>;
}

/** The stored repositories, and the jobs that are at work on them. */
class Repos {
  /** Newest first. Undefined until it is first read. */
  list: RepoInfo[] | undefined = $state.raw();
  error: Failure | undefined = $state.raw();
  readonly jobs = new SvelteMap<string, Job>();
  /** Why a repository's last job ended early. */
  readonly failures = new SvelteMap<string, Failure>();
  readonly #revisions = new SvelteMap<string | undefined, number>();

  follow() {
    dowse.subscribe((event) => this.#receive(event));
    void this.refresh();
  }

  /** Grows whenever answers about the repository may have changed, or about any when none is named. */
  revision(repo?: string): number {
    return this.#revisions.get(repo) ?? 0;
  }

  find(repo: string): RepoInfo | undefined {
    return this.list?.find((info) => info.repo === repo);
  }

  refresh = async () => {
    try {
      const { repos } = await dowse.call('list_repos', {});
      this.list = repos.sort((first, second) => second.indexed_at - first.indexed_at);
      this.error = undefined;
    } catch (error) {
      this.error = error as Failure;
    }
  };

  #receive(event: EngineEvent) {
    const { repo } = event;
    if (event.type === 'progress') {
      const steps = { ...this.jobs.get(repo)?.steps, [event.progress.step]: event.progress };
      this.jobs.set(repo, { repo, name: event.name, steps });
      this.failures.delete(repo);
    } else if (event.type === 'idle') {
      this.jobs.delete(repo);
      if (event.error) this.failures.set(repo, event.error);
    } else if (event.type === 'changed') {
      for (const key of [repo, undefined]) this.#revisions.set(key, this.revision(key) + 1);
      void this.refresh();
    }
  }
}

export const repos = new Repos();
