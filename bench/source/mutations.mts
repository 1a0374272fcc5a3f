// Breaks a copy of a React candidate in one place at a time, and counts the breaks that `parity source` reports.
// Usage: npx jiti bench/source/mutations.mts [REFERENCE_DIR CANDIDATE_DIR GATE_COMPONENT]
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { TSESTree } from '@typescript-eslint/typescript-estree';
import { analyseSource } from '../../src/source';
import { listFiles } from '../../src/source/project/files';
import { parseScript, walk } from '../../src/source/project/syntax';

const [reference = 'reference-app', original = 'candidate-app', gateComponent = 'Can|Protected'] = process.argv.slice(2);
const scratch = mkdtempSync(path.join(tmpdir(), 'parity-mutations-'));
const candidate = path.join(scratch, 'candidate');
cpSync(original, candidate, { recursive: true, filter: (file) => !/node_modules|dist$/.test(file) });

/** The kind of break that a node allows, and the text that replaces it. */
function breakOf(node: TSESTree.Node, text: string): [string, string] | undefined {
  if (node.type === 'JSXAttribute' && node.name.type === 'JSXIdentifier') {
    if (/^(required|minLength|maxLength|min|max|pattern)$/.test(node.name.name)) return ['rule removed', ''];
    if (node.name.name === 'permission') return ['permission swapped', 'permission="other:thing"'];
  }
  if (node.type !== 'JSXElement' || node.openingElement.name.type !== 'JSXIdentifier') return undefined;
  const tag = node.openingElement.name.name;
  if (new RegExp(`^(${gateComponent})$`).test(tag))
    return ['gate removed', `<>${node.children.map((child) => text.slice(...child.range)).join('')}</>`];
  return /^(button|a|Link|NavLink|input|select|textarea|th|option)$/.test(tag) ? ['control removed', '<></>'] : undefined;
}

const analyse = async (): Promise<string[]> => {
  const { findings } = await analyseSource({
    reference: path.resolve(reference),
    candidate,
    cacheDir: path.join(scratch, 'cache'),
  });
  return findings.map(({ severity, id }) => `${severity} ${id}`);
};

const before = await analyse();
const tally: Record<string, Record<string, number>> = {};
for (const name of listFiles(candidate, 'jsx,tsx')) {
  const file = path.join(candidate, name);
  const text = readFileSync(file, 'utf8');
  const nodes: TSESTree.Node[] = [];
  for (const statement of parseScript(text, 'tsx').body) walk(statement, (node) => nodes.push(node));
  for (const node of nodes) {
    const [kind, replacement] = breakOf(node, text) ?? [];
    if (!kind) continue;
    writeFileSync(file, text.slice(0, node.range[0]) + replacement + text.slice(node.range[1]));
    const added = (await analyse()).filter((finding) => !before.includes(finding));
    const outcome = ['error', 'warning'].find((severity) => added.some((finding) => finding.startsWith(severity))) ?? 'missed';
    const counts = (tally[kind] ??= { error: 0, warning: 0, missed: 0 });
    counts[outcome] = (counts[outcome] ?? 0) + 1;
    if (outcome !== 'error')
      console.log(
        `${outcome}: ${kind} at ${name}:${node.loc.start.line} ${text
          .slice(...node.range)
          .replace(/\s+/g, ' ')
          .slice(0, 90)}`,
      );
  }
  writeFileSync(file, text);
}
console.table(tally);
rmSync(scratch, { recursive: true });
