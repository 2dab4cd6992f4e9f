/** The deep tier: a transformer that the user turns on, and that reorders the best files of each search. */
import type { IndexedFile } from '../../core/index/repo-index';
import { messageOf } from '../../core/model/errors';
import type { Progress } from '../../core/model/results';
import type { Boost } from '../../core/rank/rank';
import { queryText } from '../../core/vectors/cards';
import { DEEP_MODEL } from '../../core/vectors/deep-model';
import { deepScores } from '../../core/vectors/deep-score';
import type { Core, Extension } from '../context';
import type { Job } from '../jobs';
import type { Repo } from '../library/repo';
import type { DeepModel, ModelSource } from '../ports/deep';
import { modelOf, type SearchRequest } from '../search/request';
import { embedRepo } from './embedding';
import { RunningModel } from './running';
import { DeepVectors, type Level } from './vectors';

const JOB = 'deep';
/** How long a search waits for a GPU to embed its query. It never waits for a CPU. */
const GPU_PATIENCE_MILLISECONDS = 40;

type Count = Pick<Progress, 'done' | 'total'>;

/** All that lasts from turning the model on until turning it off. */
interface Session {
  controller: AbortController;
  state: 'downloading' | 'loading' | 'ready' | 'failed';
  download: Count;
  started?: Promise<void>;
  model?: RunningModel;
  error?: string;
}

/** The other modes and fusions are stated formulas, which it would falsify. */
const takesPart = (request: SearchRequest) => request.fusion === 'rrf' && modelOf(request) === 'hybrid';

export class Deep implements Extension {
  private session: Session | undefined;
  private readonly resumed: Promise<void>;
  private readonly vectors = new WeakMap<Repo, DeepVectors>();
  private readonly followed = new Map<string, WeakRef<Repo>>();
  private readonly work = new Map<string, Promise<void>>();
  private readonly progress = new Map<string, Count>();
  /** Searches that were answered before the model had read their query. */
  private readonly unread = new WeakSet<SearchRequest>();

  constructor(
    private readonly core: Core,
    private readonly port: DeepModel,
  ) {
    // Where the browser denies storage, the model cannot have been turned on.
    const isEnabled = port.isEnabled().catch(() => false);
    this.resumed = isEnabled.then((yes) => void (yes && this.begin()));
  }

  async status() {
    await this.resumed;
    const { state = 'off', download, model, error } = this.session ?? {};
    const counts = state === 'downloading' ? [download!] : [...this.progress.values()];
    return {
      model: DEEP_MODEL.name,
      state: state === 'ready' && counts.length > 0 ? ('embedding' as const) : state,
      device: model?.device,
      done: counts.reduce((sum, count) => sum + count.done, 0),
      total: counts.reduce((sum, count) => sum + count.total, 0),
      error,
      note: model?.note,
      offer: state === 'off' || state === 'failed' ? await this.port.offer() : undefined,
    };
  }

  /** Returns once the work has begun. Without a source, the stored model is used. */
  async enable(source?: ModelSource): Promise<void> {
    await this.resumed;
    if (this.session && this.session.state !== 'failed') return;
    this.begin(source);
    this.inMemory().forEach((repo) => this.follow(repo));
  }

  async disable(): Promise<void> {
    await this.resumed;
    const { session } = this;
    this.session = undefined;
    session?.controller.abort();
    session?.model?.close();
    await session?.started;
    await Promise.all([...this.followed.keys()].map((repo) => this.core.jobs.cancel(repo, JOB)));
    await this.port.setEnabled(false);
    this.announce(this.inMemory());
  }

  async remove(): Promise<void> {
    await this.disable();
    await this.port.uninstall();
  }

  /** Resolves when nothing is being downloaded, started or embedded. */
  async settled(): Promise<void> {
    await this.resumed;
    await this.session?.started;
    await Promise.all(this.work.values());
  }

  follow(repo: Repo): void {
    const id = repo.manifest.repo;
    this.followed.set(id, new WeakRef(repo));
    this.work.set(id, this.embed(repo));
  }

  async boost(request: SearchRequest, files: readonly { repo: Repo; file: IndexedFile }[]): Promise<Boost | undefined> {
    const { session } = this;
    const model = session?.model;
    const query = queryText(request.query);
    if (!session || !model || !query || !takesPart(request) || files.length === 0) return undefined;
    if (!model.vectorOf(query)) {
      const learning = model.learn(query).catch((error) => this.fail(session, error));
      if (model.device === 'webgpu') {
        await Promise.race([learning, new Promise((resolve) => setTimeout(resolve, GPU_PATIENCE_MILLISECONDS))]);
      }
      if (!model.vectorOf(query)) {
        this.unread.add(request);
        void learning.then(() => this.announce(files.map(({ repo }) => repo)));
        return undefined;
      }
    }
    const at = (level: Level) => files.map(({ repo, file }) => this.vectors.get(repo)?.get(file, level));
    const contributions = deepScores(at('card'), at('passages'), model.vectorOf(query)!);
    return { signal: 'deep', label: 'Close in meaning, by the deep model', contributions };
  }

  async gaps(repo: Repo, request?: SearchRequest) {
    const { session } = this;
    if (!session || !request || !takesPart(request)) return {};
    const gap = (message: string) => [{ repo: repo.manifest.repo, part: 'deep', message }];
    if (session.error) return { unavailable: gap(`Search goes on without the deep model. ${session.error}`) };
    if (!session.model) return { incomplete: gap('The deep model is still loading.') };
    if (!this.vectors.get(repo)?.hasAllCards) return { incomplete: gap('The deep model has not read every file yet.') };
    return this.unread.has(request) ? { incomplete: gap('The deep model is still reading the query.') } : {};
  }

  private begin(source?: ModelSource): void {
    const state = source ? 'downloading' : 'loading';
    const session: Session = { controller: new AbortController(), state, download: { done: 0, total: 0 } };
    this.session = session;
    session.started = this.start(session, source).catch((error) => this.fail(session, error));
  }

  private async start(session: Session, source?: ModelSource): Promise<void> {
    const { signal } = session.controller;
    if (source) await this.port.install(source, (done, total) => (session.download = { done, total }), signal);
    session.state = 'loading';
    await this.port.setEnabled(true);
    const model = new RunningModel(await this.port.start());
    if (signal.aborted) return model.close();
    session.model = model;
    session.state = 'ready';
  }

  private fail(session: Session, error: unknown): void {
    session.model?.close();
    session.model = undefined;
    session.state = 'failed';
    session.error ??= messageOf(error);
    this.announce(this.inMemory());
  }

  private async embed(repo: Repo): Promise<void> {
    const { jobs, ports } = this.core;
    const { repo: id, origin } = repo.manifest;
    await this.resumed;
    const { session } = this;
    await session?.started;
    await jobs.cancel(id, JOB);
    const model = session?.model;
    const isWanted = session === this.session && this.followed.get(id)?.deref() === repo;
    if (!session || !model || !isWanted) return;

    const vectors = new DeepVectors(ports.store, repo);
    this.vectors.set(repo, vectors);
    const work = async (job: Job) => {
      const count = (progress: Progress) => {
        this.progress.set(id, progress);
        job.report(progress);
      };
      // Another tab may be at the same work. This one searches with what is stored, and then does what is left.
      await vectors.load();
      await ports.tabs.lock(
        `${JOB} ${id}`,
        () => vectors.load().then(() => embedRepo(model, vectors, { ...job, report: count })),
        job.signal,
      );
    };
    // The repository is well, so a failure here is the model's and not the job's.
    await jobs.run(id, origin.name, JOB, (job) =>
      work(job).catch((error) => void (job.signal.aborted || this.fail(session, error))),
    );
    this.progress.delete(id);
    this.announce([repo]);
  }

  private inMemory(): Repo[] {
    return [...this.followed.values()].flatMap((repo) => repo.deref() ?? []);
  }

  /** Has the interface ask again. */
  private announce(repos: readonly Repo[]): void {
    for (const { manifest } of new Set(repos)) this.core.events.emit({ type: 'changed', repo: manifest.repo });
  }
}
