import { plain } from '../../reporters/terminal';
import { loadConfig } from '../config/load';
import { ParityError } from '../model/errors';
import { readPlan } from '../plan/plan-files';
import { signatureOf, toAccept, decisionOn } from '../store/accepting';
import { decisionsFile, writeDecisions } from '../store/decisions-file';
import { readOverview } from '../store/overview';
import { relativePosix } from '../system/files';
import { unique } from '../text/collections';
import { count } from '../text/words';
import { EXIT, print, printJson } from './output';

export async function accept(
  patterns: string[],
  flags: { config?: string; json?: boolean; reason: string; dryRun?: boolean },
): Promise<number> {
  const reason = flags.reason.trim();
  if (reason === '') throw new ParityError('The reason is empty.', 'Say with --reason why this may ship.');
  const config = await loadConfig(flags.config);
  const overview = await readOverview(config, readPlan(config));
  const made = unique(patterns).map((id) => ({ id, accepted: toAccept(overview, id) }));
  const signature = signatureOf(config);
  if (!flags.dryRun)
    await writeDecisions(
      config,
      made.map(({ id, accepted }) => decisionOn(id, reason, accepted, signature)),
    );

  const accepted = [
    ...new Map(
      made.flatMap((each) => each.accepted).map(({ id, kind, says, besides }) => [id, { id, kind, says, besides }]),
    ).values(),
  ];
  const amount = (kind: string): string => count(accepted.filter((each) => each.kind === kind).length, kind);
  const file = relativePosix(process.cwd(), decisionsFile(config));
  if (flags.json) printJson({ schemaVersion: 1, written: !flags.dryRun, accepted });
  else
    print([
      ...accepted
        .flatMap(({ id, kind, says, besides = [] }) => [
          `${kind} ${id}`,
          `  ${says}`,
          ...besides.map((detail) => `    ${detail}`),
        ])
        .map(plain),
      flags.dryRun
        ? `This would accept ${amount('finding')} and ${amount('gap')}.`
        : `Accepted ${amount('finding')} and ${amount('gap')} in ${file}. Commit it. Each lapses when what it says changes.`,
    ]);
  return EXIT.ready;
}
