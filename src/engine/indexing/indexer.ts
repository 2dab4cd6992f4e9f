/** The work of indexing, as functions from values to values. Each worker of the pool serves them. */
import { extractPlain } from '../../core/extract/plain';
import { catalogueOf, type Content } from '../../core/index/catalogue';
import { indexNames } from '../../core/index/names';
import type { Words } from '../../core/index/namings';
import { invert } from '../../core/index/postings';
import { passageRuns, structureOf, type Structure } from '../../core/index/structure';
import { tokenise, type Tokens } from '../../core/index/tokens';
import { DowseError } from '../../core/model/errors';
import { packLinks, type FileFacts } from '../../core/model/links';
import { decodeText } from '../../core/text/decode';
import { embedRuns } from '../../core/vectors/embed';
import type { WordTable } from '../../core/vectors/table';
import { parsedLanguage } from '../../languages/detect';
import { linkFiles } from '../graph/link';
import type { Extractor } from '../ports/workers';

export type Indexer = ReturnType<typeof createIndexer>;

function indexWords(texts: readonly string[]) {
  const tokens = tokenise(texts);
  return { tokens, ...invert(tokens) };
}

export function createIndexer(extractor: Extractor, loadTable: () => Promise<WordTable>) {
  async function extract(language: string, text: string, slot: number): Promise<FileFacts> {
    try {
      return await extractor.extract(language, text);
    } catch (error) {
      if ((error as Error).name !== 'ParserCrash') throw error;
      throw new DowseError('parser_crashed', (error as Error).message, { slot });
    }
  }

  return {
    /** Makes a shard of the files that are text, in their order. */
    async takeIn(files: (Content & { bytes: Uint8Array })[]) {
      const decoded = files.map(({ blob, language, bytes }) => ({
        blob,
        language,
        size: bytes.length,
        text: decodeText(bytes)!,
      }));
      const kept = decoded.filter(({ text }) => text !== null);
      const { catalogue, pages } = catalogueOf(kept);
      const isText = decoded.map(({ text }) => text !== null);
      return { isText, pages, parts: { catalogue, ...indexWords(kept.map(({ text }) => text)) } };
    },

    indexWords: async (texts: string[]) => indexWords(texts),

    /** The slots in `crashing` have brought a grammar down, and are read as plain text. */
    async parse(languages: string[], texts: string[], words: Words, crashing: number[]) {
      // The model downloads meanwhile. `embed` meets a failure again, and reports it.
      loadTable().catch(() => {});
      const facts: FileFacts[] = [];
      for (const [slot, text] of texts.entries()) {
        if (crashing.includes(slot)) facts.push({ ...extractPlain('text', text, false), partial: true });
        else facts.push(await extract(languages[slot], text, slot));
      }
      const parsedAs = texts.map((text, slot) => parsedLanguage(languages[slot], text));
      const links = { ...packLinks(facts.map((file) => file.links)), languages: parsedAs };
      return { structure: structureOf(texts, facts, words), links };
    },

    embed: async (tokens: Tokens, passages: Structure['passages']) =>
      embedRuns(await loadTable(), passageRuns(tokens, passages)),

    indexNames: async (paths: string[], root: string | undefined) => indexNames(paths, root),

    link: async (...input: Parameters<typeof linkFiles>) => linkFiles(...input),
  };
}
