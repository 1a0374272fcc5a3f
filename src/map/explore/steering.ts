// What a person, an agent or a test plan wants explored first, or not at all.
import { singular } from '../nouns';

export type Order = { do: 'focus' | 'skip' | 'include'; topic: string } | { do: 'status' | 'stop' };

export const ORDERS = 'focus on TOPIC, skip TOPIC, include TOPIC, status or stop';

const FORMS: [Order['do'], RegExp][] = [
  ['stop', /^(?:stop|quit|finish|enough)$/],
  ['status', /^(?:status|progress)$/],
  ['focus', /^(?:focus|concentrate|prioriti[sz]e)(?: on)? (.+)$/],
  ['skip', /^(?:skip|ignore|avoid|leave out) (.+)$/],
  ['include', /^(?:include|unskip) (.+)$/],
];
const FILLER = /^(the|a|an|all|page|section|area|screen|first|now|for|please)$/;

const stemsOf = (text: string): string[] =>
  (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).map(singular);

export function orderIn(line: string): Order | undefined {
  const said = line
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^please |[.!]+$/g, '');
  for (const [verb, form] of FORMS) {
    const [whole, topic] = form.exec(said) ?? [];
    if (whole === undefined) continue;
    if (verb === 'stop' || verb === 'status') return { do: verb };
    if (topic !== undefined && stemsOf(topic).length > 0) return { do: verb, topic };
  }
  return undefined;
}

/** "admin" is about "Administration", and "billing" about `/billing/invoices`. */
export function isAbout(topic: string, text: string): boolean {
  const words = stemsOf(text);
  const telling = stemsOf(topic).filter((stem) => !FILLER.test(stem));
  const has = (stem: string): boolean => words.some((word) => (stem.length < 4 ? word === stem : word.startsWith(stem)));
  return (telling.length > 0 ? telling : stemsOf(topic)).every(has);
}

export class Steering {
  constructor(
    readonly topics: { focus: string[]; skip: string[] } = { focus: [], skip: [] },
    /** The words of a test plan's rows. What they name comes after what is in focus. */
    private readonly planned: readonly string[] = [],
  ) {}

  follow(verb: 'focus' | 'skip' | 'include', topic: string): void {
    const others = (topics: string[]): string[] => topics.filter((each) => !(isAbout(topic, each) && isAbout(each, topic)));
    Object.assign(this.topics, { focus: others(this.topics.focus), skip: others(this.topics.skip) });
    if (verb !== 'include') this.topics[verb].push(topic);
  }

  skips(text: string): string | undefined {
    return this.topics.skip.find((topic) => isAbout(topic, text));
  }

  /** Higher for what was asked for later. */
  urgency(text: string): number {
    const focused = this.topics.focus.findLastIndex((topic) => isAbout(topic, text));
    if (focused >= 0) return focused + 2;
    return stemsOf(text).some((stem) => stem.length > 3 && this.planned.some((row) => isAbout(stem, row))) ? 1 : 0;
  }
}
