import { unzipSync } from 'fflate';
import type { Origin } from '../../../core/model/source';
import { Selection } from '../../../core/source/selection';
import type { Reader } from '../../../engine/ports/source';
import { HeldFiles } from '../held';

export function archiveSource(origin: Origin, load: () => Promise<Blob>): Reader {
  const held = new HeldFiles(origin);
  return {
    async list() {
      const selection = new Selection(origin);
      const archive = new Uint8Array(await (await load()).arrayBuffer());
      const files = unzipSync(archive, {
        filter: ({ name, originalSize }) => !name.endsWith('/') && selection.takes(name, { size: originalSize }),
      });
      for (const [path, bytes] of Object.entries(files)) await held.add(path, bytes);
      return {
        origin,
        route: 'local',
        commit: null,
        committedAt: null,
        entries: held.entries(),
        skipped: selection.finish(),
      };
    },
    read: (entries) => held.read(entries),
  };
}
