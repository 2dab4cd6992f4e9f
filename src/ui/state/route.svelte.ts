import { formatLink, parseLink, type Link } from '../link/format';

/** Safari throws when a page writes its history more than 100 times in 10 seconds. */
const WRITE_INTERVAL = 120;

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
    if (this.#timer === undefined) this.#writeUntilEqual();
  }

  #push(link: Link) {
    this.#write();
    this.link = link;
    this.problems = [];
    this.#typing = false;
    if (!this.#isWritten()) history.pushState(null, '', formatLink(link));
  }

  #isWritten(): boolean {
    return formatLink(this.link) === (location.hash || '#');
  }

  #write() {
    if (!this.#isWritten()) history.replaceState(null, '', formatLink(this.link));
  }

  #writeUntilEqual() {
    this.#timer = this.#isWritten() ? undefined : setTimeout(() => this.#writeUntilEqual(), WRITE_INTERVAL);
    this.#write();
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
