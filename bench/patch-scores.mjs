// Scores the report of a patched pair against the report of the healthy one.

/** Each `unit/check` that a finding stands for. */
const placesOf = ({ unit, check, also = [] }) => [`${unit}/${check}`, ...also.map((id) => id.split('/', 2).join('/'))];

export const isNew = (finding, healthy) => !healthy.findings.some(({ id }) => id === finding.id);

/** The findings that catch a defect, or none unless it is caught in every one of its units. */
export function catchesOf({ units, checks, kinds, confirmed }, report, healthy) {
  const fits = (finding) => (kinds?.includes(finding.kind) ?? true) && (!confirmed || finding.confirmed);
  const errors = report.findings.filter((finding) => finding.severity === 'error' && isNew(finding, healthy) && fits(finding));
  const byUnit = units.map((unit) => errors.filter((error) => checks.some((check) => placesOf(error).includes(`${unit}/${check}`))));
  return byUnit.every((found) => found.length > 0) ? [...new Set(byUnit.flat())] : [];
}

/** The checks of the report's units that pass on the healthy pair and not here. */
export function passesLost(report, healthy) {
  return report.units.flatMap((unit) => {
    const now = new Map(unit.checks.map((check) => [check.id, check]));
    const before = healthy.units.find(({ id }) => id === unit.id)?.checks ?? [];
    return before
      .filter(({ verdict }) => verdict === 'pass')
      .map(({ id }) => now.get(id) ?? { id, verdict: 'absent' })
      .filter(({ verdict }) => verdict !== 'pass');
  });
}
