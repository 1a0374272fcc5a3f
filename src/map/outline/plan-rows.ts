// Matches the rows of a test plan with flows. A row with a word that no flow accounts for is not matched.
import { phraseOf } from '../../language/likeness';
import type { Flow, MapReport, PlanRow } from '../../model/map';
import { unique } from '../../text/collections';
import { listOf, quote } from '../../text/words';
import { isAbout } from '../explore/steering';
import type { PlannedCase } from '../test-plan';

const SYNONYMS: [string, RegExp][] = [
  ['refuse no', /\b(is |are )?(required|mandatory)\b|\brequires?\b/g],
  ['refuse', /\b(refus|reject|block|prevent)(e|es|ed|s)?\b|\b(can ?not|can.t|validates?|validation|errors?|fails?)\b/g],
  ['no', /\b(without|missing|empty|blank)\b/g],
  ['invalid', /\b(bad|malformed|wrong|incorrect)\b/g],
  ['edit', /\b(updat|renam|edit)(e|es|ed|ing|s)?\b/g],
  ['add', /\b(creat|add|invit)(es|ed|ing|s)\b/g],
  ['delete', /\b(delet|remov)(es|ed|ing)\b/g],
  ['sort', /\b(sort(s|ed|ing)|order(?= \w+ by\b))\b/g],
  ['page', /\b(paginat\w+|paging|next page)\b/g],
  ['switch', /\b(toggle|turn( o(n|ff))?|enable|disable)\b/g],
  ['narrow', /\bfilter(s|ed|ing)?\b/g],
];
const FILLER = new Set(
  phraseOf(
    'verify check test ensure that can should must be is are able successfully valid existing list table with and or in on off from ' +
      'through when then i it its one some record form then page up using',
  ).words,
);
const ACTOR =
  /^(verify |check |ensure |test )?(that )?(as )?(an? |the )?(?<person>[\w-]+),? (i )?(?=(can|cannot|should|must|is able)\b)/;
const ANYONE = /^(users?|i|we|you|one|it|system|app|application)$/;
const MARKUP = /<\/?[a-z][^>]*>|&nbsp;|[*`]/gi;
const ACTIONS = ['add', 'edit', 'delete', 'archive', 'restore', 'import', 'export'];

function conceptsOf(text: string): Set<string> {
  const plain = SYNONYMS.reduce((words, [concept, pattern]) => words.replace(pattern, ` ${concept} `), text.toLowerCase());
  return phraseOf(plain).words;
}

const essenceOf = (flow: Flow): string[] => [...conceptsOf(flow.name)].filter((word) => !FILLER.has(word) || flow.kind === word);

/** Every word that may be said of a flow. */
function vocabularyOf(flow: Flow): Set<string> {
  const steps = [...flow.arrange, ...flow.act].flatMap((step) =>
    'on' in step ? [step.on.label, step.do === 'choose' ? step.value : ''] : [],
  );
  // A form's other fields say nothing about the one that is refused.
  return conceptsOf([flow.name, flow.folder, flow.object, ...(flow.kind === 'refuse' ? ['create edit save'] : steps)].join(' '));
}

/** The row's words that the flow does not account for, or undefined when the flow does something else. */
function leftBy(flow: Flow, words: string[], area: Set<string>): string[] | undefined {
  const [verb = '', ...rest] = essenceOf(flow);
  const said = (word: string): boolean => words.includes(word) || area.has(word);
  const object = [...conceptsOf(flow.object)].filter((word) => rest.includes(word));
  const isSameOperation = words.includes(verb) && words.includes('refuse') === (flow.kind === 'refuse');
  const vocabulary = vocabularyOf(flow);
  return isSameOperation && object.every(said) ? words.filter((word) => !vocabulary.has(word) && !FILLER.has(word)) : undefined;
}

function rank(flows: Flow[], words: string[], area: Set<string>): { flow: Flow; left: string[] }[] {
  const unsaid = (flow: Flow): number => essenceOf(flow).filter((word) => !words.includes(word)).length;
  return flows
    .flatMap((flow) => [leftBy(flow, words, area)].flatMap((left) => (left ? [{ flow, left }] : [])))
    .sort((a, b) => a.left.length - b.left.length || unsaid(a.flow) - unsaid(b.flow));
}

const isLive = ({ status, missing }: Flow): boolean => status !== 'rejected' && missing === undefined;

/** Why a flow says nothing of the person that a row names. A map that was made with no login knows of no people. */
function doubtAbout(person: string, flow: Flow, logins: string[]): string | undefined {
  if (ANYONE.test(person) || logins.length === 0) return undefined;
  const word = person.replace(/s$/, '');
  const theirs = logins.filter((login) =>
    [login, ...login.split(/[^\p{L}]+/u)].some((part) => part.toLowerCase().replace(/s$/, '') === word),
  );
  if (theirs.length === 0)
    return `The map was made as ${listOf(logins.map(quote))}, and nothing says what ${quote(person)} can do. Map with a login of that name.`;
  return theirs.some((login) => flow.who.includes(login))
    ? undefined
    : `${quote(flow.name)} is not offered to ${listOf(theirs.map(quote))}.`;
}

function reasonFor(
  { title, area }: PlannedCase,
  words: string[],
  map: Pick<MapReport, 'flows' | 'dropped' | 'pages' | 'ended'>,
): string {
  if (title === '') return 'The row has no title.';
  const [nearest] = rank(map.flows, words, conceptsOf(area));
  const spelled = (word: string): string =>
    quote(title.split(/[^\p{L}\p{N}]+/u).find((each) => conceptsOf(each).has(word)) ?? word);
  if (nearest?.left.length === 0 && isLive(nearest.flow))
    return `The nearest flow, ${quote(nearest.flow.name)}, is about a field, and not about who may do this.`;
  if (nearest?.left.length === 0) {
    const { name, missing, reason } = nearest.flow;
    return missing === undefined ? `${quote(name)} was rejected: ${reason}` : `${quote(name)} no longer exists: ${missing}`;
  }
  const dropped = map.dropped.find(({ name }) => words.every((word) => FILLER.has(word) || conceptsOf(name).has(word)));
  if (dropped) return `${quote(dropped.name)} did not replay: ${dropped.reason}`;
  const unfinished = map.ended === 'complete' ? '' : ' The map is unfinished.';
  if (nearest)
    return `The nearest flow, ${quote(nearest.flow.name)}, has nothing about ${listOf(nearest.left.map(spelled))}.${unfinished}`;
  const page = map.pages.find(({ route, title: name }) =>
    words.some((word) => word.length > 3 && !FILLER.has(word) && isAbout(word, `${route} ${name}`)),
  );
  if (!page) return `No page or flow that was found has these words.${unfinished}`;
  return `${page.kind === 'content' ? `No flow on ${page.route} does this` : `${page.route} is of the kind ${page.kind}`}.${unfinished}`;
}

export function matchRows(
  cases: readonly PlannedCase[],
  map: Pick<MapReport, 'flows' | 'dropped' | 'pages' | 'ended'>,
): PlanRow[] {
  const live = map.flows.filter(isLive);
  const logins = unique([...map.flows, ...map.pages].flatMap(({ who }) => who)).filter(Boolean);
  return cases.map((planned) => {
    const { line, id, title } = planned;
    const sentence = title.replace(MARKUP, '').trim().toLowerCase();
    const person = ACTOR.exec(sentence)?.groups?.person;
    const words = [...conceptsOf(sentence.replace(ACTOR, ''))];
    // "A viewer cannot add an order" is about rights, and no refusal of a field shows that.
    const fits = (flow: Flow): boolean =>
      person === undefined ||
      flow.kind !== 'refuse' ||
      essenceOf(flow).some((word) => words.includes(word) && !conceptsOf(`refuse ${flow.object}`).has(word));
    const flowFor = (wanted: string[]): Flow | undefined =>
      rank(live, wanted, conceptsOf(planned.area)).find(({ flow, left }) => left.length === 0 && fits(flow))?.flow;
    // "Create and delete a note" may be one flow, or one for each.
    const actions = words.filter((word) => ACTIONS.includes(word));
    const whole = flowFor(words);
    const parts =
      whole || actions.length < 2
        ? [whole]
        : actions.map((action) => flowFor(words.filter((word) => word === action || !actions.includes(word))));
    const flows = parts.flatMap((flow) => flow?.id ?? []);
    const reason =
      flows.length < parts.length
        ? reasonFor(planned, words, map)
        : parts.map((flow) => flow && person && doubtAbout(person, flow, logins)).find(Boolean);
    return reason ? { line, id, title, outcome: 'not-found', flows: [], reason } : { line, id, title, outcome: 'matched', flows };
  });
}
