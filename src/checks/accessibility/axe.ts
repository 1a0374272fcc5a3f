import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { ownFile } from '../../base/own-files';
import { isMarked } from '../../browser/marks';
import type { Tab } from '../../browser/tab';
import type { Violation } from '../../schema/accessibility';
import type { Subject } from '../../schema/observation';

let source: string | undefined;

/** Runs axe-core on the page, or on the dialog or menu that holds these subjects. */
export async function violationsOn({ page, app, redactor }: Tab, within: Subject[] = []): Promise<Violation[]> {
  source ??= readFileSync(createRequire(ownFile('package.json')).resolve('axe-core/axe.min.js'), 'utf8');
  // An app's own module loader must not take axe-core for one of its modules.
  await page.evaluate(`((define, module) => { ${source}\n })()`);
  const violations = await page.evaluate(([regions, controls]) => window.__parity.audit(regions, controls), [
    app.config.ignore.regions,
    within.flatMap(({ ref: [frame, number] }) => (frame === 0 ? number : [])),
  ] satisfies [string[], number[]]);
  return redactor.deep(violations).filter(({ text }) => !isMarked(text));
}
