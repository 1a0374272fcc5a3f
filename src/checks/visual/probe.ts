import { PNG } from 'pngjs';
import { z } from 'zod';
import type { Probe } from '../../driver/probes/probe';
import { textsOn } from '../../driver/read/texts';
import { boxSchema } from '../../model/finding';
import { landmarkSchema } from '../../model/observation';
import { viewSchema } from '../../model/trial';
import { paintOf, paintSchema } from './pixels';

const regionSchema = z.object({
  kind: z.enum(['control', 'text']),
  /** A control's key, or the text. */
  name: z.string(),
  landmark: landmarkSchema.optional(),
  box: boxSchema,
  paint: paintSchema,
});
export type Region = z.infer<typeof regionSchema>;

const pictureSchema = z.object({ view: viewSchema, regions: z.array(regionSchema) });
export type Picture = z.infer<typeof pictureSchema>;

/** Takes a screenshot, and keeps of it how each control and text looks. */
export const pictureProbe: Probe<Picture> = {
  name: 'picture',
  schema: pictureSchema,
  async run(driver) {
    const view = await driver.open();
    if (view.load.outcome !== 'settled') return { view, regions: [] };
    const texts = await textsOn(driver.tab);
    const screenshot = await driver.tab.screenshot(driver.tab.app.config.viewports.desktop.width);
    driver.files['screenshot.png'] = screenshot;
    const image = PNG.sync.read(screenshot);
    const places = [
      ...view.subjects
        .filter(({ presence }) => presence === 'shown')
        .map(({ key, landmark, box }) => ({ kind: 'control' as const, name: key, landmark, box })),
      ...texts.map(({ text, landmark, box }) => ({ kind: 'text' as const, name: text, landmark, box })),
    ];
    const regions = places.flatMap(({ box, ...place }) => {
      const paint = box && paintOf(image, box);
      return box && paint ? { ...place, box, paint } : [];
    });
    return { view, regions };
  },
};
