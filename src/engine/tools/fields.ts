/** Arguments that many tools share. */
import * as z from 'zod';

export const repo = z.string().optional().describe('An id or a name. It may be left out when there is only one');

export const path = z.string().min(1).describe("A file's path, from the repository's top");

export const offset = z.int().min(0).default(0).describe('How many results to skip');

export const limit = (usual: number, most: number) =>
  z.int().min(1).max(most).default(usual).describe('The most results to give');

/** One string or several. */
export const strings = z
  .union([z.string(), z.array(z.string()).max(1000)], 'expected a string or a list of strings')
  .default([])
  .transform((value) => (typeof value === 'string' ? [value] : value).map((text) => text.trim()).filter(Boolean));
