import { plain } from '../../reporters/terminal';
import { groupBy } from '../text/collections';
import { ParityError } from '../model/errors';
import { count } from '../text/words';
import { loadConfig } from '../config/load';
import { readPlan } from '../plan/plan-files';
import { selectChecks, selectUnits } from '../plan/select';
import { replay as judgeAgain } from '../runner/replay';
import { EXIT, print, printJson } from './output';

export async function replay(names: string[], flags: { config?: string; json?: boolean }): Promise<number> {
  const config = await loadConfig(flags.config);
  const plan = readPlan(config);
  const units = selectUnits(
    plan,
    names.map((name) => name.split('/', 1)[0] ?? ''),
  );
  const { judged, changed, skipped } = await judgeAgain(config, plan, units, selectChecks(plan, names));
  if (judged === 0)
    throw new ParityError(`There is no stored evidence to judge. ${skipped[0]?.reason ?? ''}`.trim(), 'Run "parity run" first.');
  if (flags.json) printJson({ schemaVersion: 1, judged, changed, skipped });
  else
    print(
      [
        ...changed.flatMap(({ id, before, after, unconfirmed }) => [
          `${id}: ${before.verdict} → ${after.verdict}${unconfirmed ? ' (on the first look; no rerun was recorded)' : ''}`,
          ...(before.says ? [`  was: ${before.says}`] : []),
          ...(after.says ? [`  now: ${after.says}`] : []),
        ]),
        ...[...groupBy(skipped, ({ reason }) => reason)].map(
          ([reason, [first, ...more]]) =>
            `Not judged: ${first.id}${more.length > 0 ? ` and ${more.length} more` : ''}. ${reason}`,
        ),
        `Judged ${count(judged, 'result')} again: ${changed.length} changed. Nothing was stored.`,
      ].map(plain),
    );
  return changed.length > 0 ? EXIT.notReady : EXIT.ready;
}
