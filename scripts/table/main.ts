/** Makes the instant tier's table from the deep model. */
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { TABLE_PATH } from '../../src/core/vectors/models';
import { numberPieces, writeTable } from '../../src/core/vectors/table';
import { packVectors } from '../../src/core/vectors/vectors';
import { distil } from './distil';
import { downloadModel } from './download';

const WIDTH = 128;
/** The model's vocabulary is in order of frequency. A piece of this rank has half the weight of the rarest. */
const HALF_WEIGHT_RANK = 300;

const tokenizer = JSON.parse(await readFile(join(await downloadModel(), 'tokenizer.json'), 'utf8'));
const pieces = Object.keys(tokenizer.model.vocab).filter((piece) => /^(##)?[a-z]+$/.test(piece));
const { rows, scales } = packVectors(await distil(pieces, WIDTH), WIDTH);
const weighted = scales.map((scale, rank) => (scale * (rank + 1)) / (rank + HALF_WEIGHT_RANK));
const table = { width: WIDTH, pieces: numberPieces(pieces), scales: weighted, rows };
await writeFile(join('public', TABLE_PATH), writeTable(table));
