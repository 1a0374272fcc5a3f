import { slug } from '../../model/ids';
import { quote } from '../../text/words';
import { phraseOf } from '../../language/likeness';
import type { Column, Observation } from '../../model/observation';
import { judgeViews } from '../content/on-load';
import type { Outcome } from '../outcome';
import type { Scene } from '../scene';
import { notOnReference } from '../unmatched';
import { columnKey, NOUNS, withoutSigns } from './column-key';

export const columnCause = (column: Column, scene: Scene): string => `${scene.unit.id}/${columnKey(column)}`;

export function columnSubjects({ screen, subjects }: Observation): Record<string, string> {
  // A column of actions holds no data, and each action has its own check.
  const holdsActions = ({ name }: Column): boolean =>
    subjects.some((subject) => subject.column === name && subject.role !== 'link' && subject.label !== '') ||
    phraseOf(name).verbs.has('menu');
  const columns = screen.columns.filter(
    (column) => slug(withoutSigns(column.name)) !== '' && !(column.kind === 'column' && holdsActions(column)),
  );
  return Object.fromEntries(
    columns.map((column) => [columnKey(column), `${NOUNS[column.kind]} ${quote(withoutSigns(column.name))}`]),
  );
}

/** Whether the column is still there. What it holds is judged by `content`, from the same account. */
export function judgeColumn(key: string, scene: Scene): Outcome {
  const pair = scene.pair();
  if (!pair.reference.screen.columns.some((each) => columnKey(each) === key)) return notOnReference();
  return judgeViews(pair, scene.earlier, scene, ({ completes }) => completes === key);
}
