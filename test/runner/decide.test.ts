import { expect, test } from 'vitest';
import { judged, type Outcome } from '../../src/checks/outcome';
import type { Attempt } from '../../src/runner/attempts';
import { decide } from '../../src/runner/decide';

const PASS = judged([]);
const found = (severity: 'error' | 'warning') => judged([{ kind: 'silent', severity, message: 'Nothing happens.' }]);
const [FAIL, WARN] = [found('error'), found('warning')];

const attempt = (outcome: Outcome, more: Partial<Attempt> = {}): Attempt => ({
  recordings: {},
  judge: () => outcome,
  disturbed: false,
  used: [],
  ...more,
});
const disturbed = (outcome: Outcome) => attempt(outcome, { disturbed: true });
/** Its reference is an earlier run's. Against a new one, its candidate gives `renewed`. */
const kept = (outcome: Outcome, renewed: Outcome) => attempt(outcome, { withReferenceOf: () => attempt(renewed) });

/** Against a look with other data, all that it finds seems to be noise. */
const atRest = (outcome: Outcome) =>
  attempt(outcome, { judge: (earlier) => (earlier?.disturbed || earlier?.withReferenceOf ? PASS : outcome) });

test.for<[string, Attempt[], string, number]>([
  ['a pass needs no second look', [disturbed(PASS)], 'pass', 0],
  ['a failure that comes again stands', [attempt(FAIL), attempt(FAIL)], 'fail', 1],
  ['one that does not is unstable', [attempt(FAIL), attempt(PASS)], 'unobserved', 0],
  ['one beside a write of the run is confirmed by one look at rest', [disturbed(FAIL), attempt(FAIL)], 'fail', 1],
  ["the run's own record is not the reference's noise", [disturbed(FAIL), atRest(FAIL), atRest(FAIL)], 'fail', 1],
  ['nor is the data of a kept recording', [kept(FAIL, FAIL), atRest(FAIL), atRest(FAIL)], 'fail', 1],
  ['or else put down to that write', [disturbed(FAIL), attempt(PASS)], 'pass', 0],
  ['as is a warning', [disturbed(WARN), attempt(PASS)], 'pass', 0],
  ['what only the look at rest finds is confirmed in turn', [disturbed(WARN), attempt(FAIL), attempt(FAIL)], 'fail', 1],
  ['a failure that an outdated reference caused is a pass', [kept(FAIL, PASS), attempt(PASS)], 'pass', 0],
  ['an unstable candidate does not hide behind a kept reference', [kept(FAIL, FAIL), attempt(PASS)], 'unobserved', 0],
])('%s', async ([, attempts, verdict, differences]) => {
  const { outcome, made } = await decide(async (rerun) => attempts[rerun]!);
  expect([outcome.verdict, outcome.differences.length, made.length]).toEqual([verdict, differences, attempts.length]);
});
