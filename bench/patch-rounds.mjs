// Reads the manifest of patches, and packs them into rounds that can each share one run.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { applyTogether } from './patched-copy.mjs';

const manifest = JSON.parse(readFileSync(new URL('patches.json', import.meta.url), 'utf8'));

const patchesIn = (folder) =>
  manifest[folder].map((patch) => ({
    affects: patch.units,
    ...patch,
    file: fileURLToPath(new URL(`${folder}/${patch.name}.patch`, import.meta.url)),
  }));

export const defects = patchesIn('defects');
export const harmless = patchesIn('harmless');

const disturbs = ({ affects }, { units }) => affects === 'all' || units.some((unit) => affects.includes(unit));
const reachOf = ({ affects }) => (affects === 'all' ? Number.MAX_SAFE_INTEGER : affects.length);

/** First fit, with the patches that affect the most units placed first. */
function pack(patches, mayShare) {
  const rounds = [];
  for (const patch of patches.toSorted((a, b) => reachOf(b) - reachOf(a))) {
    const fits = (round) => round.every((other) => mayShare(patch, other)) && applyTogether([...round, patch].map(({ file }) => file));
    const round = rounds.find(fits);
    if (round) round.push(patch);
    else rounds.push([patch]);
  }
  return rounds;
}

/** No defect affects the unit of another in its round, so a finding there has one possible cause. */
export const packDefects = (patches) => pack(patches, (a, b) => !disturbs(a, b) && !disturbs(b, a));

export const packHarmless = (patches) => pack(patches, () => true);

/** What `parity run` needs to run to see these defects: the items that may report each, or those `during` which it shows. */
export function checksOf(patches) {
  const plans = new URL('../generated-specs/', import.meta.url);
  const has = (unit, check) => readFileSync(new URL(`${unit}.spec.ts`, plans), 'utf8').includes(`test.describe('${check}'`);
  const names = patches.flatMap(({ units, checks, during = checks }) => units.flatMap((unit) => during.filter((check) => has(unit, check.split('/')[0])).map((check) => `${unit}/${check}`)));
  return [...new Set(names)];
}

/** The units that these patches need run. As on the command line, none means all. */
export function unitsOf(patches) {
  const units = patches.map((patch) => patch.units ?? patch.affects);
  return units.includes('all') ? [] : [...new Set(units.flat())];
}
