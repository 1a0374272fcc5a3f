import { SCREENSHOT } from '../../src/store/evidence';
import { readResult } from '../../src/store/results';
import type { Report } from '../../src/model/report';
import { WHOLE_SCREEN } from '../../src/model/result';
import type { PageData } from './data';

/** Where the controls are in each unit's screenshots, as the check of its whole screen noted. */
export function controlsOf({ units }: Report, outDir: string): PageData['controls'] {
  return Object.fromEntries(
    units.flatMap(({ id, screenshots }) => {
      const stored = readResult(outDir, `${id}/${WHOLE_SCREEN}`);
      if (stored.state !== 'found' || !stored.result.controls) return [];
      // Boxes hold only for the screenshot that they were measured with.
      const measured = stored.result.evidence.candidate.find(({ path }) => path.endsWith(SCREENSHOT))?.path;
      return measured === screenshots?.candidate ? [[id, stored.result.controls]] : [];
    }),
  );
}
