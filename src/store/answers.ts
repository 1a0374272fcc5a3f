import path from 'node:path';
import { readSpare, writeJson } from '../system/files';
import { forBoth } from '../model/sides';
import type { Finding } from '../model/finding';
import { answersSchema, type Answers } from '../model/model';
import type { Unit } from '../model/plan';
import type { Fingerprints } from './fingerprint';

/** What a model has said of each unit. It stands for as long as that unit's source does. */
export class AnswerStore {
  constructor(
    private readonly outDir: string,
    private readonly fingerprints: Fingerprints,
  ) {}

  of(unit: Unit): Answers {
    const stored = readSpare(answersSchema, this.fileOf(unit));
    return stored?.basis === this.basisOf(unit) ? stored.answers : {};
  }

  add(unit: Unit, answers: Answers): void {
    writeJson(this.fileOf(unit), { schemaVersion: 1, basis: this.basisOf(unit), answers: { ...this.of(unit), ...answers } });
  }

  /** They are notes, and so bear on no verdict. */
  opinionsOn(unit: Unit): Finding[] {
    return Object.entries(this.of(unit)).flatMap(([id, { check, opinion }]): Finding[] => {
      const note = {
        id: `${id}/opinion`,
        unit: unit.id,
        route: unit.reference.route,
        check,
        kind: 'model-opinion',
        severity: 'info',
      } as const;
      return opinion
        ? [
            {
              ...note,
              message: `A model's opinion, unconfirmed: ${opinion}`,
              shared: false,
              ...forBoth(() => ({})),
              evidence: [],
            },
          ]
        : [];
    });
  }

  private basisOf(unit: Unit): string {
    const { reference, candidate } = this.fingerprints.of(unit).parts;
    return reference + candidate;
  }

  private fileOf({ id }: Unit): string {
    return path.join(this.outDir, 'model', 'answers', `${id}.json`);
  }
}
