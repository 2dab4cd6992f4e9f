import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fittingPicture } from '../../../../src/ui/overview/layout';

const modules = Array.from({ length: 24 }, (_, index) => ({ id: `${index}`, name: 'module/'.repeat(1 + (index % 5)) }));
const widthOf = (name) => 7 * name.length;
const id = fc.integer({ min: 0, max: 23 }).map(String);
const link = fc.record({ from: id, to: id, weight: fc.integer({ min: 1, max: 500 }) });

test('any tangle of modules gives a picture that fits, with no box on another and few arrows', () => {
  const fits = fc.property(
    fc.array(link, { minLength: 1, maxLength: 400, size: 'max' }),
    fc.integer({ min: 300, max: 1100 }),
    (links, width) => {
      const { boxes, arrows, ...picture } = fittingPicture(modules, links, width, widthOf);
      expect(picture.width).toBeLessThanOrEqual(width);
      expect(arrows.length).toBeLessThanOrEqual(Math.ceil(boxes.length * 1.3));
      for (const box of boxes) {
        const overlapping = boxes.filter(
          (other) =>
            Math.abs(box.x - other.x) < (box.width + other.width) / 2 &&
            Math.abs(box.y - other.y) < (box.height + other.height) / 2,
        );
        expect(overlapping).toEqual([box]);
      }
    },
  );
  fc.assert(fits, { seed: 1, numRuns: 8 });
});

test('of two modules that use each other, the stronger direction is drawn', () => {
  const links = [
    { from: '0', to: '1', weight: 2 },
    { from: '1', to: '0', weight: 9 },
  ];
  expect(fittingPicture(modules, links, 800, widthOf).arrows).toMatchObject([{ from: '1', to: '0' }]);
});
