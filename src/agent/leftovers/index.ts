import pLimit from 'p-limit';
import { firstLine } from '../../model/errors';
import type { Unit } from '../../model/plan';
import { addToPlan } from '../../plan/additions';
import type { AnswerStore } from '../../store/answers';
import type { Overview } from '../../store/overview';
import { NoAnswer } from '../no-answer';
import { addedControls } from './added';
import { forms } from './form';
import type { Leftover, LeftoverContext } from './leftover';
import { matches } from './match';
import { comments, looks } from './opinions';

/** What keeps a domain from being ready comes first, in case the budget runs out. */
const FINDERS = [matches, forms, addedControls, comments, looks];
const UNITS_AT_ONCE = 2;

/** What code could not judge in these units, and no model has been asked. */
export function leftoversIn(overview: Overview, units: readonly Unit[], answers: AnswerStore): Map<Unit, Leftover[]> {
  const found = overview.standings
    .filter(({ unit }) => units.includes(unit))
    .map((standing): [Unit, Leftover[]] => {
      const known = answers.of(standing.unit);
      const all = new Map(FINDERS.flatMap((find) => find(standing, overview)).map((each) => [each.id, each]));
      return [standing.unit, [...all.values()].filter(({ id }) => !Object.hasOwn(known, id))];
    });
  return new Map(found.filter(([, own]) => own.length > 0));
}

/** Asks about each, and keeps every answer as it comes. Returns the ids of the units whose plan gained something. */
export async function settleLeftovers(
  leftovers: Map<Unit, Leftover[]>,
  context: Omit<LeftoverContext, 'unit'>,
  answers: AnswerStore,
  say: (line: string) => void,
): Promise<string[]> {
  const edited = new Set<string>();
  let isOver = false;
  const settleIn = async (unit: Unit, own: Leftover[]): Promise<void> => {
    for (const { id, check, settle } of own) {
      if (isOver) return;
      try {
        const { confirmed = {}, opinion } = await settle({ ...context, unit });
        const isKept = addToPlan(context.config, unit.id, confirmed, 'Proposed by a model, and confirmed in the browser.');
        if (isKept) edited.add(unit.id);
        answers.add(unit, { [id]: { check, opinion } });
        say(
          `  ${id}: ${isKept ? 'confirmed, and kept in the plan' : opinion ? 'an opinion, which is in the notes' : 'nothing to add'}`,
        );
        if (isKept && confirmed.values) say('    "parity plan" counts the checks that this form now allows.');
      } catch (error) {
        say(`  ${id} stays as it was. ${firstLine(error)}`);
        isOver ||= error instanceof NoAnswer && error.ends === 'run';
        if (error instanceof NoAnswer && error.ends !== 'question') return;
      }
    }
  };
  const inTurn = pLimit(UNITS_AT_ONCE);
  await Promise.all([...leftovers].map(([unit, own]) => inTurn(() => settleIn(unit, own))));
  return [...edited];
}
