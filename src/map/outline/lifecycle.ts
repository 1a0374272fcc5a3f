// With --write: joins the operations that create, edit and remove one kind of record into a flow on a record of its own.
import type { Expectation, Step } from '../../model/map';
import { OWN_MARK } from '../../model/marks';
import { groupBy } from '../../text/collections';
import { listOf } from '../../text/words';
import type { MapEvent, Operation } from '../events';
import { hasVerb, withArticle } from '../nouns';
import { formScope, partsOfRequest } from '../play/requests';
import { byMerit, candidateOf, type Candidate } from './candidate';

export interface Lifecycle {
  flow: Candidate & { creates: string };
  /** The steps that list the marked record, and then those that remove it. */
  finding: Step[];
  removal: Step[];
  /** Not being listed proves that it is gone. */
  listsAll: boolean;
}

interface Writing {
  operation: Operation;
  flow: Candidate;
  request: string;
}

const EDITED = `${OWN_MARK}2`;

const isInRow = (step: Step | undefined): boolean => step !== undefined && 'on' in step && step.on.row !== undefined;

function onOwnRecord(steps: readonly Step[], { form }: Pick<Operation, 'form'>, mark: string): Step[] {
  return steps.map((step) => {
    if (!('on' in step)) return step;
    if (step.on.row) return { ...step, on: { ...step.on, row: { ...step.on.row, text: OWN_MARK } } };
    if (step.do !== 'type') return step;
    const isEmail = form?.bearers.emails.includes(step.on.key);
    return { ...step, value: step.on.key === form?.bearers.text ? mark : isEmail ? `${mark}@example.com` : step.value };
  });
}

const ending = (steps: Step[], expected: Expectation): Step[] =>
  steps.map((step, at) => (at === steps.length - 1 ? { ...step, expect: [expected] } : step));

function lifecycleOf(
  create: Writing,
  writes: Writing[],
  operations: readonly Operation[],
  events: readonly MapEvent[],
): Lifecycle | undefined {
  const scope = formScope(create.request);
  const isOwnKind = ({ request, operation }: Writing): boolean =>
    operation.login === create.operation.login &&
    operation.arrange.length === 1 &&
    /^(\/:id(\/[^/]+)?)?$/.test(partsOfRequest(request).route.replace(scope, ''));
  const removals = writes.filter((each) => isOwnKind(each) && isInRow(each.operation.act[0]));
  const remove =
    removals.find(({ flow }) => flow.kind === 'delete') ??
    removals.find(({ operation }) => hasVerb(operation.control.label, 'archive'));
  if (!remove) return undefined;

  const list = remove.operation.page;
  const onList = (is: string): Operation | undefined => operations.find(({ page, effect }) => page === list && effect.is === is);
  const search = onList('search')?.act.map((step) => (step.do === 'type' ? { ...step, value: OWN_MARK } : step)) ?? [];
  const finding = [...remove.operation.arrange, ...search];
  const wayTo = ({ page, act }: Operation): Step[] | undefined => {
    if (page === list) return isInRow(act[0]) ? [] : undefined;
    return events.flatMap((link) =>
      link.type === 'link' && link.from === list && link.to === page && link.step && isInRow(link.step) ? [[link.step]] : [],
    )[0];
  };
  const edit = writes.find(
    (each) => isOwnKind(each) && each.flow.kind === 'edit' && each.operation.form?.bearers.text && wayTo(each.operation),
  );
  const saved = ({ operation, request }: Writing, mark: string, way: Step[] = []): Step[] =>
    ending(onOwnRecord([...way, ...operation.act], operation, mark), { that: 'saves', request });
  const listed = (text: string): Step[] => ending(finding, { that: 'shows', text });
  const removal = saved(remove, OWN_MARK);

  const verbs = [create, edit, remove]
    .flatMap((each) => each?.flow.name.split(' ', 1) ?? [])
    .map((verb, at) => (at === 0 ? verb : verb.toLowerCase()));
  const identity = { key: `lifecycle ${scope}`, scope: `lifecycle ${scope}`, anchors: [], label: create.flow.object };
  const flow = {
    ...create.flow,
    ...{
      name: `${listOf(verbs)} ${withArticle(create.flow.object)}`,
      kind: 'lifecycle' as const,
      identity,
      creates: create.request,
    },
    act: [
      ...saved(create, OWN_MARK),
      ...listed(OWN_MARK),
      ...(edit ? [...saved(edit, EDITED, wayTo(edit.operation)), ...listed(EDITED)] : []),
      ...removal,
      ...finding,
    ],
    assert: [{ that: 'hides' as const, text: OWN_MARK }],
  };
  return { flow, finding, removal, listsAll: search.length > 0 || !onList('page') };
}

const writesAmong = (operations: readonly Operation[]): Writing[] =>
  operations
    .flatMap((operation): Writing[] =>
      operation.effect.is === 'write' ? [{ operation, flow: candidateOf(operation), request: operation.effect.request }] : [],
    )
    .sort((a, b) => byMerit(a.flow, b.flow));

/** With a reset: a flow for each write that no lifecycle makes, which sends it on the seeded data and sees the server take it. */
export function savedFlowsOf(operations: readonly Operation[], lifecycles: readonly Lifecycle[]): Lifecycle['flow'][] {
  const made = lifecycles
    .flatMap(({ flow }) => flow.act)
    .flatMap(({ expect = [] }) => expect.flatMap((each) => (each.that === 'saves' ? each.request : [])));
  const others = writesAmong(operations).filter(({ request }) => !made.includes(request));
  return [...groupBy(others, ({ request }) => request).values()].map(([{ operation, flow, request }]) => ({
    ...flow,
    name: `${flow.name}, and have it saved`,
    kind: 'lifecycle',
    identity: { key: `saved ${request}`, scope: `saved ${request}`, anchors: [], label: flow.object },
    creates: request,
    // Its values are marked, so that they differ from those of every seeded record.
    act: operation.act.map((step) =>
      'on' in step && step.on.row ? step : (onOwnRecord([step], operation, OWN_MARK)[0] ?? step),
    ),
    assert: [{ that: 'saves', request }],
  }));
}

/** A record is created only where a way to remove it is known. `left` names the others. */
export function lifecyclesOf(
  operations: readonly Operation[],
  events: readonly MapEvent[],
): { lifecycles: Lifecycle[]; left: string[] } {
  const writes = writesAmong(operations);
  const creations = groupBy(
    writes.filter(({ flow }) => flow.kind === 'create'),
    ({ request }) => request,
  );
  const [lifecycles, left]: [Lifecycle[], string[]] = [[], []];
  for (const [create] of creations.values()) {
    const canMark = create.operation.form?.bearers.text !== undefined && partsOfRequest(create.request).operation === undefined;
    const lifecycle = canMark ? lifecycleOf(create, writes, operations, events) : undefined;
    if (lifecycle) lifecycles.push(lifecycle);
    else
      left.push(
        `"${create.flow.name}" stayed held: ${canMark ? 'no row offers to delete or archive such a record' : 'its record could not be marked and told from others'}.`,
      );
  }
  return { lifecycles, left };
}
