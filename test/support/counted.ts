// Plans and results that are written straight to disk, for tests that need no browser.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';
import { forBoth } from '../../src/model/sides';
import { resolveConfig } from '../../src/config/define';
import { readPlan } from '../../src/plan/plan-files';
import { readSurvey } from '../../src/plan/survey-file';
import { composeReport } from '../../src/store/compose';
import { writeEvidence } from '../../src/store/evidence';
import { Fingerprints } from '../../src/store/fingerprint';
import { readSource } from '../../src/store/source-cache';
import { writeResult } from '../../src/store/results';
import type { ParityOptions } from '../../src/model/config';
import type { Result } from '../../src/model/result';
import type { CountedScreen } from '../../src/model/survey';
import { writePlan } from '../../src/playwright/write-plan';

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A screen with one check of behaviour for each button. */
export const counted = (route: string, buttons: string[] = ['save']): CountedScreen => ({
  id: route.slice(1).replaceAll('/', '-'),
  title: route,
  domain: route.split('/')[1]!,
  ...forBoth(() => ({ route, path: route })),
  checks: { behaviour: Object.fromEntries(buttons.map((name) => [`button:${name}`, `button "${name}"`])), content: {} },
  ...{ sourceOnly: {}, beyondCeiling: {}, liveOnly: [], untouched: {}, writes: {}, rules: [], declared: [] },
  access: { denials: {}, gates: {}, bounds: {} },
});

export function workspace(files: Record<string, string> = {}, options: Partial<ParityOptions> = {}) {
  const root = mkdtempSync(path.join(tmpdir(), 'parity-test-'));
  folders.push(root);
  const at = (name: string) => path.join(root, name);
  const read = (name: string) => readFileSync(at(name), 'utf8');
  const write = (name: string, text: string | Buffer) => {
    mkdirSync(path.dirname(at(name)), { recursive: true });
    writeFileSync(at(name), text);
  };
  for (const file of Object.entries(files)) write(...file);
  const apps = { reference: { url: 'http://old.test' }, candidate: { url: 'http://new.test' } };
  const config = resolveConfig({ ...apps, ...options }, root, 'The test config');
  const fingerprints = async () => {
    const { units } = readPlan(config);
    const all = new Fingerprints((await readSource(config, units)).snapshot, units);
    return Object.fromEntries(units.map((unit) => [unit.id, all.of(unit)]));
  };
  return {
    at,
    read,
    write,
    config,
    fingerprints,
    edit(name: string, old: string | RegExp, text: string) {
      if (read(name).search(typeof old === 'string' ? old.replace(/\W/g, '\\$&') : old) < 0)
        throw new Error(`${name} lacks ${old}`);
      write(name, read(name).replace(old, text));
    },
    plan: (screens: CountedScreen[], restore = false) =>
      writePlan(config, { leftOut: {}, screens }, { old: readSurvey(config).screens, wasSought: () => true, restore }),
    report: () => composeReport(config, readPlan(config)),
    /** Stores a fresh result with evidence. A message makes it a failure. */
    async store(id: string, message?: string, more: Partial<Result> = {}, run = 'first') {
      const unit = id.split('/')[0]!;
      const folderOf = (side: string) => `evidence/${run}/${unit}/${side}/desktop`;
      const finding = { id, unit, route: '/', check: 'behaviour', kind: 'no-effect', severity: 'error', shared: false } as const;
      writeResult(config.outDir, {
        schemaVersion: 1,
        id,
        verdict: message ? 'fail' : 'pass',
        findings: message ? [{ ...finding, message, reference: {}, candidate: {}, evidence: [] }] : [],
        evidence: forBoth((side) => writeEvidence(config.outDir, folderOf(side), { 'screenshot.png': Buffer.from(side) })),
        recordings: { [folderOf('reference')]: 1, [folderOf('candidate')]: 1 },
        stamp: {
          run,
          at: new Date().toISOString(),
          versions: forBoth((side) => ({ url: config[side].url, bound: true })),
          ...(await fingerprints())[unit]!,
        },
        ...more,
      });
    },
  };
}
