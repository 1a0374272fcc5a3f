import { readFileSync } from 'node:fs';
import path from 'node:path';
import { writeAtomic } from '../base/files';
import { sha256 } from '../base/identity';
import { SIDES } from '../schema/finding';
import type { EvidenceFile, Result } from '../schema/result';

export const SCREENSHOT = 'screenshot.png';

export function writeEvidence(outDir: string, folder: string, files: Record<string, string | Buffer>): EvidenceFile[] {
  return Object.entries(files).map(([name, content]) => {
    const written = writeAtomic(path.join(outDir, folder, name), content);
    return { path: `${folder}/${name}`, sha256: sha256(written) };
  });
}

/** Reads evidence back. Each file is hashed once, however many checks share it. */
export class EvidenceReader {
  private readonly hashes = new Map<string, string | undefined>();

  constructor(private readonly outDir: string) {}

  /** Why this evidence cannot carry a pass, if it cannot. */
  flawIn(evidence: Result['evidence']): string | undefined {
    for (const side of SIDES) {
      if (!evidence[side].some((file) => file.path.endsWith(SCREENSHOT))) return `There is no screenshot of the ${side}.`;
      for (const file of evidence[side]) {
        const hash = this.hashOf(file.path);
        if (hash !== file.sha256)
          return `Its evidence ${file.path} ${hash === undefined ? 'is gone' : 'has changed since it was written'}.`;
      }
    }
    return undefined;
  }

  private hashOf(file: string): string | undefined {
    if (!this.hashes.has(file)) {
      try {
        this.hashes.set(file, sha256(readFileSync(path.join(this.outDir, file))));
      } catch {
        this.hashes.set(file, undefined);
      }
    }
    return this.hashes.get(file);
  }
}
