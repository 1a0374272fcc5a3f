import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Frame } from '@playwright/test';
import { movedTo, placeOf } from '../../driver/read/enumerate';
import { callPage, runScript } from '../../driver/tab/call-page';
import type { Tab } from '../../driver/tab/tab';
import type { Violation } from '../../model/accessibility';
import { isMarked } from '../../model/marks';
import type { Subject } from '../../model/observation';
import { ownFile } from '../../system/own-files';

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
  await runScript(frame, `((define, module) => { ${source}\n })()`);
  return callPage(frame, 'audit', regions, controls);
}

async function auditFrame(frame: Frame, regions: string[]): Promise<Violation[]> {
  const place = await placeOf(frame, regions);
  // In a frame that is sandboxed without scripts, no timer ever fires, and axe-core waits for one.
  if (!place || (await frame.evaluate(() => matchMedia('(scripting: none)').matches))) return [];
  const { landmark } = place;
  // The title and the language are asked of the page alone.
  return (await audit(frame, regions, [])).flatMap(({ box, ...violation }) =>
    box ? movedTo(place)({ ...violation, landmark: landmark ?? violation.landmark, box }) : [],
  );
}
