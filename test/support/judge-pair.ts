import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Browser } from '@playwright/test';
import { afterAll } from 'vitest';
import { resolveConfig } from '../../src/config/define';
import { launchBrowser } from '../../src/driver/tab/launch';
import { Sessions } from '../../src/environment/logins/sessions';
import { draftsOf } from '../../src/explore/drafts';
import { Survey } from '../../src/explore/survey/survey';
import type { ParityOptions } from '../../src/model/config';
import type { PlanEntry, Unit } from '../../src/model/plan';
import { editedAddresses, entriesOf, keyOfEntry, panelOf } from '../../src/model/plan-entries';
import { awaitBoth, forBoth } from '../../src/model/sides';
import { assemblePlan } from '../../src/plan/assemble';
import { checksOf } from '../../src/plan/check-lists';
import { countScreens } from '../../src/plan/count';
import { treeOf } from '../../src/plan/tree';
import { exploreDrafts } from '../../src/runner/explore-drafts';
import { Recordings } from '../../src/runner/recordings';
import { unboundRun } from '../../src/runner/run-stamp';
import { UnitQueue } from '../../src/runner/run-units';
import { composeReport } from '../../src/store/compose';
import { takeSnapshot } from '../../src/store/snapshot';
import { serve, type Pages, type Site } from './site';

let browser: Promise<Browser> | undefined;
export const sharedBrowser = () => (browser ??= launchBrowser());
afterAll(async () => (await browser)?.close());

const ON_LOAD = ['inventory', 'completeness', 'layout', 'console', 'network'];

interface Options extends Partial<ParityOptions> {
  /** The paths to compare; `/` unless given. `'survey'` walks the whole app. */
  paths?: string[] | 'survey';
  /** Run only the checks whose id contains this, to spare page loads. */
  only?: string;
  /** The items of the checklist to plan and run. Those that need only a page load, unless given. */
  checks?: string[];
  /** Entries of the plan, as a person has edited them. */
  edits?: PlanEntry[];
  /** The path under which the reference is served. */
  prefix?: string;
}

/** Serves two small apps, then plans, runs and reports on them in this process, in a real browser. A string is the page at `/`. */
export async function judgePair(
  reference: string | Pages | Site,
  candidate: string | Pages | Site,
  { paths = ['/'], only = '', checks: wanted = ON_LOAD, edits = [], prefix = '', ...options }: Options = {},
) {
  const siteOf = async (app: string | Pages | Site, name: string) =>
    typeof app !== 'string' && 'close' in app ? (app as Site) : serve(typeof app === 'string' ? { '/': app } : app, name);
  const sites = { reference: await siteOf(reference, 'old'), candidate: await siteOf(candidate, 'new') };
  const folder = mkdtempSync(path.join(tmpdir(), 'parity-test-'));
  try {
    const config = resolveConfig(
      { ...forBoth((side) => ({ url: sites[side].url + (side === 'reference' ? prefix : '') })), ...options },
      folder,
      'The test config',
    );
    const sessions = new Sessions(config, sharedBrowser);
    const apps = await awaitBoth((side) => sessions.app(side));
    const edited = edits.map((entry) => ({ entry, addresses: { ...editedAddresses(entry, undefined), reference: {} } }));
    const { screens, leftOut } = await new Survey(apps, { only: paths === 'survey' ? undefined : paths, edited }).run();
    const stamp = unboundRun(config, takeSnapshot(config), 'test');
    const run = { ...stamp, sessions, recordings: new Recordings(config, stamp, sessions) };
    const drafts = draftsOf(screens, undefined, config);
    if (wanted.some((name) => ![...ON_LOAD, 'content'].includes(name))) await exploreDrafts(drafts, run);
    const units = countScreens(drafts, undefined).map((unit) => ({
      ...unit,
      checks: Object.fromEntries(
        Object.entries(unit.checks).map(([name, subjects]) => [
          name,
          Object.fromEntries(
            Object.entries(subjects).filter(
              ([subject]) =>
                name === 'inventory' ||
                (wanted.includes(name) && `${unit.id}/${name}/${subject}`.includes(ON_LOAD.includes(name) ? '' : only)),
            ),
          ),
        ]),
      ),
    }));
    const domains = treeOf(units);
    for (const { entry } of entriesOf(domains)) {
      const edit = edits.find(
        (each) => keyOfEntry(each) === keyOfEntry(entry) && panelOf(each)?.reference === panelOf(entry)?.reference,
      );
      Object.assign(entry, edit);
    }
    const plan = assemblePlan(domains, { screens: units, leftOut });

    const isWanted = ({ id, check }: { id: string; check: string }) => wanted.includes(check) && id.includes(only);
    const queue = new UnitQueue(config, run, () => undefined);
    const workOn = (unit: Unit) => ({ unit, checks: checksOf(unit).flatMap((check) => (isWanted(check) ? check.id : [])) });
    await Promise.all(plan.units.map((unit) => queue.add(workOn(unit), plan.units)));
    const report = await composeReport(config, plan, { compareRun: run.id });
    const checks = report.units.flatMap((unit) => unit.checks).filter(isWanted);
    return {
      plan,
      report,
      checks,
      requests: forBoth((side) => sites[side].requests),
      /** The whole result, for `toEqual`: each finding, and each check that neither passed nor is explained by a finding. */
      outcome: [
        ...report.findings.map(({ shared, severity, kind, id }) => `${shared ? 'shared' : severity} ${kind} ${id}`),
        ...checks
          .filter(({ verdict, findings }) => verdict === 'unobserved' || (verdict === 'blocked' && findings.length === 0))
          .map(({ verdict, id }) => `${verdict} ${id}`),
      ],
      notes: report.notes.map(({ kind, id }) => `${kind} ${id}`),
    };
  } finally {
    await Promise.all([sites.reference.close(), sites.candidate.close()]);
    rmSync(folder, { recursive: true, force: true });
  }
}
