import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { APP_LIST_PATH } from '../src/core/site/paths.ts';

/** Lists the built files, so that a site can be made from the app, also by a page that cannot see its folder. */
export function appList(): Plugin {
  return {
    name: 'dowse-app-list',
    apply: 'build',
    writeBundle: {
      sequential: true,
      order: 'post',
      handler({ dir }) {
        const found = readdirSync(dir!, { recursive: true, encoding: 'utf8' });
        const paths = found.filter((path) => statSync(join(dir!, path)).isFile());
        const listed = [...paths.map((path) => path.replaceAll('\\', '/')), APP_LIST_PATH].sort();
        writeFileSync(join(dir!, APP_LIST_PATH), JSON.stringify(listed));
      },
    },
  };
}
