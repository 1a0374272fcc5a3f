// Published flows as journeys of a migration plan, where both apps are asked the same.
import { isMap } from 'yaml';
import type { ParityConfig } from '../model/config';
import { journeySchema, type JourneyStep } from '../model/journey';
import type { Flow, Step } from '../model/map';
import { entriesOf } from '../model/plan-entries';
import { routeShape } from '../model/route-patterns';
import { readPlanFiles } from '../plan/plan-files';
import { mapAt, setKey } from '../plan/yaml-edits';
import { writeIfChanged } from '../system/files';
import { yamlText } from '../system/yaml';

function journeyStepOf(step: Step): JourneyStep {
  if (step.do === 'open') return { open: step.path };
  if (step.do === 'key') return { key: step.value };
  const { label, key, row } = step.on;
  const name = label === '' || key.includes('~') ? key : label;
  if (step.do === 'type') return { type: step.value, into: name, ...(row && { row: row.text }) };
  return { ...(step.do === 'choose' ? { choose: step.value, in: name } : { [step.do]: name }), ...(row && { row: row.text }) };
}

type Joined = { id: string; unit: string } | { id: string; reason: string };

/** Each goes to the unit of its page. Comments and other journeys stay as they are. */
export function joinPlan(config: ParityConfig, flows: readonly Flow[]): Joined[] {
  const files = readPlanFiles(config);
  const units = files.flatMap((file) => entriesOf([file.value]).map((placed) => ({ ...placed, file })));
  const touched = new Set<(typeof files)[number]>();
  const joined = flows.map((flow): Joined => {
    const { id, name, page, arrange, act } = flow;
    const unit = units.find(
      ({ entry }) =>
        routeShape(entry.reference.route) === page && !entry.reference.tabs && entry.gone === undefined && entry.id !== 'shell',
    );
    const node = unit?.file.document.getIn(unit.at, true);
    if (flow.missing !== undefined) return { id, reason: 'the app no longer has it' };
    if (flow.creates !== undefined) return { id, reason: 'it needs its writes to get through, and those of a journey are held' };
    if (flow.login === '' && (config.login || config.logins.length > 0))
      return { id, reason: 'it runs signed out, and a journey does not' };
    if (!unit || !isMap(node)) return { id, reason: `the plan has no unit for ${page}` };
    const [open, ...steps] = [...arrange, ...act];
    // The unit may show another record than the flow's, which has other rows.
    const isElsewhere = open?.do === 'open' && page.includes(':id') && open.path !== unit.entry.reference.path;
    const journey = journeySchema.safeParse({
      title: name,
      steps: [...(isElsewhere ? [open] : []), ...steps].map(journeyStepOf),
    });
    // A journey can choose an option, and cannot take the choice back.
    const chosen = act.flatMap((step) => (step.do === 'choose' ? step.on.key : []));
    if (!journey.success || new Set(chosen).size < chosen.length)
      return { id, reason: 'one of its steps has no counterpart in a journey' };
    setKey(unit.file.document, mapAt(unit.file.document, node, 'journeys'), id, journey.data);
    touched.add(unit.file);
    return { id, unit: unit.entry.id };
  });
  for (const { file, document, text } of touched) writeIfChanged(file, yamlText(document, text));
  return joined;
}
