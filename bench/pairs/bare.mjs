// The limit: a plain Playwright script that visits each state of a unit and takes each of its steps once, in both apps, and
// reads, stores and judges nothing. It takes them from a run's recordings: one load for each way that is not the start of a
// longer one, and one for each state that only a load can reach (another width, locale, login, set of rights or answer).
// Usage: node bench/pairs/bare.mjs PROJECT UNIT
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { loadConfig } from '../../dist/src/config/load.js';
import { launchBrowser } from '../../dist/src/driver/tab/launch.js';
import { Sessions } from '../../dist/src/environment/logins/sessions.js';

const [folder, unit] = process.argv.slice(2);
const config = await loadConfig(path.join(folder, 'parity.config.ts'));
const browser = await launchBrowser();
const sessions = new Sessions(config, async () => browser);
const done = { loads: 0, steps: 0, failed: 0 };

/** Every trial in an observation, as the list of its acts with their controls. */
function waysIn(seen) {
  if (typeof seen !== 'object' || seen === null) return [];
  if (!seen.moves) return Object.values(seen).flatMap(waysIn);
  const controlOf = (act, at) => (seen.moves[at - 1]?.view ?? seen.start).subjects.find(({ key }) => key === act.on);
  const stepOf = (act, control) => ({ do: act.do, value: act.value, role: control?.role, name: control?.name, type: control?.type });
  return [seen.moves.flatMap(({ acts }, at) => acts.map((act) => stepOf(act, controlOf(act, at))))];
}

/** A validation probe submits its form once for each value. */
function submissionsIn({ way, field, rules = {} }) {
  const submit = way?.moves.at(-1)?.view.subjects.find(({ type }) => type === 'submit');
  if (!submit || !field) return [];
  const steps = Object.values(rules).flat().flatMap(({ value }) => [
    { do: field.chooses ? 'choose' : 'type', value, role: field.role, name: field.name, type: field.type },
    { do: 'press', role: submit.role, name: submit.name },
  ]);
  return [[...waysIn(way)[0], ...steps]];
}

function take(page, { do: act, value, role, name, type }) {
  const control = role && page.getByRole(role, { name, exact: true }).filter({ visible: true }).last();
  if (act === 'key') return page.keyboard.press(value);
  if (!control) return act === 'back' ? page.goBack() : page.reload();
  if (act === 'type') return control.fill(value);
  return act === 'choose' && type === 'select' ? control.selectOption(value ? { label: value } : { index: 0 }) : control.click();
}

for (const side of ['reference', 'candidate']) {
  const files = globSync(`.parity/evidence/*/${unit}/${side}/*/observation.json`, { cwd: folder, absolute: true });
  const observations = files.filter((file) => !file.includes('-rerun-')).map((file) => [path.basename(path.dirname(file)), JSON.parse(readFileSync(file, 'utf8'))]);
  const spelled = [...new Set(observations.flatMap(([, seen]) => [...waysIn(seen), ...submissionsIn(seen)]).map((way) => JSON.stringify(way).slice(0, -1)))];
  const ways = spelled.filter((way) => !spelled.some((other) => other !== way && other.startsWith(way))).map((way) => JSON.parse(`${way}]`));
  const otherLoads = observations.flatMap(([name, seen]) => (/^get-/.test(name) ? seen.sights : /^(phone|read-in|traced|deny|bounds|change)/.test(name) ? [seen] : []));

  const { storageState, sessionStorage: stored } = (await sessions.app(side)).session;
  const page = await (await browser.newContext({ storageState, viewport: config.viewports.desktop })).newPage();
  page.setDefaultTimeout(500);
  await page.addInitScript((items) => void Object.assign(sessionStorage, items), stored?.items ?? {});
  await page.route('**/api/**', (route) => (route.request().method() === 'GET' ? route.fallback() : route.fulfill({ status: 400, json: {} })));
  const open = new Set();
  page.on('request', (request) => open.add(request)).on('dialog', (dialog) => dialog.accept());
  for (const event of ['requestfinished', 'requestfailed']) page.on(event, (request) => open.delete(request));
  const idle = async () => {
    const from = Date.now();
    do await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))).catch(() => undefined);
    while (open.size > 0 && Date.now() - from < 3000);
    open.clear();
  };
  const url = config[side].url + observations.find(([name]) => name === 'desktop')[1].handle.path;
  for (const way of [...ways, ...otherLoads.map(() => [])]) {
    await page.goto(url, { timeout: 20_000 }).then(idle);
    done.loads++;
    // What only an injected fault or a record of the run's own brings up is not there, and ends its way.
    for (const step of way) {
      const hasFailed = await take(page, step).then(idle).then(() => false, () => true);
      done[hasFailed ? 'failed' : 'steps']++;
      if (hasFailed) break;
    }
  }
}
await browser.close();
console.log(JSON.stringify(done));
