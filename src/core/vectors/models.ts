/** Names the committed table, and changes whenever its vectors would. Stored vectors record it. */
export const TABLE_ID = 'words-2';

/** Relative to the site's root. */
export const TABLE_PATH = `models/${TABLE_ID}.bin`;
