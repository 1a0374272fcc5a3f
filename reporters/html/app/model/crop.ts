import type { Box } from '../../../../src/model/finding';

type Size = Pick<Box, 'width' | 'height'>;

/** Wide enough to tell where on the screen an element is, and narrow enough to read at half the page's width. */
const CLOSE_UP_WIDTH = 720;
const MIN_HEIGHT = 400;
const ASPECT_RATIO = 16 / 10;
const MARGIN = 48;

const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

/** A range of `size` centred on the element, or from its start when it is too long to fit, kept inside the image. */
const startOf = (position: number, length: number, size: number, limit: number): number =>
  clamp(Math.min(position + (length - size) / 2, position - MARGIN), 0, limit - size);

/** The part of a screenshot to show: around the element if there is one, otherwise the top of the page. */
export function cropOf(image: Size, box?: Box): Box {
  const width = box ? Math.min(image.width, Math.max(CLOSE_UP_WIDTH, box.width + 2 * MARGIN)) : image.width;
  const height = Math.min(image.height, Math.max(MIN_HEIGHT, width / ASPECT_RATIO));
  if (!box) return { x: 0, y: 0, width, height };
  return { x: startOf(box.x, box.width, width, image.width), y: startOf(box.y, box.height, height, image.height), width, height };
}

export const liesOutside = (box: Box, image: Size): boolean =>
  box.x >= image.width || box.y >= image.height || box.x + box.width < 0 || box.y + box.height < 0;

/** CSS that places `box` inside `crop` at any scale. */
export const placeIn = (crop: Box, box: Box): Record<'left' | 'top' | 'width' | 'height', string> => ({
  left: `${(100 * (box.x - crop.x)) / crop.width}%`,
  top: `${(100 * (box.y - crop.y)) / crop.height}%`,
  width: `${(100 * box.width) / crop.width}%`,
  height: `${(100 * box.height) / crop.height}%`,
});

export const wholeOf = ({ width, height }: Size): Box => ({ x: 0, y: 0, width, height });
