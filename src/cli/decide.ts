import { existsSync, readFileSync } from 'node:fs';
import { loadConfig } from '../config/load';
import { withRenames } from '../config/renames';
import { choicesSchema, type Choice } from '../model/decisions';
import { firstLine, ParityError } from '../model/errors';
import { validate } from '../model/validate';
import { readPlan } from '../plan/plan-files';
import { judgeUnderRenames } from '../runner/judge-under-renames';
import { decisionOn, signatureOf, toAccept } from '../store/accepting';
import { composeReport } from '../store/compose';
import { writeDecisions, writeRenames } from '../store/decisions-file';
import { readOverview } from '../store/overview';
import { relativePosix } from '../system/files';
import { count } from '../text/words';
import { EXIT, say, showReport } from './output';

const NEXT_STEP = 'Copy the command from the report again, or download the choices there and name that file.';

function readChoices(given: string): Choice[] {
  const isInline = given.trimStart().startsWith('[');
  if (!isInline && !existsSync(given)) throw new ParityError(`There is no file of choices at ${given}.`, NEXT_STEP);
  const where = isInline ? 'The choices' : given;
  let parsed: unknown;
  try {
    parsed = JSON.parse(isInline ? given : new TextDecoder().decode(readFileSync(given)));
  } catch (error) {
    throw new ParityError(`${where} could not be read as JSON: ${firstLine(error)}`, NEXT_STEP);
  }
  return validate(choicesSchema, parsed, where, NEXT_STEP);
}

export async function decide(given: string, flags: { config?: string; json?: boolean }): Promise<number> {
  const choices = readChoices(given);
  const config = await loadConfig(flags.config);
  const plan = readPlan(config);
  const overview = await readOverview(config, plan);
  const signature = signatureOf(config);
  // Every id is looked up before anything is written, so a choice that no longer fits records none.
  const chosen = (kind: Choice['as']): { id: string; reason: string; found: ReturnType<typeof toAccept> }[] =>
    choices
      .filter(({ as }) => as === kind)
      .flatMap(({ ids, reason }) => ids.map((id) => ({ id, reason, found: toAccept(overview, id) })));
  const decisions = chosen('intended').map(({ id, reason, found }) => decisionOn(id, reason, found, signature));
  const toFix = chosen('to-fix').map(({ id, reason }) => ({ id, reason, ...signature }));
  const renames = choices.flatMap((each) =>
    each.as === 'renamed' ? { of: each.of, from: each.from, to: each.to, reason: each.reason } : [],
  );

  if (decisions.length + toFix.length > 0) await writeDecisions(config, decisions, toFix);
  if (renames.length > 0) await writeRenames(config, renames);
  say(
    `Recorded ${decisions.length} as intended, ${toFix.length} as to be fixed, and ${count(renames.length, 'rename')}. Commit ${relativePosix(process.cwd(), config.planDir)}/.`,
  );

  const renamed = withRenames(config);
  if (renames.length > 0) {
    const { judged, left } = await judgeUnderRenames(renamed, plan, overview);
    say(`Judged ${count(judged, 'result')} again from the stored evidence.`);
    if (left > 0)
      say(`The evidence does not settle ${count(left, 'check')} under the new names. "parity run" drives only those.`);
    if (renames.some(({ of }) => of === 'route')) say('A screen has another address now. Run "parity plan" to pair it.');
  }
  await showReport(await composeReport(renamed, plan), renamed, flags.json);
  return EXIT.ready;
}
