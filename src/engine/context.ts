import type { IndexedFile } from '../core/index/repo-index';
import type { Coverage } from '../core/model/results';
import type { Boost } from '../core/rank/rank';
import type { Events } from './events';
import type { Jobs } from './jobs';
import type { Library } from './library/library';
import type { Repo } from './library/repo';
import type { Ports } from './ports';
import type { SearchRequest } from './search/request';

/** What every service of the engine is built on. */
export interface Core {
  ports: Ports;
  events: Events;
  jobs: Jobs;
  library: Library;
}

/** A stage that follows `indexed`, in the background, and that search can do without. */
export interface Extension {
  /** Called each time that a wholly indexed repository comes into memory. It starts its own jobs. */
  follow?(repo: Repo): void;
  /** Adds to the scores of a query's best files, which come best first. It must be quick. */
  boost?(request: SearchRequest, files: readonly { repo: Repo; file: IndexedFile }[]): Promise<Boost | undefined>;
  /** What it could not give to an answer. */
  gaps?(repo: Repo, request?: SearchRequest): Promise<Partial<Pick<Coverage, 'incomplete' | 'unavailable'>>>;
}
