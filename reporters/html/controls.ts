import path from 'node:path';
import { z } from 'zod';
import { readSpare, writeAtomic } from '../../src/base/files';
import { sha256 } from '../../src/base/identity';
import { buildId } from '../../src/base/own-files';
import type { Renames } from '../../src/browser/match-evidence';
import { titleOf } from '../../src/browser/subjects';
import { findCounterparts } from '../../src/checks/counterparts';
import { OBSERVATION } from '../../src/results/evidence';
import type { ParityConfig } from '../../src/schema/config';
import type { Both } from '../../src/schema/finding';
import { observationSchema, type Subject } from '../../src/schema/observation';
import type { Report, ReportUnit } from '../../src/schema/report';
import type { PageData, PlacedControl } from './data';

type Placed = Both<PlacedControl[]>;

const cacheSchema = z.object({ placed: z.record(z.string(), z.custom<Placed>()) });

function placed(subject: Subject, key?: string): PlacedControl {
  const { x, y, width, height } = subject.box;
  return {
    key,
    title: titleOf(subject),
    box: { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) },
  };
}

/** Matches the controls as the judges do, since a check is named after the reference's control. */
function placeControls({ screenshots }: ReportUnit, renames: Renames, outDir: string): Placed | undefined {
  const [reference, candidate] = [screenshots?.reference, screenshots?.candidate].map((screenshot) =>
    screenshot === undefined ? undefined : readSpare(observationSchema, path.join(outDir, path.dirname(screenshot), OBSERVATION)),
  );
  if (!reference || !candidate) return undefined;
  const counterparts = findCounterparts({ reference, candidate }, renames);
  const keys = new Map<Subject, string>();
  for (const subject of reference.subjects) {
    const match = counterparts.of(subject);
    if (match.outcome === 'matched' && !(match.merged && keys.has(match.counterpart))) keys.set(match.counterpart, subject.key);
    if (match.outcome === 'ambiguous') for (const each of match.candidates) keys.set(each, keys.get(each) ?? subject.key);
  }
  return {
    reference: reference.subjects.map((subject) => placed(subject, subject.key)),
    candidate: candidate.subjects.map((subject) => placed(subject, keys.get(subject))),
  };
}

/** Where the controls are in each unit's screenshots. A recording never changes, so each pair is matched once. */
export function controlsOf({ units }: Report, { outDir, renamedControls }: ParityConfig): PageData['controls'] {
  const file = path.join(outDir, 'cache', 'report-controls.json');
  const known = readSpare(cacheSchema, file)?.placed ?? {};
  const screens = units.filter(({ tabs }) => tabs === undefined);
  const routes = Object.fromEntries(screens.map(({ route, candidateRoute = route }) => [route, candidateRoute]));
  const basis = sha256(JSON.stringify([buildId(), routes]));
  const found = units.flatMap((unit) => {
    const controls = { ...renamedControls, ...unit.renamedControls };
    const key = sha256(JSON.stringify([basis, controls, unit.screenshots]));
    const pair = known[key] ?? placeControls(unit, { routes, controls }, outDir);
    return pair ? [{ id: unit.id, key, pair }] : [];
  });
  if (found.some(({ key }) => !known[key]))
    writeAtomic(
      file,
      JSON.stringify({ schemaVersion: 1, placed: Object.fromEntries(found.map(({ key, pair }) => [key, pair])) }),
    );
  return Object.fromEntries(found.map(({ id, pair }) => [id, pair]));
}
