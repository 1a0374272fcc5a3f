import { republishMap } from '../../reporters/map';
import { outlineOf } from '../../reporters/map/terminal';
import { ParityError } from '../model/errors';
import { didYouMean } from '../text/nearest';
import { matchesPattern } from '../model/route-patterns';
import { count } from '../text/words';
import { findConfig, loadConfig } from '../config/load';
import { emitSpecs } from '../map/emit';
import { changeFlows, flowsFile, foldersOf, readFlows, readWorld } from '../map/files';
import { joinPlan } from '../map/journeys';
import { moved } from '../map/outline/reconcile';
import { readPlan } from '../plan/plan-files';
import type { Flow, FlowStatus } from '../model/map';
import { writeSpecs } from '../playwright/spec-files';
import { EXIT, show } from './output';

const MOVES: Record<string, FlowStatus> = { publish: 'published', reject: 'rejected', draft: 'draft' };
const ACTIONS = ['list', ...Object.keys(MOVES), 'journeys'];

interface FlowsFlags {
  config?: string;
  out?: string;
  reason?: string;
  json?: boolean;
}

function chosen(all: readonly Flow[], patterns: readonly string[]): Flow[] {
  const ids = all.map(({ id }) => id);
  const unknown = patterns.find((pattern) => !ids.some((id) => matchesPattern([pattern], id)));
  if (unknown !== undefined)
    throw new ParityError(
      `There is no flow "${unknown}".${didYouMean(unknown, ids)}`,
      '"parity flows" lists them. Nothing was changed.',
    );
  return all.filter(({ id }) => patterns.length === 0 || matchesPattern(patterns, id));
}

async function addJourneys(flows: Flow[], { config: file, json }: FlowsFlags): Promise<number> {
  const config = await loadConfig(file);
  const published = flows.filter(({ status }) => status === 'published');
  if (published.length === 0)
    throw new ParityError('None of these flows is published.', 'Publish one with "parity flows publish ID".');
  readPlan(config);
  const journeys = joinPlan(config, published);
  writeSpecs(config, readPlan(config).units);
  const lines = journeys.map((each) =>
    'unit' in each ? `${each.id} is a journey of ${each.unit}.` : `${each.id} was left out: ${each.reason}.`,
  );
  show(lines, { schemaVersion: 1, journeys }, json);
  return journeys.every((each) => 'unit' in each) ? EXIT.ready : EXIT.notReady;
}

export async function flows(action: string, patterns: string[], flags: FlowsFlags): Promise<number> {
  if (!ACTIONS.includes(action))
    throw new ParityError(
      `"${action}" is nothing to do with flows.${didYouMean(action, ACTIONS)}`,
      `Give one of ${ACTIONS.join(', ')}.`,
    );
  const hasConfig = (flags.config ?? findConfig()) !== undefined;
  const folders = foldersOf(hasConfig ? await loadConfig(flags.config) : { planDir: 'parity', outDir: '.parity' }, flags.out);
  const stored = readFlows(folders);
  if (!stored)
    throw new ParityError(
      `There is no ${flowsFile(folders)}.`,
      'Run "parity map URL" first, or give the --out that it was given.',
    );
  const named = chosen(stored.flows, patterns);
  if (action === 'journeys') return addJourneys(named, flags);
  const status = MOVES[action];
  if (status === undefined) return (show(outlineOf(named), { schemaVersion: 1, flows: named }, flags.json), EXIT.ready);

  const reason = flags.reason?.trim() || undefined;
  if (patterns.length === 0)
    throw new ParityError(`No flow is named to ${action}.`, 'Give its id, in which * is any text. "parity flows" lists them.');
  if ((status === 'rejected') !== (reason !== undefined))
    throw new ParityError(
      reason ? 'Only a rejection takes a reason.' : 'A rejection needs a reason.',
      reason ? 'Leave out --reason.' : 'Give --reason TEXT.',
    );
  // A pattern does not undo a rejection. Its id does.
  const isMeant = ({ id, status: old }: Flow): boolean =>
    old === 'rejected' ? patterns.includes(id) : matchesPattern(patterns, id);
  const ids = named.filter(isMeant).map(({ id }) => id);
  const world = readWorld(folders);
  const now = await changeFlows(folders, (file = stored) => ({
    ...file,
    flows: file.flows.map((flow) => (ids.includes(flow.id) ? moved(flow, status, new Date().toISOString(), reason) : flow)),
  }));
  emitSpecs(folders.kept, now.flows, world);
  republishMap(now.flows, folders.run);
  const changed = now.flows.filter(({ id }) => ids.includes(id));
  show(
    [...outlineOf(changed), `${count(changed.length, 'flow is', 'flows are')} now ${status === 'draft' ? 'in draft' : status}.`],
    { schemaVersion: 1, flows: changed },
    flags.json,
  );
  return EXIT.ready;
}
