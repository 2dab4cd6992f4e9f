/** Long work on repositories: one job of each kind at a time, with progress and cancellation. */
import { DowseError, refusalOf } from '../core/model/errors';
import type { Progress } from '../core/model/results';
import type { Events } from './events';

export interface Job {
  signal: AbortSignal;
  report(progress: Progress): void;
  /** Keeps the cause of a part that the job goes on without. */
  warn(failure: DowseError): void;
}

interface Running {
  repo: string;
  kind: string;
  controller: AbortController;
  done: Promise<unknown>;
}

export class Jobs {
  private readonly running = new Set<Running>();
  private readonly failures = new Map<string, DowseError>();

  constructor(private readonly events: Events) {}

  /** The end of the job of some kind that is under way, if one is. One that was cancelled is not. */
  find(repo: string, kind: string): Promise<unknown> | undefined {
    const live = [...this.running].filter((job) => !job.controller.signal.aborted);
    return live.find((job) => job.repo === repo && job.kind === kind)?.done;
  }

  /** The ends of the jobs of some kinds that are under way, on any repository. */
  ofKinds(kinds: readonly string[]): Promise<unknown>[] {
    return [...this.running].filter(({ kind }) => kinds.includes(kind)).map(({ done }) => done);
  }

  /** Why the last job of some kind ended early, or left a part out. */
  failureOf(repo: string, kind: string): DowseError | undefined {
    return this.failures.get(`${repo} ${kind}`);
  }

  /** Starts a job, or joins the one of its kind that is under way. A failure is also sent as an event. */
  run<Result>(repo: string, name: string, kind: string, work: (job: Job) => Promise<Result>): Promise<Result> {
    const underWay = this.find(repo, kind);
    if (underWay) return underWay as Promise<Result>;

    const controller = new AbortController();
    const { signal } = controller;
    const report = (progress: Progress) => {
      if (!signal.aborted && this.running.has(running)) this.events.emit({ type: 'progress', repo, name, progress });
    };
    const warn = (failure: DowseError) => void this.failures.set(`${repo} ${kind}`, failure);
    const done = Promise.resolve({ signal, report, warn })
      .then(work)
      .then(
        (result) => {
          this.end(running);
          return result;
        },
        (error) => {
          const failure = refusalOf(signal.aborted ? signal.reason : error);
          this.end(running, failure);
          throw failure;
        },
      );
    const running = { repo, kind, controller, done };
    this.running.add(running);
    this.failures.delete(`${repo} ${kind}`);
    // Background work has no caller.
    done.catch(() => {});
    return done;
  }

  /** Resolves when the jobs have ended. */
  async cancel(repo: string, kind?: string): Promise<void> {
    const jobs = [...this.running].filter((job) => job.repo === repo && (!kind || job.kind === kind));
    for (const { controller } of jobs) controller.abort(new DowseError('cancelled', 'The work was cancelled.'));
    await Promise.allSettled(jobs.map((job) => job.done));
  }

  private end(job: Running, failure?: DowseError): void {
    const { repo, kind } = job;
    this.running.delete(job);
    if (failure && !this.find(repo, kind)) this.failures.set(`${repo} ${kind}`, failure);
    const error = failure && failure.code !== 'cancelled' ? failure : undefined;
    if (error || ![...this.running].some((other) => other.repo === repo)) {
      this.events.emit({
        type: 'idle',
        repo,
        error: error && { code: error.code, message: error.message, details: error.details },
      });
    }
  }
}
