import type { PNG } from 'pngjs';
import { z } from 'zod';
import type { Box } from '../../model/finding';

/** What a region of a screenshot looks like. Each value runs from 0 to 1, but for `contrast`, which is WCAG's ratio. */
export const paintSchema = z.object({ lightness: z.number(), contrast: z.number(), colour: z.number() });
type Paint = z.infer<typeof paintSchema>;

const channelsOf = (colour: number): number[] => [colour >> 16, (colour >> 8) & 255, colour & 255].map((value) => value / 255);
const round = (value: number): number => Math.round(value * 100) / 100;

function luminanceOf(colour: number): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour).map((value) => value ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The commonest colour is taken for the ground, and the one furthest from it for the ink. Undefined outside the picture. */
export function paintOf({ width, height, data }: PNG, box: Box): Paint | undefined {
  const [left, top] = [Math.round(box.x), Math.round(box.y)];
  const [right, bottom] = [Math.round(box.x + box.width), Math.round(box.y + box.height)];
  if (left < 0 || top < 0 || right > width || bottom > height || right - left < 4 || bottom - top < 4) return undefined;
  const counts = new Map<number, number>();
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const colour = data.readUIntBE((y * width + x) * 4, 3);
      counts.set(colour, (counts.get(colour) ?? 0) + 1);
    }
  }
  const [ground] = [...counts].reduce((most, each) => (each[1] > most[1] ? each : most));
  const behind = luminanceOf(ground);
  const ratios = [...counts.keys()].map((colour) => (luminanceOf(colour) + 0.05) / (behind + 0.05));
  return {
    lightness: round(behind ** (1 / 2.2)),
    contrast: round(ratios.reduce((most, ratio) => Math.max(most, ratio, 1 / ratio), 1)),
    colour: round(Math.max(...channelsOf(ground)) - Math.min(...channelsOf(ground))),
  };
}
