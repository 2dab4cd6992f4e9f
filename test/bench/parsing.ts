/** Times extraction against bare parsing, on each folder's main language: `npm run bench:parsing -- <folder>...` */
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { LIMITS } from '../../src/core/model/limits';
import { decodeText } from '../../src/core/text/decode';
import { languageKind, languageOf } from '../../src/languages/detect';
import { startBenchWorker } from '../support/bench-worker';

function mainLanguageOf(folder: string) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && languageKind(languageOf(entry.name)) === 'code')
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => statSync(path).size <= LIMITS.fileBytes);
  const groups = [...new Set(paths.map(languageOf))].map((language) => {
    const texts = paths
      .filter((path) => languageOf(path) === language)
      .map((path) => decodeText(readFileSync(path)) ?? '');
    return { language, texts, size: texts.reduce((sum, text) => sum + text.length, 0) };
  });
  return groups.sort((first, second) => second.size - first.size)[0];
}

const worker = await startBenchWorker('test/bench/parsing-worker.ts');
const rows = {};
for (const folder of process.argv.slice(2)) {
  const { language, texts, size } = mainLanguageOf(folder);
  writeFileSync(join(worker.site, 'texts.json'), JSON.stringify(texts));
  const MB = Math.round(size / 1e5) / 10;
  rows[basename(folder)] = { language, files: texts.length, MB, ...(await worker.run(language)) };
}
console.table(rows);
await worker.close();
