/** The content security policies. A page's `<meta>` policy does not govern its workers, so each gets one by header. */

function policyOf(directives: Record<string, string>): string {
  const all = Object.entries({ 'default-src': "'none'", ...directives });
  return all.map((directive) => directive.join(' ')).join('; ');
}

/** The page reaches no git host: workers do. Its one socket is to the agents' relay, on this machine. */
export const PAGE_POLICY = policyOf({
  'script-src': "'self'",
  // The viewer writes its styles into the page. They can load nothing from elsewhere.
  'style-src': "'self' 'unsafe-inline'",
  'img-src': "'self' data:",
  'connect-src': "'self' ws://127.0.0.1:*",
  'manifest-src': "'self'",
  'base-uri': "'none'",
  'form-action': "'none'",
});

/** Those that fetch from a git host or a model hub. The user names it, so no policy can. */
const REACHES_HOSTS = /\/(source|history|engine)-[^/]+$/;

export function workerPolicy(url: string): string {
  return policyOf({
    'script-src': "'self' 'wasm-unsafe-eval'",
    'connect-src': REACHES_HOSTS.test(url) ? 'http: https:' : "'self'",
  });
}
