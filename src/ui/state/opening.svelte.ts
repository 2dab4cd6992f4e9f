import type { OpenedRepo } from '../../core/model/results';
import type { ToolArguments } from '../../engine/api';
import type { Link } from '../link/format';
import { sourceOf } from '../link/source';
import { askForAttention } from './attention';
import { dowse, type Failure } from './engine';
import { repos, type Job } from './repos.svelte';
import { route } from './route.svelte';

export type OpenRequest = ToolArguments<'open_repo'> | ToolArguments<'open_local'>;

/** Brings a repository in, and shows it as soon as it can be searched. */
class Opening {
  /** The latest request. It stays after a failure, so that a remedy can repeat it with changes. */
  request: OpenRequest | undefined = $state.raw();
  pending = $state(false);
  error: Failure | undefined = $state.raw();
  #earlierJobs: string[] = [];

  get job(): Job | undefined {
    const started = [...repos.jobs.values()].filter((job) => !this.#earlierJobs.includes(job.repo));
    return this.pending ? started[0] : undefined;
  }

  /** Whatever else the address holds, such as a shared link's query, is kept. */
  async open(request: OpenRequest) {
    const from = route.link;
    if (this.pending) await this.cancel();
    this.request = request;
    this.pending = true;
    this.error = undefined;
    this.#earlierJobs = [...repos.jobs.keys()];
    try {
      const opened = await callOpen(request);
      askForAttention();
      await repos.refresh();
      // The user may have gone elsewhere meanwhile.
      if (this.request === request && route.link === from) show(opened.repo, from);
    } catch (error) {
      if (this.request === request && (error as Failure).code !== 'cancelled') this.error = error as Failure;
    } finally {
      if (this.request === request) this.pending = false;
    }
  }

  /** For a failure that comes before there is a request. */
  fail = (error: Failure) => {
    if (this.pending) return;
    this.request = undefined;
    this.error = error;
  };

  async cancel() {
    const { job } = this;
    this.request = undefined;
    this.pending = false;
    if (!job) return;
    await dowse.call('cancel', { repo: job.repo });
    // Its last event may come later than the next try starts.
    repos.jobs.delete(job.repo);
  }
}

function callOpen(request: OpenRequest): Promise<OpenedRepo> {
  if ('picked' in request) return dowse.call('open_local', { ...request, until: 'searchable' });
  return dowse.call('open_repo', { ...request, until: 'searchable' });
}

function show(repo: string, from: Link) {
  const info = repos.find(repo);
  if (!info) return;
  if (from.repo) route.replace(sourceOf(info));
  else route.go(sourceOf(info));
}

export const opening = new Opening();
