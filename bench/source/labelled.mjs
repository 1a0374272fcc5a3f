// Counts how much of what a label file lists is found in an app's source, and compares the app with itself.
// Usage: npm run build && node bench/source/labelled.mjs LABELS.txt APP_DIR
//
// The labels are model-labelled, from reading each app. A line is "ROUTE {gate} :: control; control {gate}; #field rule rule=value".
// A gate lists what it must ask for: "in" or "out" for a login, "own" or "other" for whose record it is, or part of a right's name.
import { readFileSync } from 'node:fs';
import { admits, atomsOf, isGrant, OWN_RECORD, SIGNED_IN } from '../../dist/src/source/gates/formula.js';
import { analyseSource } from '../../dist/src/source/index.js';

const [labelFile, folder] = process.argv.slice(2);
const { reference: app, findings } = await analyseSource({ reference: folder, candidate: folder });

const plain = (text = '') => text.toLowerCase().replace(/[^\p{L}\d]+/gu, '');
const shape = (path) => path.replace(/:[\w-]+\??/g, ':id');
const parted = (text) => /^\s*(.*?)\s*(?:\{(.*)\})?\s*$/.exec(text).slice(1);

/** Whether a gate asks for all that the words name. Without words, it must be open to everyone. */
function asks(gate = true, words) {
  if (words === undefined) return gate === true;
  const atoms = atomsOf(gate);
  const subsets = atoms.reduce((found, atom) => found.flatMap((each) => [each, [...each, atom]]), [[]]);
  const admitted = subsets.filter((held) => admits(gate, held));
  const tests = {
    in: () => admitted.every((held) => held.some((atom) => atom === SIGNED_IN || atom === OWN_RECORD || isGrant(atom))),
    out: () => admitted.every((held) => !held.includes(SIGNED_IN)),
    own: () => admitted.some((held) => held.includes(OWN_RECORD)) && atoms.includes(OWN_RECORD),
    other: () => admitted.every((held) => !held.includes(OWN_RECORD)) && atoms.includes(OWN_RECORD),
  };
  return atoms.length > 0 && words.split(' ').every((word) => tests[word]?.() ?? atoms.some((atom) => plain(atom).includes(plain(word))));
}

const counts = { routes: [0, 0], controls: [0, 0], gates: [0, 0], rules: [0, 0] };
function count(kind, isFound, what) {
  counts[kind][0] += Number(isFound);
  counts[kind][1] += 1;
  if (!isFound) console.log(`  missed among the ${kind}: ${what}`);
}

for (const line of readFileSync(labelFile, 'utf8').split('\n').filter((each) => /^[/s]/.test(each))) {
  const [head, listed] = line.split(' :: ');
  const [path, routeGate] = parted(head);
  const route = app.routes.find((each) => shape(each.path) === path && each.kind === 'page');
  if (path !== 'shell') {
    count('routes', route !== undefined, path);
    count('gates', route !== undefined && asks(route.gate, routeGate), head);
  }
  const isHere = ({ routes }) => path === 'shell' || routes.length === 0 || routes.includes(route?.path);
  for (const item of listed?.split('; ') ?? []) {
    const [name, gate] = parted(item);
    const [field, ...rules] = name.startsWith('#') ? name.slice(1).split(' ') : [];
    const isField = (given) => plain(given?.split('.').at(-1)) === plain(field);
    const controls = app.controls.filter(isHere).filter((each) => (field ? isField(each.field) : [each.label, ...(each.aliases ?? [])].some((text) => plain(text).includes(plain(name)))));
    count('controls', controls.length > 0, `${path} ${name}`);
    if (gate) count('gates', controls.some((each) => asks(each.gate, gate)), `${path} ${item}`);
    for (const [rule, value] of rules.map((each) => each.split('='))) {
      const fits = (each) => isField(each.field) && each.rule.startsWith(rule) && (!value || String(each.value) === value);
      count('rules', app.validations.filter(isHere).some(fits), `${path} ${field} ${rule}`);
    }
  }
}
const [found, all] = [0, 1].map((at) => Object.values(counts).reduce((sum, each) => sum + each[at], 0));
const parts = Object.entries(counts).map(([kind, [some, of]]) => `${kind} ${some}/${of}`);
console.log(`${found} of ${all} (${((100 * found) / all).toFixed(1)}%): ${parts.join(', ')}; ${findings.length} differences from itself`);
