/** One repository as a site lists it now, with the means to fetch its files. */
import type { Manifest } from '../../core/index/manifest';
import { loadOnce } from '../../core/model/memo';
import { decodeRecord } from '../../core/site/encoding';
import { hashOf, missingFile, pathOfHash, type Address, type Contents, type Listed } from '../../core/site/layout';
import type { SiteHost } from '../ports/site';

export class Edition {
  readonly manifest: Manifest;
  private readonly remembered = new Map<string, Promise<unknown>>();

  constructor(
    private readonly host: SiteHost,
    private readonly listed: Listed,
  ) {
    this.manifest = listed.manifest;
  }

  keyOf(name: string): string {
    return `${this.manifest.family}/${name}`;
  }

  contents(): Promise<Contents> {
    return this.once('contents', () => this.fetch<Contents>(this.listed.contents));
  }

  once<Value>(name: string, make: () => Promise<Value>): Promise<Value> {
    return loadOnce(this.remembered, name, make) as Promise<Value>;
  }

  forget(): void {
    this.remembered.clear();
  }

  async fetch<Value>({ hashes }: Address, signal?: AbortSignal): Promise<Value> {
    const pieces = await Promise.all(hashes.map((hash) => this.fetchPiece(hash, signal)));
    const bytes = pieces.length === 1 ? pieces[0] : new Uint8Array(await new Blob(pieces).arrayBuffer());
    return (await decodeRecord(bytes)) as Value;
  }

  private async fetchPiece(hash: string, signal?: AbortSignal): Promise<Uint8Array<ArrayBuffer>> {
    const path = pathOfHash(hash);
    const attempt = async (isFresh: boolean) => {
      const bytes = await this.host.get(path, isFresh, signal);
      // Some hosts answer for an unknown path with their index page.
      if ((await hashOf(bytes)) !== hash) throw missingFile(path, 'missing or damaged');
      return bytes;
    };
    // The browser may have cached a bad answer.
    return attempt(false).catch((error) => (error.code === 'download_failed' ? attempt(true) : Promise.reject(error)));
  }
}
