import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { redactorOf } from '../../config/logins';
import { parsePlace } from '../../explore/declared';
import type { ParityConfig } from '../../model/config';
import type { Finding, Side } from '../../model/finding';
import type { Unit } from '../../model/plan';
import type { Verification } from '../../model/verify';
import type { Fingerprints } from '../../store/fingerprint';
import { relativePosix } from '../../system/files';

const AROUND = 3;
const MOST = { places: 4, line: 110, characters: 2200 };

/** The lines that a finding most likely comes from: where source puts its subject, then where the unit's own files hold its words. */
export function likelyLines(
  config: ParityConfig,
  fingerprints: Fingerprints,
  unit: Unit,
  finding: Finding,
): Verification['source'] {
  const linesOf = (app: Side, file: string): string[] => {
    const whole = path.join(config[app].source ?? '', file);
    return config[app].source !== undefined && file !== '' && existsSync(whole) ? readFileSync(whole, 'utf8').split(/\r?\n/) : [];
  };
  const words = [...finding.message.matchAll(/"([^"]{3,60})"|(?:GET|POST|PUT|PATCH|DELETE) \S*?(\/[\w-]{3,})(?=[\s,.?]|$)/g)].map(
    (match) => match[1] ?? match[2] ?? '',
  );
  const placesIn = (app: Side): { app: Side; file: string; line: number }[] => {
    const own = [...fingerprints.ownFiles(unit, app)];
    const files =
      own.length > 0
        ? own
        : Object.keys(fingerprints.snapshot.files[app]).filter((name) => /\.([jt]sx?|vue|html|svelte)$/.test(name));
    const hits = words.flatMap((word) =>
      files.map((file) => ({ file, line: 1 + linesOf(app, file).findIndex((text) => text.includes(word)) })),
    );
    // The plan's places are as old as the plan, so they come after a search of today's files.
    const known = [finding[app], parsePlace(unit[app].source)];
    const [told] = known;
    const isCurrent =
      words.length === 0 ||
      words.some((word) =>
        linesOf(app, told?.file ?? '')
          .slice(Math.max(0, (told?.line ?? 0) - 1 - AROUND), (told?.line ?? 0) + AROUND)
          .join()
          .includes(word),
      );
    return (isCurrent ? [told, ...hits, known[1]] : [...hits, ...known]).flatMap((place) =>
      place?.file && place.line ? { app, file: place.file, line: place.line } : [],
    );
  };
  const distinct = (places: ReturnType<typeof placesIn>): typeof places =>
    places.filter(
      (place, at) => !places.slice(0, at).some(({ file, line }) => file === place.file && Math.abs(line - place.line) <= AROUND),
    );
  const [first, ...others] = distinct(placesIn('candidate'));
  const chosen = [...(first ? [first] : []), ...placesIn('reference').slice(0, 1), ...others].slice(0, MOST.places);

  let room = MOST.characters;
  return chosen
    .flatMap(({ app, file, line }) => {
      const from = Math.max(0, line - 1 - AROUND);
      const shown = linesOf(app, file)
        .slice(from, line + AROUND)
        .map((text, at) => `${from + at + 1} ${text.trim().slice(0, MOST.line)}`);
      const code = redactorOf(config).text(shown.join('\n'));
      room -= Buffer.byteLength(code);
      return shown.length > 0 && room >= 0
        ? { app, file: relativePosix(config.root, path.join(config[app].source ?? '', file)), line, code }
        : [];
    })
    .sort((a, b) => Number(b.app === 'candidate') - Number(a.app === 'candidate'));
}
