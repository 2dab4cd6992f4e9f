/** The files of a site that have fixed names. */

/** The plain app has one too, which lists no repository. */
export const LISTING_PATH = 'site.json';
/** Lists the files of the app. */
export const APP_LIST_PATH = 'app.json';
/** Lists the files that `dowse publish` wrote, and so may replace. */
export const WRITTEN_PATH = '.dowse-site';
export const OPENSEARCH_PATH = 'opensearch.xml';
