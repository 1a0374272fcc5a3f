import { firstLine } from '../model/errors';
import { sha256 } from '../model/ids';
import type { Place } from '../model/inventory';
import type { Machine, Task } from './evaluate/machine';
import { addFacts, emptyFacts, type Facts, reachedItems } from './facts';

/** A task's own facts. `files` holds the hash of everything that it and the tasks around it had read. */
interface Entry {
  setting: string;
  files: Record<string, string>;
  facts: Facts;
  below: string[];
}

const keys = new WeakMap<Facts, string>();

function recall(machine: Machine, key: string): Facts | undefined {
  const { project } = machine;
  const entry = project.cache.get<Entry>(
    key,
    ({ setting, files }) =>
      setting === machine.setting && Object.entries(files).every(([file, hash]) => project.content(file).hash === hash),
  );
  if (!entry) return undefined;
  const facts = emptyFacts();
  addFacts(facts, entry.facts);
  for (const part of entry.below) {
    const inner = recall(machine, part);
    if (!inner) return undefined;
    addFacts(facts, inner);
  }
  return facts;
}

function filesOf(machine: Machine, task: Task | undefined): Record<string, string> {
  if (!task) return {};
  return {
    ...filesOf(machine, task.parent),
    ...Object.fromEntries([...task.files].map((file) => [file, machine.project.content(file).hash])),
  };
}

/**
 * Does a piece of work, unless nothing that it read last time has changed. `work` returns the facts of the tasks that it started.
 * A failure becomes a listed hole, so that one bad file never stops the run.
 */
export function runTask(machine: Machine, name: string, place: Place, work: () => Facts[], routes: string[] = []): Facts {
  const { started } = machine.task;
  started.set(name, (started.get(name) ?? 0) + 1);
  const key = sha256(`${machine.task.name} ${name} ${started.get(name)}`).slice(0, 16);
  let facts = recall(machine, key);
  if (!facts) {
    let below: Facts[] = [];
    const task = machine.inTask(() => {
      try {
        below = work();
      } catch (error) {
        for (const item of reachedItems(machine.facts)) item.routes = routes;
        machine.facts.unresolved.push({ ...place, reason: `This could not be read to the end: ${firstLine(error)}.`, routes });
      }
    }, key);
    const entry: Entry = {
      setting: machine.setting,
      files: filesOf(machine, task),
      facts: task.facts,
      below: below.flatMap((part) => keys.get(part) ?? []),
    };
    machine.project.cache.set(key, entry);
    facts = emptyFacts();
    for (const part of [task.facts, ...below]) addFacts(facts, part);
  }
  keys.set(facts, key);
  return facts;
}
