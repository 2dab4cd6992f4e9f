/** The history port, on the caller's own thread. */
import { DowseError, messageOf } from '../../core/model/errors';
import type { HistoryReader } from '../../engine/ports/history';
import { createParser } from '../parser';
import { pickedFolder, throttled } from '../sources';
import { needsFolder } from '../sources/local/handles';
import { FolderObjects } from '../sources/local/objects';
import type { GiveWay } from '../workers/give-way';
import { readLog } from './read';
import { RemoteObjects } from './remote';
import type { HistoryApi } from './worker';

export const historyReader =
  (giveWay?: GiveWay): HistoryReader =>
  async (request, access, listener, signal) => {
    const { origin, commit, mostBytes } = request;
    const show = throttled((progress) => void listener.report(progress).catch(() => {}));
    let bytes = 0;

    function report(done: number): void {
      bytes = done;
      show({ step: 'history', done, total: 0, unit: 'bytes', note: 'Downloading.' });
    }

    try {
      const objects =
        origin.kind === 'git'
          ? await RemoteObjects.open(origin, commit!, access, { mostBytes, signal, report })
          : await FolderObjects.open(await pickedFolder(origin, access), origin.name);
      const reading = await readLog(objects, createParser({ giveWay }), request, listener);
      return { ...reading, bytes };
    } catch (error) {
      if (error instanceof DowseError) throw error;
      if (error instanceof DOMException) throw needsFolder(origin);
      const cause = `The history of ${origin.name} is damaged or incomplete (${messageOf(error)}).`;
      throw new DowseError('no_history', `${cause} \`git fsck\` says more, and a fresh clone mends it.`);
    }
  };

/** What a worker serves. Terminating it is how a reading is stopped. */
export function serveHistory(giveWay: GiveWay): HistoryApi {
  return { read: (...input) => historyReader(giveWay)(...input, new AbortController().signal) };
}
