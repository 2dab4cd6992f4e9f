/**
 * What a published site holds beside the app: `site.json`, and under `index/` files that are named by their hashes.
 * A repository's contents lead to its stored records, and to the smaller files that answer while those download.
 */
import { toHex } from '@exodus/bytes/hex.js';
import type { Manifest } from '../index/manifest';
import { DowseError } from '../model/errors';
import type { Outline } from '../model/facts';
import type { Skip } from '../model/source';
import type { Table } from '../model/table';
import { LISTING_PATH } from './paths';

export const SITE_FORMAT = 1;
const HASH_BYTES = 12;

export interface SiteManifest extends Manifest {
  /** Names the code that made its derived records. */
  derivation: string;
}

export interface Listed {
  manifest: SiteManifest;
  contents: Address;
}

export interface SiteListing {
  format: number;
  repos: Listed[];
}

/** One encoded value. A large one is cut into several files. */
export interface Address {
  hashes: string[];
  bytes: number;
}

/** The file of one stored record. A page of text brings its outlines, so that it can be searched alone. */
export interface RecordFile {
  record: unknown;
  outlines?: Outline[];
}

export interface FileRow {
  path: string;
  language: string;
  size: number;
  traits: number;
  module: string;
  isPartial: boolean;
}

export interface Contents {
  /** By key, without the family in front. */
  records: Map<string, Address>;
  /** The names of the records that are pages of text. */
  pages: string[];
  /** The files of each page. A file's row is its number in the leads. */
  files: Table<FileRow>;
  centrality: Float32Array;
  skipped: Skip[];
  /** Each holds the terms from its own first up to the next one's. */
  leads: { firstTerm: string; address: Address }[];
}

export function pathOfHash(hash: string): string {
  return `index/${hash}.bin`;
}

export async function hashOf(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  return toHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes), 0, HASH_BYTES));
}

export function missingFile(path: string, cause: string): DowseError {
  const remedy = "Try again. If it stays so, the site's owner needs to publish again.";
  return new DowseError('download_failed', `This site's file ${path} is ${cause}. ${remedy}`);
}

export function newerSite(): DowseError {
  return new DowseError('newer_format', 'Another version of Dowse published this site. Reload to update the app.');
}

export function parseListing(bytes: Uint8Array): SiteListing {
  let listing: SiteListing | null;
  try {
    listing = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    listing = null;
  }
  if (listing && listing.format > SITE_FORMAT) throw newerSite();
  const isWhole = (listed: Listed | null) => listed?.manifest?.origin?.name && listed.contents?.hashes;
  if (!Array.isArray(listing?.repos) || !listing.repos.every(isWhole)) throw missingFile(LISTING_PATH, 'damaged');
  return listing;
}
