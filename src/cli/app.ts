/** The built app, which the package holds beside its programs. */
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { tableLoader } from '../adapters/table';
import { TABLE_PATH } from '../core/vectors/models';

export const APP_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../dist/', import.meta.url));

export const loadTable = tableLoader(() => readFile(APP_FOLDER + TABLE_PATH));
