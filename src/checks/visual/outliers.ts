import type { Both } from '../../model/finding';
import type { Region } from './probe';

export interface Paired extends Both<Region> {
  title: string;
}

interface Measure {
  change(pair: Paired): number;
  /** A change that is this close to the usual one never stands out. */
  least: number;
  words: [less: string, more: string];
}

const MEASURES: Measure[] = [
  {
    change: ({ reference, candidate }) => Math.log2(candidate.box.height / reference.box.height),
    least: 1,
    words: ['smaller', 'larger'],
  },
  {
    change: ({ reference, candidate }) => Math.log2(candidate.paint.contrast / reference.paint.contrast),
    least: 2,
    words: ['fainter', 'starker'],
  },
  {
    change: ({ reference, candidate }) => candidate.paint.lightness - reference.paint.lightness,
    least: 0.5,
    words: ['darker', 'lighter'],
  },
  {
    change: ({ reference, candidate }) => candidate.paint.colour - reference.paint.colour,
    least: 0.6,
    words: ['greyer', 'more colourful'],
  },
];

/** In units of the redesign's own scatter. */
const STANDS_OUT = 6;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;

export interface Outlier {
  pair: Paired;
  how: string;
  score: number;
}

/** The pairs that changed in a way that the rest did not, the most striking first. */
export function outliersAmong(pairs: Paired[]): Outlier[] {
  const outliers = MEASURES.flatMap(({ change, least, words }) => {
    const usual = median(pairs.map(change));
    const limit = Math.max(least, STANDS_OUT * median(pairs.map((pair) => Math.abs(change(pair) - usual))));
    return pairs.flatMap((pair) => {
      const excess = change(pair) - usual;
      // What stayed as it was while the rest changed has not changed more than the rest.
      const score = Math.min(Math.abs(excess) / limit, Math.abs(change(pair)) / least);
      return score > 1 ? { pair, how: words[change(pair) < 0 ? 0 : 1], score } : [];
    });
  });
  return outliers.sort((a, b) => b.score - a.score);
}
