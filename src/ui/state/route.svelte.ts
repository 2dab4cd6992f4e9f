import { formatLink, parseLink, type Link } from '../link/format';

/** Writing the history takes milliseconds, and Safari throws past 100 times in 10 seconds, so it waits for a pause. */
const WRITE_DELAY = 250;

/** The address of the start page. */
export const START = formatLink({});

export const NO_VIEW: Link = { view: undefined, of: undefined, path: undefined, to: undefined, depth: undefined };
export const NO_FILE: Link = { file: undefined, lines: undefined, symbol: undefined };

/** Leaves only the list. */
export const NO_DETAIL: Link = { ...NO_VIEW, ...NO_FILE };

/** Keeps the page's state and the URL fragment equal. */
class Route {
  link: Link = $state.raw({});
  problems: string[] = $state.raw([]);
  #typing = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.#read();
    addEventListener('popstate', () => this.#read());
    // A link that is followed must leave the present step up to date.
    addEventListener('click', () => this.#write(), { capture: true });
  }

  /** The address of the present state with some changes. A plain `<a>` with it makes a step that Back undoes. */
  href(changes: Link): string {
    return formatLink({ ...this.link, ...changes });
  }

  /** Makes a step that Back undoes. */
  go(changes: Link) {
    this.#push({ ...this.link, ...changes });
  }

  /** Makes a step to a state that keeps nothing of the present one. */
  visit(link: Link) {
    this.#push(link);
  }

  /** A run of keystrokes is one step. */
  type(changes: Link) {
    if (this.#typing) this.replace(changes);
    else this.go(changes);
    this.#typing = true;
  }

  /** Changes the present step. */
  replace(changes: Link) {
    this.link = { ...this.link, ...changes };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#write(), WRITE_DELAY);
  }

  #push(link: Link) {
    this.#write();
    this.link = link;
    this.problems = [];
    this.#typing = false;
    const address = formatLink(link);
    if (address !== (location.hash || START)) history.pushState(null, '', address);
  }

  #write() {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    history.replaceState(null, '', formatLink(this.link));
  }

  #read() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#typing = false;
    const { link, problems } = parseLink(location.hash);
    this.link = link;
    this.problems = problems;
  }
}

export const route = new Route();
