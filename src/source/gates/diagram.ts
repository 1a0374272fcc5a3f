import { and, type Formula, not, or } from './formula';

export class TooComplex extends Error {}

const MOST_STEPS = 100_000;
const FALSE = 0;
const TRUE = 1;

interface Decision {
  level: number;
  low: number;
  high: number;
}
const LEAF: Decision = { level: Infinity, low: FALSE, high: FALSE };

/** A reduced ordered binary decision diagram. Equivalent formulas get the same node number. */
export class Diagram {
  private readonly nodes: Decision[] = [LEAF, LEAF];
  private readonly unique = new Map<string, number>();
  private readonly computed = new Map<string, number>();
  private readonly built = new Map<Formula, number>();
  private readonly atoms: string[] = [];

  of(formula: Formula): number {
    if (typeof formula === 'boolean') return formula ? TRUE : FALSE;
    const known = this.built.get(formula) ?? this.build(formula);
    this.built.set(formula, known);
    return known;
  }

  /** True wherever some value of the chosen atoms makes it true. */
  forget(root: number, chosen: (atom: string) => boolean, done = new Map<number, number>()): number {
    if (root <= TRUE) return root;
    const known = done.get(root);
    if (known !== undefined) return known;
    const { level, low, high } = this.at(root);
    const [without, holding] = [this.forget(low, chosen, done), this.forget(high, chosen, done)];
    const result = chosen(this.atom(level)) ? this.ite(without, TRUE, holding) : this.node(level, without, holding);
    done.set(root, result);
    return result;
  }

  /** The fewest true atoms that satisfy it, or null when nothing does. */
  smallestModel(root: number, done = new Map<number, string[] | null>()): string[] | null {
    if (root <= TRUE) return root === TRUE ? [] : null;
    const known = done.get(root);
    if (known !== undefined) return known;
    const { level, low, high } = this.at(root);
    const [without, holding] = [this.smallestModel(low, done), this.smallestModel(high, done)];
    const best = holding && (!without || holding.length + 1 < without.length) ? [this.atom(level), ...holding] : without;
    done.set(root, best);
    return best;
  }

  toFormula(root: number, budget = { left: 2000 }): Formula {
    if (root <= TRUE) return root === TRUE;
    if (budget.left-- < 0) throw new TooComplex();
    const { level, low, high } = this.at(root);
    const atom = this.atom(level);
    // Where one branch implies the other, the atom needs naming only once.
    if (this.ite(low, high, TRUE) === TRUE) {
      return flat(
        'or',
        flat('and', atom, this.toFormula(this.given(high, this.negate(low)), budget)),
        this.toFormula(low, budget),
      );
    }
    const [without, holding] = [this.toFormula(low, budget), this.toFormula(high, budget)];
    if (this.ite(high, low, TRUE) === TRUE) return flat('or', flat('and', not(atom), without), holding);
    return flat('or', flat('and', atom, holding), flat('and', not(atom), without));
  }

  /** A smaller diagram that agrees with `root` wherever `care` holds. */
  given(root: number, care: number): number {
    if (root <= TRUE || care <= TRUE) return root;
    return this.remember(`${root}|${care}`, () => {
      const [node, limit] = [this.at(root), this.at(care)];
      if (limit.level < node.level) return this.given(root, this.ite(limit.low, TRUE, limit.high));
      const [careLow, careHigh] = this.branches(care, node.level);
      if (careLow === FALSE) return this.given(node.high, careHigh);
      if (careHigh === FALSE) return this.given(node.low, careLow);
      return this.node(node.level, this.given(node.low, careLow), this.given(node.high, careHigh));
    });
  }

  private build(formula: Exclude<Formula, boolean>): number {
    if (typeof formula === 'string') return this.node(this.atoms.push(formula) - 1, FALSE, TRUE);
    if ('not' in formula) return this.negate(this.of(formula.not));
    if ('and' in formula) return formula.and.reduce<number>((all, part) => this.ite(all, this.of(part), FALSE), TRUE);
    return formula.or.reduce<number>((any, part) => this.ite(any, TRUE, this.of(part)), FALSE);
  }

  private negate(root: number): number {
    return this.ite(root, FALSE, TRUE);
  }

  private ite(test: number, yes: number, no: number): number {
    if (test <= TRUE) return test === TRUE ? yes : no;
    if (yes === no) return yes;
    if (yes === TRUE && no === FALSE) return test;
    return this.remember(`${test},${yes},${no}`, () => {
      const level = Math.min(this.at(test).level, this.at(yes).level, this.at(no).level);
      const [t, y, n] = [this.branches(test, level), this.branches(yes, level), this.branches(no, level)];
      return this.node(level, this.ite(t[0], y[0], n[0]), this.ite(t[1], y[1], n[1]));
    });
  }

  private remember(key: string, compute: () => number): number {
    const known = this.computed.get(key);
    if (known !== undefined) return known;
    if (this.computed.size > MOST_STEPS) throw new TooComplex();
    const result = compute();
    this.computed.set(key, result);
    return result;
  }

  private branches(root: number, level: number): [number, number] {
    const node = this.at(root);
    return node.level === level ? [node.low, node.high] : [root, root];
  }

  private node(level: number, low: number, high: number): number {
    if (low === high) return low;
    const key = `${level},${low},${high}`;
    const id = this.unique.get(key) ?? this.nodes.push({ level, low, high }) - 1;
    this.unique.set(key, id);
    return id;
  }

  private at(root: number): Decision {
    return this.nodes[root] ?? LEAF;
  }

  private atom(level: number): string {
    return this.atoms[level] ?? '';
  }
}

function flat(operator: 'and' | 'or', ...parts: Formula[]): Formula {
  if (operator === 'and') return and(...parts.flatMap((part) => (typeof part === 'object' && 'and' in part ? part.and : [part])));
  return or(...parts.flatMap((part) => (typeof part === 'object' && 'or' in part ? part.or : [part])));
}
