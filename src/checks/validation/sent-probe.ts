import { z } from 'zod';
import type { Probe } from '../../driver/probes/probe';
import { byMatch, replay } from '../../driver/steps/replay';
import { endsTrial } from '../../driver/steps/walk';
import { joinSteps } from '../../match/steps';
import type { Trial } from '../../model/trial';
import type { Setting } from '../check';
import { fateOf } from '../saving/fate';
import { screensNear } from '../saving/ways';
import type { FieldPlace } from './probe';

// A form that the browser posts leaves its rules to the server. On a disposable back end, such values are sent for real.
export const sentValuesSchema = z.object({
  /** For each value that was sent, whether the app or its server refused it. It ends with the first that was saved. */
  refused: z.array(z.boolean()),
});
export type SentValues = z.infer<typeof sentValuesSchema>;

/** `way` is how the reference reached the form and filled it. */
export const sentValuesProbe = (place: FieldPlace, values: string[], way: Trial, setting: Setting): Probe<SentValues> => ({
  name: `send ${joinSteps([place.field, ...place.way, place.submit])} ${JSON.stringify(values)}`,
  schema: sentValuesSchema,
  resets: screensNear(setting),
  async run(driver) {
    const { writes, side } = driver.app;
    const refused: boolean[] = [];
    for (const value of values) {
      if (refused.includes(false)) break;
      driver.writesThrough = false;
      const trial = await replay(driver, way, [...place.way, 'fill']);
      const filled = way.moves.at(-1)?.view ?? way.start;
      const find = byMatch(driver, filled);
      const field = filled.subjects.find(({ key }) => key === place.field);
      const kind = field?.chooses ? 'choose' : field?.state.checked === undefined ? 'type' : 'set';
      trial.moves.push(await driver.make(place.way.length + 1, [{ do: kind, on: place.field, value }], find));
      if (trial.moves.some(endsTrial)) break;
      const digest = await writes?.digest(side);
      driver.writesThrough = true;
      trial.moves.push(await driver.make(place.way.length + 2, [{ do: 'press', on: place.submit }], find));
      const fate = await fateOf(trial, async () => (await writes?.digest(side)) !== digest);
      if (fate === 'held' || driver.view.load.outcome !== 'settled') break;
      refused.push(fate !== 'saved');
    }
    return { refused };
  },
});
