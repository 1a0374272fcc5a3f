import { bySeverity, type Severity } from '../../model/finding';
import type { Call } from '../../model/observation';
import { joinRoute, segmentsOf } from '../../model/route-patterns';
import { ROOT_FIELDS } from '../../network/protocols/graphql';
import { listOf } from '../../text/words';
import type { Difference } from '../outcome';
import { hasFailed, spell, subjectOf, type Calls } from './endpoints';
import type { Endpoints } from './pairing';
import { changesBetween, firstRounds, noiseBetween, questionOf, isRespelled } from './parameters';

interface Sides {
  old?: Call;
  rewritten?: Call;
}

export function difference(endpoint: string, kind: string, severity: Severity, message: string, sides: Sides): Difference {
  const { old, rewritten } = sides;
  const shown = (call?: Call): Difference['reference'] =>
    call && { value: spell(call) + (hasFailed(call) ? ` (${call.status ?? 'no answer'})` : '') };
  // What another organisation's server is asked, or answers, is not the app's data.
  const isOthers = (old ?? rewritten)?.thirdParty === true;
  return {
    subject: subjectOf(endpoint),
    kind,
    severity: severity === 'error' && isOthers ? 'warning' : severity,
    message,
    cause: `request:${endpoint}`,
    reference: shown(old),
    candidate: shown(rewritten),
  };
}

export function missing(endpoint: string, old: Call, extras: Call[], when = 'on load'): Difference {
  const lastSegment = ({ path }: Call): string | undefined => path.split('/').findLast((segment) => /\D/.test(segment));
  const alike = extras.filter(({ operation }) => operation === old.operation);
  const instead =
    alike.find((call) => call.path === old.path) ??
    alike.find((call) => call.digest === old.digest && lastSegment(call) === lastSegment(old)) ??
    alike.find((call) => call.digest !== undefined && call.digest === old.digest) ??
    alike.find((call) => lastSegment(call) === lastSegment(old));
  if (!instead) {
    const message = `The reference calls ${endpoint} ${when}. The candidate does not.`;
    return difference(endpoint, 'request-missing', 'error', message, { old });
  }
  const hint = instead.method === old.method ? ' If that is meant, map it under "renamedEndpoints" in the config.' : '';
  const message = `The candidate calls ${instead.method} ${instead.path} in place of ${endpoint}.${hint}`;
  const found = difference(endpoint, 'request-changed', 'error', message, { old, rewritten: instead });
  const move = instead.method === old.method ? prefixMoveOf(old.path, instead.path) : undefined;
  return move === undefined ? found : { ...found, cause: `prefix:${move}` };
}

/** The two starts, when the paths differ in nothing else. */
function prefixMoveOf(old: string, rewritten: string): string | undefined {
  const [from, to] = [segmentsOf(old), segmentsOf(rewritten)];
  const { length } = from;
  while (from.length > 0 && from.at(-1) === to.at(-1)) [from, to].forEach((segments) => segments.pop());
  return from.length < length ? `${joinRoute(from)} ${joinRoute(to)}` : undefined;
}

/** The name of a GraphQL operation is the client's own choice. The server sees what it asks for. */
export function asksTheSame(old: Call, other: Call): boolean {
  if (old.operation === undefined || other.operation === undefined || !(ROOT_FIELDS in old.params)) return false;
  return old.path === other.path && old.write === other.write && old.params[ROOT_FIELDS] === other.params[ROOT_FIELDS];
}

/** The calls that failed and were not made good, as by a retry after the session was renewed. */
function failuresOf(calls: readonly Call[]): Call[] {
  const succeeded = (call: Call): boolean => call.outcome === 'answered' && !hasFailed(call);
  return calls.filter(
    (call, index) =>
      hasFailed(call) && !calls.slice(index + 1).some((later) => succeeded(later) && questionOf(later) === questionOf(call)),
  );
}

/** The candidate's worst failure at one endpoint: a new one before one that the reference shares. */
export function failure(endpoint: string, old: readonly Call[], rewritten: readonly Call[]): Difference[] {
  const oldFailures = failuresOf(old);
  const breaks = ({ status = 500 }: Call): boolean => status >= 500;
  const sharedWith = (call: Call): Call | undefined =>
    oldFailures.find(
      (other) => (breaks(other) || !breaks(call)) && (old.every(hasFailed) || questionOf(other) === questionOf(call)),
    );
  const failures = failuresOf(rewritten);
  const failed = failures.find((call) => !sharedWith(call)) ?? failures[0];
  if (!failed) return [];
  const shared = sharedWith(failed);
  const before = shared ?? old.find((call) => questionOf(call) === questionOf(failed)) ?? old[0];
  const inReference = shared ? ' It fails in the reference too.' : before ? ` In the reference it ${fateOf(before)}.` : '';
  // A relative link on a deep route meets the server's catch-all. What that does to the screen is for `layout` to measure.
  const sheet = failed.status === 200 && !before ? /[^/]+\.css$/.exec(failed.path)?.[0] : undefined;
  if (sheet !== undefined) {
    const words = `The candidate's style sheet ${sheet} is answered with HTML, so it does not apply.`;
    return [{ ...difference(endpoint, 'request-failed', 'warning', words, { rewritten: failed }), cause: `sheet:${sheet}` }];
  }
  const message = `The candidate's ${endpoint} ${fateOf(failed)}.${inReference}`;
  const found = difference(endpoint, 'request-failed', shared ? 'warning' : 'error', message, { old: before, rewritten: failed });
  return [{ ...found, shared: shared !== undefined }];
}

function fateOf(call: Call): string {
  if (!hasFailed(call)) return call.outcome === 'held' ? 'is allowed to leave' : 'succeeds';
  if (call.refusedByCors) return 'is refused by the browser, since the server does not allow it by CORS';
  if (call.status === undefined) return 'gets no answer';
  if (call.status >= 400) return `is answered with ${call.status}`;
  return call.operation === undefined ? 'gets an answer that it cannot use' : 'is answered with errors';
}

/** Repeated reads are one read, as development builds double them. Repeated writes never are. */
export function doubled(endpoint: string, old: Calls, rewritten: Calls): Difference[] {
  const [before, after] = [old, rewritten].map((calls) => calls.filter(({ kind }) => kind === 'data').length);
  if (!old[0].write || Number(after) <= Number(before)) return [];
  const message = `The candidate sends ${endpoint} ${after} times for the reference's ${before}.`;
  return [difference(endpoint, 'request-doubled', 'error', message, { old: old[0], rewritten: rewritten[0] })];
}

/** The gravest change among the calls to one endpoint, each held against the candidate's closest. */
export function changed(endpoint: string, old: Calls, rewritten: Calls, endpoints: Endpoints): Difference[] {
  const earlier = endpoints.earlier.get(endpoint) ?? [];
  const asked = (calls: readonly Call[]): Call[] => firstRounds(calls.filter(({ kind }) => kind === 'data'));
  const noise = noiseBetween(asked(old), asked(earlier));
  // A question that the server refuses, such as for a page past the last, need not be asked again.
  const differences = asked(old)
    .filter((call) => !hasFailed(call) || old.every(hasFailed))
    .flatMap((call) => {
      const readings = rewritten.map((other) => ({ other, ...changesBetween(call, other, noise) }));
      const [closest] = readings.sort((a, b) => a.changed.length - b.changed.length || a.added.length - b.added.length);
      if (!closest || closest.changed.length + closest.added.length === 0) return [];
      const onlyAdds = closest.changed.length === 0;
      const otherData = onlyAdds && call.digest !== closest.other.digest;
      // An answer that differs between two loads of the reference says nothing about what was added.
      const answerVaries = earlier.length > 0 && !earlier.some(({ digest }) => digest === call.digest);
      const severity = !onlyAdds ? 'error' : !otherData ? 'info' : answerVaries ? 'warning' : 'error';
      const answer = answerVaries ? 'its answer varies too much to tell whether that matters' : 'gets other data';
      const effect = otherData ? `, and ${answer}` : '';
      const details = [...closest.changed, ...closest.added];
      const message = `The candidate's ${endpoint} ${listOf(details)}${effect}.`;
      const found = difference(endpoint, 'request-changed', severity, message, { old: call, rewritten: closest.other });
      if (!call.write && isRespelled(call, closest.other)) {
        // An API that answers in another shape, with the same records, has been rewritten too. One answer to both proves nothing.
        const isUnderstood = call.digest !== closest.other.digest && endpoints.showSameRows();
        const note = { severity: 'info', message: `${message} The screen shows the same records.` } as const;
        return [{ ...found, details, cause: `parameters:${endpoint}`, ...(isUnderstood && note) }];
      }
      // A default that is left out everywhere is one decision.
      const dropped = Object.keys(call.params).filter((name) => call.params[name] !== '' && !(name in closest.other.params));
      const isDefault = dropped.length > 0 && dropped.length === details.length;
      return [
        {
          ...found,
          details,
          ...(isDefault && { cause: `default:${dropped.map((name) => `${name}=${call.params[name]}`).join('&')}` }),
        },
      ];
    });
  return differences.sort(bySeverity).slice(0, 1);
}
