/** English words that say nothing about where to look. They still count as parts of identifiers and of messages. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a about after also am an and any are as at be because been before being but by can could did do does doesn don done
  for from had has have how i if in into is isn it its me my no not of on only or our s should so some such t than that
  the their them then there these they this those to too under us was we were what when where whether which while who
  why will with would you your`.split(/\s+/),
);
