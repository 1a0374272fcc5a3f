// Edits gates at random across the views of a Vue app, and checks that each edit is classified rightly and nothing else differs.
// Usage: npm run build && node bench/source/gate-edits.mjs APP_DIR [EDITS] [SEED]
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { analyseSource } from '../../dist/src/source/index.js';

const [reference, count = '40', seed = '1'] = process.argv.slice(2);
const candidate = mkdtempSync(path.join(tmpdir(), 'parity-gates-'));
cpSync(reference, candidate, { recursive: true, filter: (file) => !/node_modules|\.git$/.test(file) });

let state = Number(seed);
const pick = (items) => items[Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * items.length)];
const GATE = /v-hasPermi="\['([^']+)'\]"/g;
const EDITS = {
  'gate-dropped': () => '',
  'gate-changed': (name) => `v-hasPermi="['${name}-other']"`,
  'gate-broader': (name) => `v-hasPermi="['${name}', 'extra:thing']"`,
  'gate-narrower': (name) => `v-hasPermi="['${name}']" v-hasRole="['admin']"`,
};

const left = globSync('src/views/**/*.vue', { cwd: reference }).sort().filter((file) => readFileSync(path.join(reference, file), 'utf8').match(GATE));
const edits = Array.from({ length: Number(count) }, () => {
  const [file] = left.splice(left.indexOf(pick(left)), 1);
  const text = readFileSync(path.join(reference, file), 'utf8');
  const [{ 0: whole, 1: name, index }, kind] = [pick([...text.matchAll(GATE)]), pick(Object.keys(EDITS))];
  writeFileSync(path.join(candidate, file), text.slice(0, index) + EDITS[kind](name) + text.slice(index + whole.length));
  return { file, kind, line: text.slice(0, index).split('\n').length };
});

// What is said of the app beside itself, such as a permission of another resource, is no difference.
const cacheDir = path.join(candidate, '.cache');
const standing = (await analyseSource({ reference, candidate: reference, cacheDir })).findings.map(({ id }) => id);
const findings = (await analyseSource({ reference, candidate, cacheDir })).findings.filter(({ id }) => !standing.includes(id));
rmSync(candidate, { recursive: true });
const explains = ({ file, kind }, finding) => finding.kind === kind && finding.candidate?.file === file;
const missed = edits.filter((edit) => !findings.some((finding) => explains(edit, finding)));
const others = findings.filter((finding) => !edits.some((edit) => explains(edit, finding)));
for (const { kind, file, line } of missed) console.log(`  missed: ${kind} at ${file}:${line}`);
for (const { severity, kind, message } of others) console.log(`  other: ${severity} ${kind} ${message}`);
console.log(`${edits.length - missed.length} of ${edits.length} edits classified rightly, and ${others.length} other findings`);
