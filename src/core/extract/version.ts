/** Raise it when the same text would yield other facts, so that stored ones are made again. */
export const EXTRACTOR_VERSION = 1;
