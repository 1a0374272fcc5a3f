// Writes a project with a large plan and a stored result for every check, as a run would have left them.
// One screen is recorded in a real browser. Every unit gets copies of that recording, and its results are made up.
import { once } from 'node:events';
import { linkSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { Sessions } from '../dist/src/environment/logins/sessions.js';
import { loadConfig } from '../dist/src/config/load.js';
import { checksOf } from '../dist/src/plan/check-lists.js';
import { Fingerprints } from '../dist/src/store/fingerprint.js';
import { takeSnapshot } from '../dist/src/store/snapshot.js';
import { resultFile } from '../dist/src/store/results.js';
import { unboundRun } from '../dist/src/runner/run-stamp.js';
import { placeControls } from '../dist/src/runner/placed-controls.js';
import { Recordings } from '../dist/src/runner/recordings.js';
import { CHECKLIST } from '../dist/src/model/finding.js';
import { replacePlan } from '../dist/src/playwright/write-plan.js';

const SIDES = ['reference', 'candidate'];
const RUN = '20250301-090000-abcdef';
const UNITS_PER_DOMAIN = 25;
const ON_LOAD = ['inventory', 'completeness', 'layout', 'console'];
const CHECKS_PER_TRIAL = 2;
const PLACES = 'Accounts Billing Carriers Depots Events Forecasts Groups Help Items Jobs'.split(' ');
const ACTIONS = 'Add Archive Assign Close Copy Export Import Merge Print Refund'.split(' ');

const both = (make) => Object.fromEntries(SIDES.map((side) => [side, make(side)]));
const times = (amount, make) => Array.from({ length: amount }, (_, index) => make(index));

const screen = (side) => `<!doctype html><title>Orders</title><body class="${side}"><main><h1>Orders</h1>
<p>${PLACES.map((name, at) => `<a href="/area0/group${at % 5}/screen${at}">${name}</a>`).join(' ')}
<p>${ACTIONS.map((verb) => `<button>${verb} invoice</button>`).join(' ')}
<p>${['Customer', 'City', 'Total', 'Notes'].map((name) => `<label>${name} <input></label>`).join(' ')}
<table><tr><th>Order<th>Customer<th>Total<th>
${times(25, (row) => `<tr><td>${1000 + row}<td>Customer ${row}<td>${row * 17}.50<td><button>Edit</button>`).join('')}</table></main>`;

async function serve(side) {
  const server = http.createServer((_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(screen(side)));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}` };
}

function screenOf(index, subjects, checksPerUnit) {
  const domain = `area${Math.floor(index / UNITS_PER_DOMAIN)}`;
  const route = `/${domain}/group${index % 5}/screen${index}`;
  const checks = { inventory: { screen: 'every control on the screen is accounted for' } };
  for (let at = 0; at < checksPerUnit - 1; at++) {
    const item = at < subjects.length ? 'inventory' : CHECKLIST[1 + (at % (CHECKLIST.length - 1))];
    const { key, role, name } = subjects[at % subjects.length];
    (checks[item] ??= {})[item === 'inventory' ? key : `${key}/case-${at}`] = `${role} "${name}", in case ${at} of this screen`;
  }
  return {
    ...{
      id: route.slice(1).replaceAll('/', '-'),
      title: `Screen ${index}`,
      domain,
      ...both(() => ({ route, path: route })),
      checks,
    },
    ...{ sourceOnly: {}, beyondCeiling: {}, liveOnly: [], untouched: {}, writes: {}, rules: [], declared: [] },
    access: { denials: {}, gates: {}, bounds: {} },
  };
}

/** A unit's page load is a copy of the recording. Its trials are links to that copy, which spares the disk. */
function evidenceOf(outDir, unit, side, recording, names) {
  const folders = names.map((name) => `evidence/${RUN}/${unit.id}/${side}/${name}`);
  for (const folder of folders) mkdirSync(path.join(outDir, folder), { recursive: true });
  const files = recording.files.map(({ path: original, sha256 }) => {
    const name = path.basename(original);
    const [first, ...others] = folders.map((folder) => path.join(outDir, folder, name));
    writeFileSync(first, readFileSync(path.join(outDir, original)));
    for (const other of others) linkSync(first, other);
    const { size, ctimeMs } = statSync(first);
    return { name, sha256, state: `${size} ${ctimeMs}` };
  });
  return Object.fromEntries(
    folders.map((folder, at) => [names[at], files.map(({ name, ...file }) => ({ path: `${folder}/${name}`, ...file }))]),
  );
}

/** Of every hundred checks, one fails, one has a note and two are unobserved. */
function outcomeOf({ id, check, title }, unit, serial, evidence, box) {
  const finding = (severity, kind) => ({
    ...{ id, unit: unit.id, route: unit.reference.route, check, kind, severity, shared: false },
    message: `In the candidate, ${title} does not do what it does in the reference.`,
    ...both((side) => ({ value: title, box, screenshot: evidence[side].find((file) => file.path.endsWith('.png')).path })),
    evidence: SIDES.flatMap((side) => evidence[side].map((file) => file.path)),
  });
  const lot = (serial * 37 + Math.floor(serial / 100) * 11) % 100;
  if (lot === 0) return { verdict: 'fail', findings: [finding('error', 'effect-missing')] };
  if (lot === 1) return { verdict: 'pass', findings: [finding('info', 'control-renamed')] };
  if (lot < 4) return { verdict: 'unobserved', reason: `The page did not settle after ${title}.`, findings: [] };
  return { verdict: 'pass', findings: [] };
}

/** Returns how many evidence files the results name. */
export async function writeProject(folder, { units, checksPerUnit }, browser) {
  const apps = { reference: await serve('reference'), candidate: await serve('candidate') };
  writeFileSync(path.join(folder, 'parity.config.mjs'), `export default ${JSON.stringify(apps)};\n`);
  const config = await loadConfig(path.join(folder, 'parity.config.mjs'));
  const { outDir } = config;
  const snapshot = takeSnapshot(config);
  const recordings = new Recordings(config, unboundRun(config, snapshot, RUN), new Sessions(config, async () => browser));
  const recorded = {};
  for (const side of SIDES)
    recorded[side] = await recordings.load({ unit: 'sample', side, path: '/', config, rerun: 0 }, 'desktop');
  const { subjects } = recorded.reference.seen;
  const controls = placeControls(
    both((side) => recorded[side].seen),
    { routes: {}, controls: {} },
  );

  const plan = replacePlan(config, { leftOut: {}, screens: times(units, (index) => screenOf(index, subjects, checksPerUnit)) });
  const fingerprints = new Fingerprints(snapshot, plan.units);
  const versions = both((side) => ({ ...snapshot.versions[side], bound: true }));
  let [serial, evidenceFiles] = [0, 0];
  for (const unit of plan.units) {
    const checks = checksOf(unit);
    const nameOf = ({ check }, at) => (ON_LOAD.includes(check) ? 'desktop' : `trial-${Math.floor(at / CHECKS_PER_TRIAL)}`);
    const names = [...new Set(checks.map(nameOf))];
    const stored = both((side) => evidenceOf(outDir, unit, side, recorded[side], names));
    evidenceFiles += SIDES.flatMap((side) => Object.values(stored[side]).flat()).length;
    for (const [at, check] of checks.entries()) {
      const evidence = both((side) => stored[side][nameOf(check, at)]);
      const result = {
        ...{
          schemaVersion: 1,
          id: check.id,
          ...outcomeOf(check, unit, serial++, evidence, subjects[at % subjects.length].box),
          evidence,
        },
        controls: check.subject === 'screen' ? controls : undefined,
        recordings: Object.fromEntries(SIDES.map((side) => [path.posix.dirname(evidence[side][0].path), 900])),
        stamp: { run: RUN, at: new Date().toISOString(), versions, ...fingerprints.of(unit) },
      };
      const file = path.join(outDir, resultFile(check.id));
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, JSON.stringify(result, null, 2));
    }
  }
  return evidenceFiles;
}
