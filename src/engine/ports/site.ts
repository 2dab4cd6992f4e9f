/** The static host that serves the app. */
export interface SiteHost {
  /**
   * A file by its path from the site's top. `isFresh` goes round the browser's cache. Rejects with `unreachable` when
   * there is no network, and with `download_failed` when the file is not there.
   */
  get(path: string, isFresh: boolean, signal?: AbortSignal): Promise<Uint8Array<ArrayBuffer>>;
}
