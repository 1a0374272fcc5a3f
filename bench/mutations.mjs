// Makes generated edits to what a candidate displays, one at a time, and counts those that the judges of a loaded screen find:
// `content`, and `inventory` and `completeness` for controls. No failure is rerun, and nothing is traced.
// Usage: npm run build && node bench/mutations.mjs [demo] [jhipster] [--cache DIR] [--port FIRST] [--most COUNT]
//   --most  tries at most this many edits of each app, spread evenly over all that its screens meet
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { launchBrowser } from '../dist/src/driver/tab/launch.js';
import { record } from '../dist/src/driver/probes/load.js';
import { Sessions } from '../dist/src/environment/logins/sessions.js';
import { Tab } from '../dist/src/driver/tab/tab.js';
import { judgeControls } from '../dist/src/checks/completeness/controls.js';
import { judgeViews } from '../dist/src/checks/content/on-load.js';
import { inventory } from '../dist/src/checks/inventory/index.js';
import { Scene } from '../dist/src/checks/scene.js';
import { resolveConfig } from '../dist/src/config/define.js';
import * as APPS from './mutations/apps.mjs';
import { root, stopAll } from './pairs/processes.mjs';

const text = { type: 'string' };
const { values: flags, positionals } = parseArgs({ options: { cache: text, port: text, most: text }, allowPositionals: true });
const share = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

const editsMetOn = (app, screen) =>
  Tab.using(app, 'desktop', async (tab) => {
    await tab.load(screen);
    return tab.page.evaluate(() => [...(window.editsMet ?? [])]);
  });

async function tryEdits(name, browser) {
  const cache = path.resolve(flags.cache ?? path.join(tmpdir(), 'parity-pairs'), name);
  const { edits, options, screens } = await APPS[name]({ cache, port: Number(flags.port ?? 18801) });
  const config = resolveConfig(options, path.join(root, '.parity/mutations'), 'The benchmark');
  const sessions = new Sessions(config, async () => browser);
  const [reference, candidate] = await Promise.all(['reference', 'candidate'].map((side) => sessions.app(side)));
  const load = async (app, screen) => (await record(app, { path: screen, viewport: 'desktop', locale: config.locale, openMenus: false }, { evidence: false })).observation;
  const withEdit = (id) => {
    const { storageState } = candidate.session;
    const cookie = { name: 'edit', value: String(id), domain: '127.0.0.1', path: '/', expires: -1, httpOnly: false, secure: false, sameSite: 'Lax' };
    return { ...candidate, session: { ...candidate.session, storageState: { ...storageState, cookies: [...storageState.cookies, cookie] } } };
  };
  const findingsOf = (views) => {
    const addressOf = ({ handle }) => ({ route: handle.path, path: handle.path });
    const unit = { id: name, known: {}, reference: addressOf(views.reference), candidate: addressOf(views.candidate) };
    const scene = new Scene(unit, [unit], config, { desktop: views });
    const outcomes = [judgeViews(views, undefined, scene, () => true), judgeControls(scene), ...views.reference.subjects.map(({ key }) => inventory.judge(key, scene))];
    return outcomes.flatMap(({ differences }) => differences).filter(({ severity }) => severity !== 'info');
  };

  const trials = new Map();
  for (const [old, rewritten] of screens) {
    const views = { reference: await load(reference, old), candidate: await load(candidate, rewritten) };
    const known = findingsOf(views).map(({ message }) => message);
    for (const message of known) console.log(`  without an edit, ${old}: ${message}`);
    for (const id of await editsMetOn(candidate, rewritten)) if (!trials.has(id)) trials.set(id, { id, views, known, screen: rewritten });
  }
  const step = Math.max(1, trials.size / Number(flags.most ?? Infinity));
  const queue = [...trials.values()].sort((a, b) => a.id - b.id).filter((_trial, at) => Math.floor(at / step) > Math.floor((at - 1) / step));
  const results = [];
  const work = async () => {
    for (let trial; (trial = queue.shift()); ) {
      const { id, views, known, screen } = trial;
      const edited = await load(withEdit(id), screen);
      // Whether an edit changes the screen is told from its plain text, which the content checks do not use.
      const shownIn = ({ screen: shown, subjects }) => JSON.stringify([shown.text, subjects.map(({ name: called }) => called)]);
      const found = findingsOf({ ...views, candidate: edited }).filter(({ message }) => !known.includes(message));
      const severity = found.some((each) => each.severity === 'error') ? 'error' : found[0]?.severity;
      if (!severity && shownIn(edited) === shownIn(views.candidate)) continue;
      results.push({ ...edits[id], severity });
      console.log(`  ${severity ?? 'MISSED'}: ${edits[id].kind}, ${edits[id].place} ${edits[id].code}${found[0] ? `\n      ${found[0].message}` : ''}`);
    }
  };
  await Promise.all([work(), work()]);
  stopAll();
  return results;
}

const browser = await launchBrowser();
const all = [];
for (const name of positionals.length > 0 ? positionals : Object.keys(APPS)) {
  console.log(`\n== ${name}`);
  const results = await tryEdits(name, browser);
  console.log(`${name}: ${share(results.filter(({ severity }) => severity).length, results.length)} caught`);
  all.push(...results);
}
await browser.close();
console.log('');
for (const kind of new Set(all.map((each) => each.kind))) {
  const own = all.filter((each) => each.kind === kind);
  console.log(`${kind}: ${share(own.filter(({ severity }) => severity).length, own.length)}`);
}
const caught = all.filter(({ severity }) => severity);
console.log(`Caught: ${share(caught.length, all.length)}, ${caught.filter(({ severity }) => severity === 'error').length} of them as errors.`);
