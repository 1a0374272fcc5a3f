import type { Said } from '../model/decisions';
import { sha256 } from '../model/ids';
import type { Lapse, ReportCheck } from '../model/report';
import type { SourceFinding } from '../model/source-report';
import { unique } from '../text/collections';

/** Something that a person can accept: an error, or a check without a verdict. */
export interface Exception {
  id: string;
  /** A hash of all that it says. An acceptance lapses when this changes. */
  digest: string;
  /** The hash without the details, which is what a decision of release 0.1.0 holds. */
  summaryDigest: string;
  said: Said;
}

/** A file that moves, a line that shifts and the marks of a run's own records change nothing that was decided. */
const lasting = (text: string): string => text.replace(/[^\s(]+\.[a-z]{2,6}:\d+|0parity[a-z]+/g, '');

function digestsOf(summary: (string | undefined)[], details: string[]): Pick<Exception, 'digest' | 'summaryDigest'> {
  const hashOf = (words: (string | undefined)[]): string => sha256(lasting(words.join('\n'))).slice(0, 8);
  return { digest: hashOf([...summary, ...details.map(lasting).sort()]), summaryDigest: hashOf(summary) };
}

const linesOf = (side: string, value = ''): string[] => value.split('\n').flatMap((line) => (line ? `${side}: ${line}` : []));

export function findingException(finding: SourceFinding): Exception {
  const { id, kind, message, reference, candidate, evidence, details = [], includes = [] } = finding;
  // What the reference shows is often data, such as a row's name. What its source declares is not.
  const declared = evidence.length === 0 ? reference.value : '';
  const parts = [...details, ...includes.map((part) => `${part.kind} ${part.value}`)];
  return {
    id,
    ...digestsOf([kind, message, candidate.value, declared], parts),
    said: { message, details: [...parts, ...linesOf('reference', declared), ...linesOf('candidate', candidate.value)] },
  };
}

/**
 * `version` is the hash of the unread file that the gap is about.
 * Stored decisions hold a hash of the reason, so rewording a reason makes them lapse.
 */
export function gapException(
  { id, verdict, reason }: Pick<ReportCheck, 'id' | 'verdict' | 'reason'>,
  version?: string,
): Exception {
  const details = version === undefined ? [] : [`the file's text has the hash ${version}`];
  return { id, ...digestsOf([verdict, reason], details), said: { message: reason ?? verdict, details } };
}

/** What the exceptions of one id say together. */
export function saidBy(alike: readonly Exception[]): Said {
  const details = unique(alike.flatMap(({ said }) => said.details ?? []));
  return { message: unique(alike.map(({ said }) => said.message)).join(' '), ...(details.length > 0 && { details }) };
}

export function lapseOf(id: string, accepted: Said | undefined, now: Said): Lapse {
  const onlyIn = (one?: Said, other?: Said): string[] => {
    const others = new Set(other?.details?.map(lasting));
    return one?.details?.filter((line) => !others.has(lasting(line))) ?? [];
  };
  return { id, accepted: accepted?.message, now: now.message, gone: onlyIn(accepted, now), added: onlyIn(now, accepted) };
}
