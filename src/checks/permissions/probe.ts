import { z } from 'zod';
import { MEANS, meansOf } from '../../config/means';
import type { Probe, ProbeTarget } from '../../driver/probes/probe';
import { asDenied, asLogin, permittedLogin, withRecord } from '../../environment/rights/denied';
import { unclear } from '../../environment/rights/replies';
import { NotArranged } from '../../environment/rights/switcher';
import type { ParityConfig } from '../../model/config';
import type { Both } from '../../model/finding';
import { SHELL } from '../../model/ids';
import type { Subject } from '../../model/observation';
import type { Denial } from '../../model/permissions';
import { downloadsOf, readsOf, triedReadSchema, tryRead, type Read } from './reads';
import { surfaceOf, surfaceSchema, type Surface } from './surface';

const contrastSchema = z.object({
  means: z.enum(MEANS),
  /** With full rights, and with fewer. */
  open: surfaceSchema,
  shut: surfaceSchema,
  /** What became of the permitted login's reads when the denied one sent them, by endpoint. */
  reads: z.record(z.string(), triedReadSchema),
});
export type Contrast = z.infer<typeof contrastSchema>;

export const obstacleSchema = z.object({ obstacle: z.string() });
const denialTrialSchema = z.union([contrastSchema, obstacleSchema]);
export type DenialTrial = z.infer<typeof denialTrialSchema>;

/** The unit, as far as a probe needs to know it. */
export interface ProbedUnit {
  id: string;
  routes: Both<string>;
  hasShell: boolean;
}

type Baseline = { open: Surface; reads: Read[] };
/** A screen with full rights is looked at once for all of its denials. */
const baselines = new WeakMap<object, Map<string, Baseline>>();

/** Turns rights that could not be brought about into a result. */
export const unlessNotArranged = <T>(work: Promise<T>): Promise<T | { obstacle: string }> =>
  work.catch((error: unknown) => (error instanceof NotArranged ? { obstacle: error.message } : Promise.reject(error as Error)));

/** Looks at a screen with full rights and with fewer, and sends the reads of the first look with the second's credentials. */
export function denialProbe(
  denial: Denial,
  { id, routes, hasShell }: ProbedUnit,
  config: ParityConfig,
  isRerun = false,
): Probe<DenialTrial> {
  const { without, only, login, record, ways } = denial;
  const means = meansOf(denial, config);
  const isOwn = ({ landmark }: Subject): boolean => !hasShell || (id === SHELL) === (landmark !== undefined);

  async function contrast(from: ProbeTarget, guide?: Contrast): Promise<Contrast> {
    const { session, side } = from.app;
    const tour = { ways, isOwn, guide: guide?.open.ways };
    const known = baselines.get(session) ?? new Map<string, Baseline>();
    baselines.set(session, known);
    const key = JSON.stringify([id, from.path, ways, permittedLogin(denial, config)]);
    const { open, reads } =
      (isRerun ? undefined : known.get(key)) ??
      (await asLogin(permittedLogin(denial, config), from, async (driver) => {
        const onLoad: Read[] = [];
        const surface = await surfaceOf(driver, {
          ...tour,
          onLoad: async () => onLoad.push(...(await readsOf(driver, routes[side]))),
        });
        return { open: surface, reads: [...onLoad, ...(await downloadsOf(driver, surface.controls))] };
      }));
    if (open.view.load.outcome === 'settled') known.set(key, { open, reads });

    return asDenied(denial, from, async (driver) => {
      if (record !== undefined) driver.path = withRecord(routes[side], from.path, record);
      const tried: Contrast['reads'] = {};
      const onLoad = async (): Promise<void> => {
        // The main login's record may be out of another's reach for other reasons than its rights.
        if (driver.path !== from.path) return;
        for (const read of reads)
          tried[read.endpoint] =
            means === 'rewrite'
              ? { ...unclear('nothing, since it was not told'), shown: read.shown, link: read.link }
              : await tryRead(driver.tab, read);
      };
      const shut = await surfaceOf(driver, { ...tour, onLoad });
      Object.assign(from.files, driver.files);
      return { means, open, shut, reads: tried };
    });
  }

  return {
    name: `deny ${JSON.stringify({ without, only, login, record, ways })}`,
    schema: denialTrialSchema,
    switches: means === 'adapter' ? denial : undefined,
    runAsOthers: async (target, guide) => (guide && 'obstacle' in guide ? guide : unlessNotArranged(contrast(target, guide))),
  };
}
