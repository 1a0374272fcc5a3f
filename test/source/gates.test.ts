import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Formula } from '../../src/model/gate';
import { accessOf } from '../../src/source/gates/access';
import { classify } from '../../src/source/gates/classify';
import { compare, outline, reactApp, vueApp } from './apps';

const seeded = (numRuns: number): { seed: number; numRuns: number } => ({ seed: 7, numRuns });
const GRANTS = ['permission:a', 'permission:b', 'permission:c', 'role:d'];
const ATOMS = [...GRANTS, 'module:e', 'signed-in'];

const formulas = (atoms: string[]): fc.Arbitrary<Formula> =>
  fc.letrec<{ formula: Formula }>((tie) => ({
    formula: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(...atoms),
      fc.record({ not: tie('formula') }),
      fc.record({ and: fc.array(tie('formula'), { minLength: 2, maxLength: 3 }) }),
      fc.record({ or: fc.array(tie('formula'), { minLength: 2, maxLength: 3 }) }),
    ),
  })).formula;

/** The oracle shares no code with the classifier. */
function holds(formula: Formula, person: string[]): boolean {
  if (typeof formula !== 'object') return typeof formula === 'string' ? person.includes(formula) : formula;
  if ('not' in formula) return !holds(formula.not, person);
  return 'and' in formula ? formula.and.every((part) => holds(part, person)) : formula.or.some((part) => holds(part, person));
}

const subsets = (atoms: string[]): string[][] =>
  atoms.reduce<string[][]>((sets, atom) => sets.flatMap((set) => [set, [...set, atom]]), [[]]);
const isPossible = (person: string[]): boolean => person.includes('signed-in') || !GRANTS.some((atom) => person.includes(atom));
const PEOPLE = subsets(ATOMS).filter(isPossible);

function byTruthTable(before: Formula, after: Formula): string {
  const gains = PEOPLE.some((person) => holds(after, person) && !holds(before, person));
  const loses = PEOPLE.some((person) => holds(before, person) && !holds(after, person));
  if (gains === loses) return gains ? 'changed' : 'same';
  if (gains) return PEOPLE.every((person) => holds(after, person)) ? 'dropped' : 'broader';
  return PEOPLE.every((person) => holds(before, person)) ? 'invented' : 'narrower';
}

function deMorgan(formula: Formula): Formula {
  if (typeof formula !== 'object') return formula;
  if ('not' in formula) return { not: deMorgan(formula.not) };
  const negated = ('and' in formula ? formula.and : formula.or).map((part) => ({ not: deMorgan(part) })).reverse();
  return { not: 'and' in formula ? { or: negated } : { and: negated } };
}

describe('the classifier', () => {
  const gate = fc.oneof({ weight: 8, arbitrary: formulas(ATOMS) }, { weight: 1, arbitrary: fc.constant<Formula>(true) });

  test('agrees with a truth table', () => {
    fc.assert(
      fc.property(gate, gate, (a, b) => void expect(classify(a, b).relation).toBe(byTruthTable(a, b))),
      seeded(2000),
    );
  });

  test('gives witnesses that separate the gates', () => {
    fc.assert(
      fc.property(gate, gate, (a, b) => {
        const result = classify(a, b);
        const witnesses = 'witnesses' in result ? result.witnesses : [];
        expect(witnesses.length).toBe({ same: 0, changed: 2 }[result.relation as string] ?? 1);
        for (const { holds: person, admittedBy } of witnesses) {
          expect([isPossible(person), holds(a, person), holds(b, person)]).toEqual([
            true,
            admittedBy === 'reference',
            admittedBy === 'candidate',
          ]);
        }
      }),
      seeded(2000),
    );
  });

  test("sees no change in De Morgan's rewriting", () => {
    fc.assert(
      fc.property(gate, (a) => void expect(classify(a, deMorgan(a)).relation).toBe('same')),
      seeded(1000),
    );
  });

  test('lets someone through exactly when some state of the page does', () => {
    const states = ['condition:x', 'condition:y'];
    fc.assert(
      fc.property(formulas([...ATOMS, ...states]), (formula) => {
        fc.pre(ATOMS.some((atom) => JSON.stringify(formula).includes(atom)));
        const { gate: access } = accessOf(formula);
        for (const person of PEOPLE)
          expect(holds(access, person)).toBe(subsets(states).some((state) => holds(formula, [...person, ...state])));
      }),
      seeded(500),
    );
  });

  const many = Array.from({ length: 40 }, (_, index) => `permission:p${index}`);
  const pairs = (partner: (index: number) => number): Formula[] =>
    many.slice(0, 20).map((atom, index) => ({ and: [atom, many[partner(index)]!] }));

  test('decides gates of 40 atoms', () => {
    expect(classify({ or: many }, { or: many.slice(1) })).toEqual({
      relation: 'narrower',
      witnesses: [{ holds: ['permission:p0', 'signed-in'], admittedBy: 'reference' }],
    });
    expect(classify({ and: many }, { or: pairs((index) => 39 - index) }).relation).toBe('broader');
    expect(classify({ or: pairs((index) => 20 + index) }, deMorgan({ or: pairs((index) => 20 + index) })).relation).toBe('same');
  });

  test('gives up with a reason on 40 atoms in the worst order', () => {
    const tangled = (step: number): Formula => ({ and: [{ or: many }, { or: pairs((index) => 20 + ((index * step) % 20)) }] });
    expect(classify(tangled(3), tangled(7))).toEqual({ relation: 'undecided', reason: expect.any(String) });
  });
});

describe('in source', () => {
  const code = (formula: Formula): string => {
    if (typeof formula !== 'object') return `can('${String(formula).replace('permission', 'doc')}')`;
    if ('not' in formula) return `!${code(formula.not)}`;
    return `(${('and' in formula ? formula.and : formula.or).map(code).join('and' in formula ? ' && ' : ' || ')})`;
  };
  const gate = formulas(GRANTS.slice(0, 3));

  test('a gate moved to a parent or into a helper, and rewritten, changes nothing', async () => {
    await fc.assert(
      fc.asyncProperty(gate, gate, async (outer, inner) => {
        const reference = vueApp({ '/docs': `<h1>Title</h1><button v-if="${code(outer)} && ${code(inner)}">Publish</button>` });
        const candidate = reactApp(
          { '/docs': `{${code(deMorgan(outer))} && <section><Allowed><button>Publish</button></Allowed></section>}` },
          {
            'Allowed.jsx': `import { can } from './session';
          function refused() { if (${code(inner)}) return false; return true; }
          export const Allowed = ({ children }) => (refused() ? null : children);`,
          },
          { head: "import { Allowed } from './Allowed';" },
        );
        expect(outline(await compare(reference, candidate))).toEqual([]);
      }),
      seeded(30),
    );
  });
});
