/** What the build, the service worker and the page agree on. */

export const SERVICE_WORKER = 'offline.js';

export interface OfflineFile {
  /** Relative to the site's top. */
  url: string;
  /** Null where the name changes with the content. */
  revision: string | null;
  bytes: number;
}

export interface OfflineRelease {
  /** In the order of download. The page itself is last, so that it is cached only with all that it needs. */
  files: OfflineFile[];
  /** Cached only once they are used. */
  optional: string[];
}

export interface OfflineRequest {
  /** The page's own script, which tells its release. */
  script: string;
  /** Whether to download what is missing before the answer. */
  fill: boolean;
}

export interface OfflineStatus {
  bytes: number;
  missingBytes: number;
  /** Whether the page is of the service worker's release. */
  isSameRelease: boolean;
}
