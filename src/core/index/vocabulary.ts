/** The MiniSearch index of the words in a repository's symbols and headings, which forgives typos. */
import MiniSearch from 'minisearch';
import { perObject } from '../model/memo';
import { stringAt } from '../model/table';
import type { RepoIndex } from './repo-index';

function indexVocabulary({ shards }: RepoIndex): MiniSearch {
  const terms = new Set<string>();
  for (const { structure, postings, files } of shards) {
    const isLive = (posting: number) => structure!.namings.counts[posting] > 0 && files[postings.slots[posting]] >= 0;
    for (const term of structure?.namings.parts ?? []) {
      let posting = postings.starts[term];
      while (posting < postings.starts[term + 1] && !isLive(posting)) posting++;
      if (posting < postings.starts[term + 1]) terms.add(stringAt(postings.terms, term));
    }
  }
  const vocabulary = new MiniSearch({ fields: ['terms'], tokenize: (text) => text.split(' '), processTerm: String });
  vocabulary.add({ id: 0, terms: [...terms].join(' ') });
  return vocabulary;
}

/** It is made when the first unknown word is typed. */
export const vocabularyOf = perObject(indexVocabulary);
