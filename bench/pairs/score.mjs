// Scores a report against a pair's labels. A label is `{ name, is: RegExp }`, tried on "id kind message" of a finding.
const lineOf = ({ id, kind, message }) => `${id} ${kind} ${message}`;
const fits = (finding) => (label) => label.is.test(lineOf(finding));
const share = (part, whole) => `${part} of ${whole}${whole > 0 ? ` (${((100 * part) / whole).toFixed(1)}%)` : ''}`;

/**
 * `listed` was written before the product ran, `further` after reading its findings, and `harmless` must never be an error.
 * An error that no label fits counts as false.
 */
export function scoreOf({ findings, notes, units }, { listed = [], further = [], harmless = [], gone = /(?!)/ }) {
  const errors = findings.filter(({ severity }) => severity === 'error');
  const missed = listed.filter((label) => ![...findings, ...(label.asNote ? notes : [])].some((finding) => fits(finding)(label)));
  const wrong = errors.filter((error) => harmless.some(fits(error)) || ![...listed, ...further].some(fits(error)));
  const checks = units.flatMap((unit) => unit.checks);
  const controls = checks.filter(({ check, id }) => check === 'inventory' && !id.endsWith('/inventory/screen'));
  const missing = new Set(findings.filter(({ kind }) => /^(control|route)-missing$/.test(kind)).map(({ id }) => id));
  // A control is matched rightly when it has a counterpart, or has none and is labelled as gone.
  const mismatched = controls.filter(
    ({ id, verdict, findings: own }) => (!['pass', 'fail'].includes(verdict) || own.some((each) => missing.has(each))) !== gone.test(id),
  );
  const unobserved = checks.filter(({ verdict }) => verdict === 'unobserved');
  const reasons = new Map();
  for (const { reason } of unobserved) {
    const kind = reason.replace(/"[^"]*"|\S*\/\S*/g, '…').slice(0, 110);
    reasons.set(kind, (reasons.get(kind) ?? 0) + 1);
  }
  return [
    `listed differences reported: ${share(listed.length - missed.length, listed.length)}`,
    ...missed.map(({ name }) => `  missed: ${name}`),
    `errors that are real: ${share(errors.length - wrong.length, errors.length)}`,
    ...wrong.map((error) => `  false or unlabelled: ${lineOf(error)}`),
    `controls matched rightly: ${share(controls.length - mismatched.length, controls.length)}`,
    ...mismatched.map(({ id, verdict }) => `  ${verdict}: ${id}`),
    `unobserved: ${share(unobserved.length, checks.length)}`,
    ...[...reasons].sort(([, a], [, b]) => b - a).map(([reason, amount]) => `  ${amount}: ${reason}`),
  ];
}
