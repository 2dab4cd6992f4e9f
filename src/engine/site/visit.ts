/** The tools on a page that may be a published site. It differs from `call` only for the site's own repositories. */
import type { Manifest } from '../../core/index/manifest';
import { parseRef } from '../../core/model/refs';
import type { Coverage, OpenedRepo, SearchAnswer } from '../../core/model/results';
import { scopeOf } from '../../core/source/options';
import { originOf } from '../../core/source/url';
import type { ToolName } from '../api';
import { call } from '../call';
import type { Engine } from '../engine';
import { INDEXING } from '../indexing/indexing';
import type { SiteHost } from '../ports/site';
import { TOOLS } from '../tools';
import { Preview, type Excerpt } from './preview';
import { Site, type Waits } from './site';

type Input<Name extends ToolName> = Parameters<(typeof TOOLS)[Name]['run']>[1];

/** A handler that gives undefined leaves the call to the tool itself. */
type Handlers = { [Name in ToolName]?: (input: Input<Name>, signal?: AbortSignal) => Promise<unknown> };

function isNamedBy({ origin }: Manifest, { url, ...options }: Input<'open_repo'>): boolean {
  try {
    const wanted = url === origin.location ? { ...options, location: url } : originOf(url, options);
    return wanted.location === origin.location && JSON.stringify(scopeOf(wanted)) === JSON.stringify(scopeOf(origin));
  } catch {
    return false;
  }
}

function holds(ref: string): (path: string) => boolean {
  const parsed = parseRef(ref);
  return (path) => (parsed.kind === 'file' ? path === parsed.path : parsed.uid.startsWith(`${path}::`));
}

export function visitSite(stored: Engine, host: SiteHost, waits?: Waits) {
  const site = new Site(stored, host, waits);
  const engine: Engine = {
    ...stored,
    manifests: () => site.manifests(),
    async repo(wanted) {
      return site.reach(await this.manifest(wanted), 'searchable');
    },
  };

  async function previewOf(wanted: string | undefined): Promise<Preview | undefined> {
    const edition = await site.awaited(await engine.manifest(wanted));
    return edition && new Preview(engine, edition);
  }

  /** Calls a tool with excerpts in place of the repositories that have not arrived. */
  async function previewed(
    name: ToolName,
    input: object,
    excerptOf: (preview: Preview) => Promise<Excerpt | undefined>,
    signal?: AbortSignal,
  ) {
    const excerpts: Excerpt[] = [];
    const view: Engine = {
      ...engine,
      signal,
      async repo(wanted) {
        const preview = await previewOf(wanted);
        const excerpt = preview && (await excerptOf(preview));
        if (excerpt) excerpts.push(excerpt);
        return excerpt ?? engine.repo(wanted);
      },
    };
    return { answer: await site.prefer(call(view, name, input)), excerpts };
  }

  function coverageWith(excerpts: Excerpt[], coverage: Coverage): Coverage {
    const isOther = ({ repo }: { repo: string }) => !excerpts.some(({ manifest }) => manifest.repo === repo);
    const gaps = { incomplete: coverage.incomplete.filter(isOther), unavailable: coverage.unavailable.filter(isOther) };
    for (const { manifest, index } of excerpts) {
      const { repo } = manifest;
      const isComing = engine.jobs.find(repo, INDEXING) !== undefined;
      const cause = isComing ? 'The index is still downloading' : 'The download of the index has stopped';
      const message = `${cause}, so only the likeliest ${index.files.length} of ${manifest.files} files were searched, by keywords.`;
      (isComing ? gaps.incomplete : gaps.unavailable).push({ repo, part: 'index', message });
    }
    return { complete: coverage.complete && excerpts.length === 0, ...gaps };
  }

  const handlers: Handlers = {
    async search(input, signal) {
      const { answer, excerpts } = await previewed('search', input, (preview) => preview.forQuery(input.query), signal);
      const found = answer as SearchAnswer;
      return { ...found, coverage: coverageWith(excerpts, found.coverage) };
    },
    read: async (input) => (await previewed('read', input, (preview) => preview.forFile(holds(input.ref)))).answer,
    outline: async (input) =>
      (await previewed('outline', input, (preview) => preview.forFile((path) => path === input.path))).answer,
    list_files: async ({ repo }) => (await previewOf(repo))?.listFiles(),

    async update_repo({ repo }) {
      const manifest = await engine.manifest(repo);
      return manifest.origin.kind === 'site' ? site.update(manifest) : undefined;
    },

    resume: async (input) => (await handlers.update_repo!(input)) && {},

    async open_repo(input): Promise<OpenedRepo | undefined> {
      const manifests = await engine.manifests().catch(() => []);
      const published = manifests.find((manifest) => manifest.origin.kind === 'site' && isNamedBy(manifest, input));
      if (!published) return undefined;
      return (await site.reach(published, input.until === 'searchable' ? input.until : 'indexed')).describe();
    },
  };

  return async (name: string, input: unknown = {}, signal?: AbortSignal): Promise<unknown> => {
    const handler = Object.hasOwn(handlers, name) ? handlers[name as ToolName] : undefined;
    const parsed = handler && TOOLS[name as ToolName].input.safeParse(input);
    const answer = parsed?.success ? await handler!(parsed.data as never, signal) : undefined;
    return answer ?? call({ ...engine, signal }, name, input);
  };
}
