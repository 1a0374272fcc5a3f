import { forBoth } from '../model/sides';
import type { Result } from '../model/result';
import type { SourceFinding } from '../model/source-report';
import { SCREENSHOT } from './evidence';
import { readResult } from './results';

/** A source finding, with what each app showed when a run tried its witness. */
export function withWitness(finding: SourceFinding, outDir: string, isFresh: (result: Result) => boolean): SourceFinding {
  const stored = finding.witnesses && readResult(outDir, finding.id);
  if (stored?.state !== 'found' || !isFresh(stored.result)) return finding;
  const { verdict, reason, findings, evidence } = stored.result;
  const files = forBoth((side) => evidence[side].map(({ path }) => path));
  return {
    ...finding,
    ...forBoth((side) => ({ ...finding[side], screenshot: files[side].find((file) => file.endsWith(SCREENSHOT)) })),
    message: [finding.message, reason ?? findings[0]?.message].filter(Boolean).join(' '),
    confirmed: verdict === 'fail',
    evidence: [...files.reference, ...files.candidate],
  };
}
