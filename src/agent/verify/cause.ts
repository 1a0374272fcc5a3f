import { SIDES, type Both, type Side } from '../../model/finding';
import { observationSchema, type Call } from '../../model/observation';
import type { Result } from '../../model/result';
import type { Verification } from '../../model/verify';
import { readRecording } from '../../runner/stored';
import { unique } from '../../text/collections';
import { listOf } from '../../text/words';

/** The requests of the plain load to which the two apps got different answers, though they asked alike. */
function otherAnswers(outDir: string, { recordings }: Result): string[] {
  const callsOf = (side: Side): Call[] => {
    const folder = Object.keys(recordings).find((each) => each.endsWith(`/${side}/desktop`));
    const calls = folder === undefined ? [] : (readRecording(outDir, folder, observationSchema)?.seen.calls ?? []);
    return calls.filter(({ kind, digest, thirdParty }) => kind === 'data' && digest !== undefined && !thirdParty);
  };
  const calls: Both<Call[]> = { reference: callsOf('reference'), candidate: callsOf('candidate') };
  const askOf = ({ method, path, params }: Call): string => JSON.stringify([method, path, Object.entries(params).sort()]);
  const differs = (old: Call): boolean => {
    const alike = calls.candidate.filter((call) => askOf(call) === askOf(old));
    return alike.length > 0 && alike.every(({ digest }) => digest !== old.digest);
  };
  return unique(calls.reference.filter(differs).map(({ method, path }) => `${method} ${path}`));
}

/** A request that is built wrongly, an error in the console or a broken rule is the code's, whatever the data. */
const HANGS_ON_DATA = /missing|rows|order|content|option|column|state|value|text|clipped|overlapped|download|title/;

/** Set when a server is known to run another build than its source gives. What it showed then says nothing of a repair. */
export function otherBuildIn(result: Result): Verification['cause'] {
  const unbound = SIDES.find((side) => result.stamp.versions[side].otherBuild);
  return (
    unbound && {
      kind: 'environment',
      because: `The ${unbound} does not run its present source. ${result.stamp.versions[unbound].binding}`,
    }
  );
}

/** Why a check did not pass, going by its result and its recordings. */
export function causeOf(outDir: string, result: Result, kind = ''): NonNullable<Verification['cause']> {
  const otherBuild = otherBuildIn(result);
  if (otherBuild) return otherBuild;
  const differing = otherAnswers(outDir, result);
  const ofData = { kind: 'data', because: `The apps asked alike and got different answers to ${listOf(differing, 3)}.` } as const;
  if (kind === '') {
    const because = result.reason ?? '';
    if (result.doubt === 'environment') return { kind: 'environment', because };
    return differing.length > 0 ? ofData : { kind: result.doubt === 'data' ? 'data' : 'fixture', because };
  }
  if (differing.length > 0 && HANGS_ON_DATA.test(kind) && !/^(request|route)-/.test(kind)) return ofData;
  const data =
    differing.length > 0
      ? `It does not hang on the data, which differs in ${listOf(differing, 3)}.`
      : 'No request that both made on load got different answers.';
  return { kind: 'code', because: `It showed twice with one handle, in the candidate and not in the reference. ${data}` };
}
