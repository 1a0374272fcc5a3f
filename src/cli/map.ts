import { rmSync } from 'node:fs';
import path from 'node:path';
import { publishMap } from '../../reporters/map';
import { summaryOf } from '../../reporters/map/terminal';
import { plain } from '../../reporters/terminal';
import { Budget } from '../agent/budget';
import { ModelClient } from '../agent/client';
import { findConfig, loadConfig } from '../config/load';
import { asksModel, withBudget } from '../config/model-key';
import { launchBrowser } from '../driver/tab/launch';
import { backEndOf } from '../environment/reset/back-end';
import { emitConfig, emitSpecs } from '../map/emit';
import { foldersOf, writeWorld } from '../map/files';
import { configOf, loginNames, mappedAppOf, type MapSettings } from '../map/mapped-app';
import { Mapping } from '../map/mapping';
import { matchRows } from '../map/outline/plan-rows';
import { readProgress } from '../map/progress';
import { readTestPlan } from '../map/test-plan';
import type { MapReport } from '../model/map';
import { newRunId } from '../runner/run-stamp';
import { hideUrlCredentials } from '../secrets/url-credentials';
import { optionsOf, type UrlFlags } from './by-url';
import { listen } from './map-conversation';
import { EXIT, print, say, show } from './output';

interface MapFlags extends Omit<UrlFlags, 'login'> {
  login?: string[];
  config?: string;
  out?: string;
  write?: boolean;
  reset?: string;
  disposable?: string[];
  plan?: string;
  focus?: string[];
  skip?: string[];
  safePage?: string[];
  resume?: boolean;
  minutes: number;
  workers: number;
  model?: boolean;
  tokenBudget?: number;
}

export async function map(url: string, flags: MapFlags): Promise<number> {
  const {
    login: logins,
    storageState,
    attach,
    ignore,
    neverTouch,
    read,
    timeout,
    json,
    minutes,
    workers,
    reset,
    disposable,
  } = flags;
  const write = flags.write || reset !== undefined;
  optionsOf([url], { ...flags, login: logins?.[0] });
  const cases = flags.plan === undefined ? undefined : readTestPlan(flags.plan);
  const settings: MapSettings = {
    url,
    logins,
    storageState,
    attach,
    ignore,
    neverTouch,
    read,
    timeout,
    safePages: flags.safePage,
    reset,
    disposable,
  };
  const config = configOf(settings, (flags.config ?? findConfig()) === undefined ? undefined : await loadConfig(flags.config));
  const folders = foldersOf(config, flags.out);
  const resumed = flags.resume ? readProgress(folders, url, loginNames(config)) : undefined;
  const model = withBudget(config.model, flags.tokenBudget);
  const budget = new Budget(path.join(folders.run, `tokens-${newRunId()}.json`), model.budget);
  const client = asksModel(config, flags.model) ? new ModelClient(model, budget) : undefined;
  const tell = (line: string): void => (json ? say(plain(line)) : print([plain(line)]));

  const browser = await launchBrowser(config.browser.executablePath);
  let ended = (): void => undefined;
  try {
    const app = mappedAppOf(config, settings, browser);
    await backEndOf(config, app.sessions)?.start(say);
    const mapping = new Mapping(app, {
      ...{ url, folders, workers, minutes, write, resumed, client },
      planned: cases?.map(({ title, area }) => `${title} ${area}`),
      onFlow: ({ folder, name, priority }) => tell(`+ ${folder}: ${name} [${priority}]`),
    });
    for (const verb of ['focus', 'skip'] as const) for (const topic of flags[verb] ?? []) mapping.follow({ do: verb, topic });
    ended = listen(mapping, client);
    const mapped = await mapping.run();
    const report: MapReport = { ...mapped, plan: cases && matchRows(cases, mapped), tokens: budget.spent() };
    writeWorld(folders, report);
    emitSpecs(folders.kept, report.flows, report);
    const named = config.logins.length > 0 && storageState === undefined && attach === undefined;
    emitConfig(
      folders.kept,
      { ...settings, url: hideUrlCredentials(url), logins: named ? loginNames(config).filter(Boolean) : undefined },
      report.flows,
    );
    show(summaryOf(report, folders.kept, publishMap(report, folders.run)), report, json);
    const isLacking =
      report.plan?.some(({ outcome }) => outcome !== 'matched') ||
      report.flows.some(({ status, missing }) => status === 'published' && missing);
    return report.ended === 'stalled' ? EXIT.couldNotRun : isLacking ? EXIT.notReady : EXIT.ready;
  } finally {
    ended();
    rmSync(budget.file, { force: true });
    await browser.close();
  }
}
