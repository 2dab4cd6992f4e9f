import prettyBytes from 'pretty-bytes';
import type { Progress } from './results';

const TITLES: Record<Progress['step'], string> = {
  download: 'Downloading',
  unpack: 'Unpacking',
  read: 'Reading files',
  parse: 'Finding symbols',
  deep: 'Running the deep model',
  history: 'Reading history',
  publish: 'Writing the site',
};

/** A step in words. `share` is undefined while the total is unknown. */
export function describe({ step, done, total, unit, note }: Progress) {
  const figures = (total > 0 ? [done, total] : [done]).map((value) =>
    unit === 'bytes' ? prettyBytes(value) : value.toLocaleString('en'),
  );
  const amount = figures.join(' of ') + (unit === 'bytes' ? '' : ` ${unit}`);
  return { title: TITLES[step], amount, note, share: total > 0 ? done / total : undefined };
}
