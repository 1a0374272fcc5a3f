import { slug } from '../../base/identity';
import { quote } from '../../base/words';
import { withoutNumbers } from '../../browser/labels';
import { phraseOf, textLikeness } from '../../browser/wording';
import type { Column, Observation } from '../../schema/observation';
import { judged, type Difference, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import { notOnReference } from '../unmatched';

const NOUNS = { column: 'column', term: 'detail' };
const SAME_NAME = 0.6;

const wordsOf = ({ name }: Column): string => withoutNumbers(name.replace(/[▲▼△▽↑↓↕⇅▴▾]/gu, ' '));
export const columnKey = (column: Column): string => `${NOUNS[column.kind]}:${slug(wordsOf(column))}`;

export const columnCause = (column: Column, scene: Scene): string => `${scene.unit.id}/${columnKey(column)}`;

export function columnSubjects({ screen, subjects }: Observation): Record<string, string> {
  // A column of actions holds no data, and each action has its own check.
  const holdsActions = ({ name }: Column): boolean =>
    subjects.some((subject) => subject.column === name && subject.role !== 'link' && subject.label !== '') ||
    phraseOf(name).verbs.has('menu');
  const columns = screen.columns.filter(
    (column) => slug(wordsOf(column)) !== '' && !(column.kind === 'column' && holdsActions(column)),
  );
  return Object.fromEntries(columns.map((column) => [columnKey(column), `${NOUNS[column.kind]} ${quote(wordsOf(column))}`]));
}

export function judgeColumn(key: string, scene: Scene): Outcome {
  const { reference, candidate } = scene.pair();
  const column = reference.screen.columns.find((each) => columnKey(each) === key);
  if (!column) return notOnReference();
  const name = wordsOf(column);
  const values = column.values.filter(Boolean);
  const differs = (kind: string, severity: Difference['severity'], words: string, other?: Column): Outcome =>
    judged([
      {
        kind,
        severity,
        message: `The ${NOUNS[column.kind]} ${quote(name)} ${words}.`,
        cause: severity === 'error' ? columnCause(column, scene) : undefined,
        reference: { value: name, box: column.box },
        candidate: { value: other?.name, box: other?.box },
      },
    ]);

  const same = candidate.screen.columns.find((other) => textLikeness(name, wordsOf(other)) === 1);
  if (same) {
    const emptied = values.length > 0 && same.values.length > 0 && same.values.every((value) => value === '');
    return emptied ? differs('column-emptied', 'warning', 'has no text in the candidate', same) : judged([]);
  }
  // A column that the reference also has under its own name cannot be this one renamed.
  const spare = candidate.screen.columns.filter(
    (other) => !reference.screen.columns.some((own) => textLikeness(wordsOf(own), wordsOf(other)) === 1),
  );
  const renamed =
    spare.find(
      (other) => textLikeness(name, wordsOf(other)) >= SAME_NAME || scene.config.renamedControls[name] === wordsOf(other),
    ) ??
    spare.find(
      (other) => values.length > 0 && values.filter((value) => other.values.includes(value)).length >= values.length / 2,
    );
  if (renamed) return differs('wording-changed', 'info', `is now called ${quote(wordsOf(renamed))}`, renamed);

  const text = candidate.screen.text.replaceAll('\n', ' ');
  const timesShown = (value: string): number => text.split(value).length - 1;
  const dataShown =
    values.some((value) => value.length > 2) &&
    values.every((value) => timesShown(value) >= values.filter((each) => each === value).length);
  // With no table or list of terms left, the name can only be a label beside its value.
  const labelled =
    !candidate.screen.columns.some(({ kind }) => kind === column.kind) &&
    candidate.screen.text.split('\n').some((line) => textLikeness(name, line) === 1);
  return dataShown || labelled
    ? differs('column-moved', 'info', 'is shown in another form')
    : differs('column-missing', 'error', 'is missing from the candidate');
}
