import { DowseError, messageOf } from '../core/model/errors';
import { TABLE_PATH } from '../core/vectors/models';
import { readTable, type WordTable } from '../core/vectors/table';
import { siteUrl } from './site/address';

async function download(): Promise<Uint8Array> {
  const reply = await fetch(siteUrl(TABLE_PATH));
  if (!reply.ok) throw new Error(`status ${reply.status}`);
  return new Uint8Array(await reply.arrayBuffer());
}

/** Loads the instant tier's table once. After a failure it tries again. */
export function tableLoader(read = download): () => Promise<WordTable> {
  let loading: Promise<WordTable> | undefined;
  return () =>
    (loading ??= read()
      .then(readTable)
      .catch((error) => {
        loading = undefined;
        const message = `The embedding model did not load (${messageOf(error)}). Check the connection, and reload.`;
        throw new DowseError('model_failed', message);
      }));
}
