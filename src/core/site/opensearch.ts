/**
 * Lets a browser offer Dowse as a search engine. Browsers accept only an absolute address, so whoever builds or serves
 * the site has to supply it. The query goes in the fragment, and so reaches no server.
 */
export function openSearchDescription(site: string): string {
  const base = site.replace(/\/?$/, '/').replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<OpenSearchDescription xmlns="http://a9.com/-/spec/opensearch/1.1/">
  <ShortName>Dowse</ShortName>
  <Description>Search the code that Dowse holds in this browser</Description>
  <InputEncoding>UTF-8</InputEncoding>
  <Image type="image/svg+xml">${base}icon.svg</Image>
  <Url type="text/html" method="get" template="${base}#q={searchTerms}"/>
</OpenSearchDescription>
`;
}
