import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { writeAtomic } from '../system/files';
import { sha256 } from '../model/ids';
import { SIDES } from '../model/finding';
import type { EvidenceFile, Result } from '../model/result';

export const SCREENSHOT = 'screenshot.png';
export const OBSERVATION = 'observation.json';
export const MANIFEST = 'manifest.json';

/** No write, rename or copy leaves a file's change time as it was. */
function stateOf(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats && `${stats.size} ${stats.ctimeMs}`;
}

function hashOf(file: string): string | undefined {
  try {
    return sha256(readFileSync(file));
  } catch {
    return undefined;
  }
}

export function writeEvidence(outDir: string, folder: string, files: Record<string, string | Buffer>): EvidenceFile[] {
  return Object.entries(files).map(([name, content]) => {
    const file = path.join(outDir, folder, name);
    const written = sha256(writeAtomic(file, content));
    return { path: `${folder}/${name}`, sha256: written, state: hashOf(file) === written ? stateOf(file) : undefined };
  });
}

/** Reads evidence back. Each file is looked at once, however many checks share it. */
export class EvidenceReader {
  private readonly flaws = new Map<string, string | undefined>();

  constructor(private readonly outDir: string) {}

  /** Why this evidence cannot carry a pass, if it cannot. */
  flawIn(evidence: Result['evidence']): string | undefined {
    for (const side of SIDES) {
      if (!evidence[side].some((file) => file.path.endsWith(SCREENSHOT))) return `There is no screenshot of the ${side}.`;
      for (const file of evidence[side]) {
        const flaw = this.flawOf(file);
        if (flaw !== undefined) return flaw;
      }
    }
    return undefined;
  }

  flawOf({ path: name, sha256: expected, state }: EvidenceFile): string | undefined {
    const key = name + expected;
    if (!this.flaws.has(key)) {
      const file = `${this.outDir}${path.sep}${name}`;
      const hash = state !== undefined && stateOf(file) === state ? expected : hashOf(file);
      const flaw = hash === undefined ? 'is gone' : 'has changed since it was written';
      this.flaws.set(key, hash === expected ? undefined : `Its evidence ${name} ${flaw}.`);
    }
    return this.flaws.get(key);
  }
}
