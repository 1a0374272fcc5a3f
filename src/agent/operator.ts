import { setTimeout as pause } from 'node:timers/promises';
import { quote } from '../text/words';
import type { Driver } from '../driver/driver';
import { takesText } from '../match/forms';
import { named, takeStep } from '../driver/steps/journey';
import { titleOf } from '../match/subjects';
import { vetLink } from '../explore/vetting';
import { riskOfPath } from '../network/writes/links';
import { effectOf } from '../checks/behaviour/effect';
import type { Condition, Fault } from '../model/condition';
import type { JourneyStep } from '../model/journey';
import type { Subject } from '../model/observation';
import { PageList } from './page-list';
import type { ToolCall } from './tools';

/** What a model says. None of it counts until the referee has seen it too. */
export interface Claims {
  steps: JourneyStep[];
  findings: { summary: string; fault: Fault | 'other'; steps: JourneyStep[] }[];
  end?: { reached: boolean; summary: string; conditions: Condition[] };
}

export interface ToolResult {
  /** In our words. */
  error?: string;
  /** In the app's. */
  lines?: string[];
  jpeg?: Buffer;
}

class Refused extends Error {}

const WAIT_MS = 2000;

/** Carries out a model's tool calls on one page, and keeps each that did something as a step of a journey. */
export class Operator {
  readonly claims: Claims = { steps: [], findings: [] };
  readonly list = new PageList();

  constructor(readonly driver: Driver) {}

  async use(call: ToolCall): Promise<ToolResult> {
    try {
      return await this.carryOut(call);
    } catch (error) {
      if (error instanceof Refused) return { error: error.message };
      throw error;
    }
  }

  private async carryOut({ name, input }: ToolCall): Promise<ToolResult> {
    const { driver, list, claims } = this;
    switch (name) {
      case 'navigate':
        return this.take({ open: await this.discovered(input.path) });
      case 'click':
        await this.vet(input.ref);
        return this.take({ press: this.nameOf(input.ref, (subject) => !takesText(subject), 'type'), row: input.row });
      case 'type':
        return this.take({ type: input.text, into: this.nameOf(input.ref, takesText, 'click or select'), row: input.row });
      case 'select':
        return this.take({
          choose: input.option,
          in: this.nameOf(input.ref, ({ chooses }) => chooses === true, 'click or type'),
          row: input.row,
        });
      case 'press':
        return this.take({ key: input.key });
      case 'scroll':
        return this.take({ scroll: input.direction });
      case 'wait':
        await pause(WAIT_MS);
        return { lines: list.changes(await driver.look(await driver.tab.settle())) };
      case 'read_page':
        return {
          lines: input.find ? list.whole(driver.view, input.find) : list.changes(driver.view),
          jpeg: input.screenshot ? await driver.tab.glimpse() : undefined,
        };
      case 'note_finding':
        claims.findings.push({ ...input, steps: [...claims.steps] });
        return {};
      case 'finish':
        claims.end = { ...input, conditions: input.conditions.map((condition) => this.withNames(condition)) };
        return {};
    }
  }

  private async take(given: JourneyStep): Promise<ToolResult> {
    const { driver, list, claims } = this;
    const step: JourneyStep = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
    const before = driver.view;
    const { hitch, view, target } = await takeStep(driver, step, claims.steps.length);
    if (hitch) return { error: 'That could not be done.', lines: [hitch.reason, ...list.changes(view)] };
    claims.steps.push(step);
    const { reads, writes } = effectOf(before, view, target);
    const requests = [...reads, ...writes]
      .slice(-4)
      .map(
        ({ method, path, outcome, status }) => `request: ${method} ${path} ${outcome === 'held' ? outcome : (status ?? outcome)}`,
      );
    const errors = writes.length > 0 ? [] : view.console.filter(({ level }) => level === 'error').slice(0, 2);
    const outputs = [
      ...view.downloads.map((file) => `download: ${file.name}`),
      ...view.outputs,
      ...view.prompts.map(({ text }) => `agreed to: ${text}`),
    ];
    return {
      lines: [...requests, ...errors.map(({ text }) => `console: ${text.slice(0, 140)}`), ...outputs, ...list.changes(view)],
    };
  }

  private async discovered(given: string): Promise<string> {
    const { address, app } = this.driver.tab;
    const path = address.pathOf(given);
    const way = this.list.discovered.get(path);
    if (!way) throw new Refused('Only a path that this app has shown a link to can be loaded.');
    if (way.link ? await vetLink(app, way.from, way.link) : riskOfPath(path, app))
      throw new Refused('Loading that path may change data or end the session.');
    return path;
  }

  /** The driver refuses a link once it is known to change data. */
  private async vet(ref: string): Promise<void> {
    const { subjects, tab, view } = this.driver;
    const link = subjects.find(({ key }) => key === this.list.keyOf(ref));
    if (link) await vetLink(tab.app, view.landed, link);
  }

  /** The words by which a journey finds this control again: its label where that is its own, and else its key. */
  private nameOf(ref: string, fits: (subject: Subject) => boolean, instead: string): string {
    const key = this.list.keyOf(ref);
    if (key === undefined)
      throw new Refused(
        `${quote(ref.slice(0, 60))} is no ref. Give one from the list, such as e1. Selectors and names do not work.`,
      );
    const { subjects } = this.driver;
    const subject = subjects.find((each) => each.key === key);
    if (!subject) throw new Refused(`${ref} is no longer on the page.`);
    if (!fits(subject)) throw new Refused(`${ref} is a ${titleOf(subject).split(' ', 1)[0]}. Use ${instead}.`);
    return subject.label.trim() !== '' && named(subjects.filter(fits), subject.label) === subject ? subject.label : key;
  }

  private withNames(condition: Condition): Condition {
    const { control, field } = condition;
    const keyOf = (ref: string): string => this.list.keyOf(ref) ?? ref;
    return { ...condition, ...(control && { control: keyOf(control) }), ...(field && { field: keyOf(field) }) };
  }
}
