import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { ElementHandle, Frame } from '@playwright/test';
import { ownFile } from '../../system/own-files';
import { isMarked } from '../../match/marks';
import type { Tab } from '../../driver/tab/tab';
import type { Violation } from '../../model/accessibility';
import type { Subject } from '../../model/observation';

let source: string | undefined;

/** Runs axe-core on the page and the frames that it shows, or on the dialog or menu that holds these subjects. */
export async function violationsOn({ page, app, redactor }: Tab, within: Subject[] = []): Promise<Violation[]> {
  const { regions } = app.config.ignore;
  const controls = within.flatMap(({ ref: [frame, number] }) => (frame === 0 ? number : []));
  const violations = await audit(page.mainFrame(), regions, controls);
  for (const frame of within.length === 0 ? page.frames() : [])
    if (frame !== page.mainFrame() && /^(https?:|about:srcdoc)/.test(frame.url()))
      violations.push(...(await auditFrame(frame, regions)));
  return redactor.deep(violations).filter(({ text }) => !isMarked(text));
}

async function audit(frame: Frame, regions: string[], controls: number[]): Promise<Violation[]> {
  source ??= readFileSync(createRequire(ownFile('package.json')).resolve('axe-core/axe.min.js'), 'utf8');
  // An app's own module loader must not take axe-core for one of its modules.
  await frame.evaluate(`((define, module) => { ${source}\n })()`);
  return frame.evaluate((given) => window.__parity.audit(given.regions, given.controls), { regions, controls });
}

async function auditFrame(frame: Frame, regions: string[]): Promise<Violation[]> {
  const holder = (await frame.frameElement()) as ElementHandle<Element>;
  const place = await holder.boundingBox();
  const { isIgnored, landmark } = await holder.evaluate(
    (element, ignored) => ({
      // In a frame that is sandboxed without scripts, no timer ever fires, and axe-core waits for one.
      isIgnored: window.__parity.inIgnoredRegion(element, ignored) || element.matches('[sandbox]:not([sandbox~=allow-scripts])'),
      landmark: window.__parity.landmarkOf(element),
    }),
    regions,
  );
  if (isIgnored || !place || place.width <= 1 || place.height <= 1) return [];
  // The title and the language are asked of the page alone.
  return (await audit(frame, regions, [])).flatMap(({ box, ...violation }) =>
    box
      ? { ...violation, landmark: landmark ?? violation.landmark, box: { ...box, x: box.x + place.x, y: box.y + place.y } }
      : [],
  );
}
