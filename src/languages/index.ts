import type { LanguageSpec } from '../core/extract/spec';
import { go } from './go';
import { javascript } from './javascript';
import { python } from './python';
import { svelte, tsx, typescript, vue } from './typescript';

const SPECS = new Map(Object.entries({ go, javascript, python, svelte, tsx, typescript, vue }));

export function specOf(language: string): LanguageSpec | undefined {
  return SPECS.get(language);
}
