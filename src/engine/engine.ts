import type { Manifest } from '../core/index/manifest';
import type { Core, Extension } from './context';
import { Deep } from './deep/deep';
import { Events } from './events';
import { History } from './history/history';
import { Jobs } from './jobs';
import { chooseManifest, Library } from './library/library';
import { pagesFrom } from './library/pages';
import type { Repo } from './library/repo';
import type { Ports } from './ports';
import type { ScannerThread } from './ports/workers';
import { Repos } from './repos';

/** What a tool works with. */
export interface Engine extends Core {
  repos: Repos;
  scanners: ScannerThread[];
  history: History;
  extensions: Extension[];
  deep?: Deep;
  /** Aborted when the caller no longer wants the answer. */
  signal?: AbortSignal;
  /** The repositories that the caller may see. Tools reach them only through these three. */
  manifests(): Promise<Manifest[]>;
  manifest(wanted: string | undefined): Promise<Manifest>;
  repo(wanted: string | undefined): Promise<Repo>;
}

export function createEngine(ports: Ports): Engine {
  const events = new Events();
  const core: Core = { ports, events, jobs: new Jobs(events), library: new Library(ports.store, ports.tabs, events) };
  const history = new History(core);
  const extensions: Extension[] = [history];
  const deep = ports.deep && new Deep(core, ports.deep);
  if (deep) extensions.push(deep);
  return {
    ...core,
    deep,
    repos: new Repos(core, extensions),
    scanners: ports.startScanners(pagesFrom(ports.store)),
    history,
    extensions,
    manifests: () => core.library.manifests(),
    async manifest(wanted) {
      return chooseManifest(await this.manifests(), wanted);
    },
    async repo(wanted) {
      return this.repos.get(await this.manifest(wanted));
    },
  };
}
