/** The objects in a local folder's `.git`. A pack is read only when it holds something that is asked for. */
import { fromHex } from '@exodus/bytes/hex.js';
import { inflate } from 'pako';
import { DowseError } from '../../../core/model/errors';
import { firstWhere } from '../../../core/model/sorted';
import { COMMIT_ID } from '../../../core/source/refs';
import { ID_BYTES, Pack } from '../git/pack';
import { childAt, childrenOf, contentOf, textOf } from './tree';
import type { Children, LocalFile, LocalFolder } from './tree';

/** Packs are held in memory whole. */
const MOST_PACK_BYTES = 600_000_000;

const INDEX_MAGIC = 0xff744f63;
const FAN_OUT_AT = 8;
const IDS_AT = FAN_OUT_AT + 256 * 4;
const CHECKSUM_BYTES = 4;
const OFFSET_BYTES = 4;

/** Version 2 of the `.idx` format: sorted ids, then a checksum for each, then each one's offset in the pack. */
function offsetFinder(index: Uint8Array): (id: string) => number | undefined {
  const view = new DataView(index.buffer, index.byteOffset, index.length);
  if (view.getUint32(0) !== INDEX_MAGIC) throw new Error('A pack index is damaged');
  const count = view.getUint32(IDS_AT - 4);
  const offsetsAt = IDS_AT + count * (ID_BYTES + CHECKSUM_BYTES);

  function compare(row: number, wanted: Uint8Array): number {
    const start = IDS_AT + row * ID_BYTES;
    const differing = wanted.findIndex((byte, at) => byte !== index[start + at]);
    return differing < 0 ? 0 : index[start + differing] - wanted[differing];
  }

  return (id) => {
    const wanted = fromHex(id);
    const row = firstWhere(0, count, (each) => compare(each, wanted) >= 0);
    return row < count && compare(row, wanted) === 0 ? view.getUint32(offsetsAt + row * OFFSET_BYTES) : undefined;
  };
}

async function childrenAt(folder: LocalFolder, path: string): Promise<Children> {
  const child = await childAt(folder, path);
  return child?.kind === 'directory' ? childrenOf(child) : new Map();
}

async function headOf(git: LocalFolder): Promise<string | undefined> {
  const head = (await textOf(await childAt(git, 'HEAD'))).trim();
  if (!head.startsWith('ref: ')) return head;
  const ref = head.slice('ref: '.length);
  const loose = (await textOf(await childAt(git, ref))).trim();
  const packed = (await textOf(await childAt(git, 'packed-refs'))).split(/\r?\n/);
  return loose || packed.find((line) => line.endsWith(` ${ref}`))?.split(' ')[0];
}

interface StoredPack {
  offsetOf(id: string): number | undefined;
  file: LocalFile;
  opened?: Pack;
}

export class FolderObjects {
  readonly shortfall =
    'The folder’s .git holds no older commits. In a shallow clone, `git fetch --unshallow` gets them.';
  private readonly looseFolders = new Map<string, Children>();
  private packs: StoredPack[] | undefined;
  private packBytes = 0;

  private constructor(
    readonly tip: string,
    private readonly git: LocalFolder,
    private readonly name: string,
  ) {}

  static async open(top: LocalFolder, name: string): Promise<FolderObjects> {
    const git = await childAt(top, '.git');
    if (!git) {
      const message = `${name} has no .git folder. Pick the top folder of a clone to get history.`;
      throw new DowseError('no_history', message, { plain: true });
    }
    if (git.kind === 'file') {
      const cause = `${name} is a worktree or a submodule, whose history lies outside the folder.`;
      throw new DowseError('no_history', `${cause} Pick the main clone to get it.`);
    }
    const tip = await headOf(git);
    if (tip && COMMIT_ID.test(tip)) return new FolderObjects(tip, git, name);
    const cause = `The .git folder of ${name} names no commit: it is new, damaged, or in the reftable or SHA-256 format.`;
    throw new DowseError('no_history', `${cause} Open its URL or a fresh clone to get history.`);
  }

  async find(id: string): Promise<Uint8Array | undefined> {
    this.packs ??= await this.listPacks();
    const pack = this.packs.find(({ offsetOf }) => offsetOf(id) !== undefined);
    if (!pack) return this.findLoose(id);
    pack.opened ??= await this.openPack(pack);
    return (await pack.opened.find(id))?.content;
  }

  deepen = async () => false;

  expect = async () => {};

  private async findLoose(id: string): Promise<Uint8Array | undefined> {
    const prefix = id.slice(0, 2);
    if (!this.looseFolders.has(prefix)) this.looseFolders.set(prefix, await childrenAt(this.git, `objects/${prefix}`));
    const file = this.looseFolders.get(prefix)!.get(id.slice(2));
    if (!file) return undefined;
    const object = inflate(await contentOf(file));
    return object.subarray(object.indexOf(0) + 1);
  }

  private async listPacks(): Promise<StoredPack[]> {
    const children = await childrenAt(this.git, 'objects/pack');
    const packs: StoredPack[] = [];
    for (const [name, index] of children) {
      const file = name.endsWith('.idx') && children.get(name.replace(/idx$/, 'pack'));
      if (file && file.kind === 'file') packs.push({ file, offsetOf: offsetFinder(await contentOf(index)) });
    }
    return packs;
  }

  private async openPack({ file, offsetOf }: StoredPack): Promise<Pack> {
    this.packBytes += (await file.getFile()).size;
    if (this.packBytes <= MOST_PACK_BYTES) return new Pack(await contentOf(file), offsetOf);
    const cause = `The packs in the .git folder of ${this.name} pass ${MOST_PACK_BYTES / 1e6} MB, which is the limit.`;
    throw new DowseError('too_large', `${cause} To get history, pick a copy made with \`git clone --depth 1500\`.`);
  }
}
