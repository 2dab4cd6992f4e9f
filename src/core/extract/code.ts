import type { FileFacts } from '../model/links';
import { linksOf } from './links';
import { collectMarks, type Match } from './marks';
import { docsAndStrings } from './notes';
import { passagesOf } from './passages';
import { Scopes } from './scopes';
import { Source } from './source';
import type { LanguageSpec } from './spec';
import { structureOf } from './structure';

export interface Parsed {
  /** The text that was parsed. */
  prepared: string;
  matches: readonly Match[];
  partial: boolean;
  keywords: ReadonlySet<string>;
}

export function extractCode(
  spec: LanguageSpec,
  text: string,
  { prepared, matches, partial, keywords }: Parsed,
): FileFacts {
  const source = new Source(prepared, text);
  const marks = collectMarks(matches);
  for (const string of marks.strings) source.markString(string);
  for (const comment of marks.comments) source.markComment(comment);
  for (const attribute of marks.attributes) source.claimed[attribute.start] = 1;
  const scopes = new Scopes(source, spec);
  const structure = structureOf(scopes, marks);
  const { definitions } = structure;
  return {
    definitions,
    passages: passagesOf(source, definitions),
    ...docsAndStrings(marks),
    partial,
    links: linksOf(scopes, marks.code, structure, keywords),
  };
}
