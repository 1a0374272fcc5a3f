import { rmSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { publishUx } from '../../reporters/agent/ux';
import { plain } from '../../reporters/terminal';
import { Budget } from '../agent/budget';
import { ModelClient } from '../agent/client';
import { reviewPage } from '../agent/ux';
import { whyNoModel } from '../config/model-key';
import { ParityError } from '../model/errors';
import { newRunId } from '../runner/run-stamp';
import { writeAtomic } from '../system/files';
import { outFolder, pageAt, withApp, type PageFlags } from './by-url';
import { EXIT, show } from './output';

export async function ux(url: string, flags: PageFlags): Promise<number> {
  const { config, page } = await pageAt(url, flags);
  const lack = whyNoModel(config);
  if (lack) throw new ParityError(`This review is a model's opinion, and ${lack}.`, 'See docs/model.md.');
  const folder = outFolder(config, flags, 'ux');
  const budget = new Budget(path.join(folder, `tokens-${newRunId()}.json`), config.model.budget);
  const [html, pdf] = [path.join(folder, 'index.html'), path.join(folder, 'review.pdf')];

  const report = await withApp(config, page, flags, async (start) => {
    const reviewed = await reviewPage(new ModelClient(config.model, budget), start, folder);
    if (reviewed.personas.every(({ passes }) => passes.length === 0))
      throw new ParityError(`No persona gave a review. ${reviewed.personas[0]?.reason}`, 'No report was written.');
    publishUx(reviewed, folder);
    const printer = await start.app.browser.newPage();
    await printer.goto(pathToFileURL(html).href);
    writeAtomic(pdf, await printer.pdf({ preferCSSPageSize: true, printBackground: true, tagged: true }));
    return reviewed;
  }).finally(() => rmSync(budget.file, { force: true }));

  const { personas, tokens } = report;
  const lines = [
    "A model's opinion, from 1 to 5. It affects no verdict.",
    ...personas.map(({ name, passes: [first], reason = '' }) =>
      plain(
        `  ${name}: ${first ? `call to action ${first.scores.callToAction}, copy ${first.scores.copy}, flow ${first.scores.flow}. ` : ''}${reason}`.trimEnd(),
      ),
    ),
    `Tokens: ${tokens.input + tokens.output} (${tokens.input} in, ${tokens.output} out)`,
    `Report: ${html}`,
    `PDF: ${pdf}`,
  ];
  show(lines, report, flags.json);
  return personas.some(({ reason }) => reason) ? EXIT.couldNotRun : EXIT.ready;
}
