/** Between the source fields of a link and the stored repositories. */
import type { RepoInfo } from '../../core/model/results';
import type { Origin } from '../../core/model/source';
import { scopeOf } from '../../core/source/options';
import { originOf } from '../../core/source/url';
import type { Link } from './format';

/** Holds every source field, so that it replaces all of another source's. */
export function sourceOf({ origin }: RepoInfo): Link {
  const { kind, name, location, ref, root, include, exclude } = origin;
  const isLocal = kind === 'folder' || kind === 'archive';
  const repo = isLocal ? name : location;
  return { repo, local: isLocal ? location : undefined, ref, commit: undefined, root, include, exclude };
}

/** What opening the link would fetch. Throws when `repo` is no address. */
export function originOfLink({ repo = '', ref, commit, root, include, exclude }: Link): Origin {
  return originOf(repo, { ref: commit ?? ref, root, include, exclude });
}

function remoteOf(link: Link): Origin | undefined {
  try {
    return originOfLink(link);
  } catch {
    return undefined;
  }
}

/** The stored copies of the link's repository, at any ref and in any scope. */
export function copiesOf(link: Link, stored: RepoInfo[]): RepoInfo[] {
  const locations = link.local ? [link.local] : [link.repo, remoteOf(link)?.location];
  return stored.filter(({ origin }) => locations.includes(origin.location));
}

export function findStored(link: Link, stored: RepoInfo[]): RepoInfo | undefined {
  const { ref, ...scope } = scopeOf((link.local ? undefined : remoteOf(link)) ?? link);
  return copiesOf(link, stored).find((copy) => {
    const { ref: copyRef, ...copyScope } = scopeOf(copy.origin);
    const isRevision = link.commit ? copy.commit?.startsWith(link.commit) : copyRef === ref;
    return isRevision && JSON.stringify(copyScope) === JSON.stringify(scope);
  });
}
