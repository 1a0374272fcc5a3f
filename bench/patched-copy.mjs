import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { applyPatch, parsePatch } from 'diff';

const candidate = fileURLToPath(new URL('../candidate-app', import.meta.url));
const PATCHED_PATH = /^[ab]\/candidate-app\/(?!(?:.*\/)?\.\.\/)(.+)$/;

class Conflict extends Error {}

const readText = (file) => readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
const contains = (outer, inner) => `${inner}${path.sep}`.startsWith(path.join(outer, path.sep));

/** The destination is emptied, so it must be new, empty, or an earlier copy. */
function checkDestination(destination) {
  if (contains(candidate, destination) || contains(destination, candidate)) {
    throw new Error(`${destination} overlaps candidate-app. Choose another folder.`);
  }
  if (!existsSync(destination) || readdirSync(destination).length === 0) return;
  const manifest = path.join(destination, 'package.json');
  if (!existsSync(manifest) || JSON.parse(readText(manifest)).name !== 'candidate-app') {
    throw new Error(`${destination} holds something other than a copy of candidate-app. Choose an empty folder.`);
  }
}

/** The new text of each file that the patches touch, by its path in the app; null for a deleted file. */
function applyAll(patchFiles) {
  const changed = new Map();
  for (const patchFile of patchFiles) {
    const changes = parsePatch(readText(patchFile)).filter((change) => change.hunks.length > 0);
    if (changes.length === 0) throw new Error(`${patchFile} is not a unified diff.`);
    for (const change of changes) {
      const deleted = change.newFileName === '/dev/null';
      const name = (deleted ? change.oldFileName : change.newFileName)?.match(PATCHED_PATH)?.[1];
      if (!name) throw new Error(`${patchFile} changes ${change.newFileName}, which is outside candidate-app.`);
      const original = path.join(candidate, name);
      const after = applyPatch(changed.get(name) ?? (existsSync(original) ? readText(original) : ''), change);
      if (after === false) throw new Conflict(`${patchFile} does not apply to candidate-app/${name}. Update the patch to match that file.`);
      changed.set(name, deleted ? null : after);
    }
  }
  return changed;
}

/** Whether the patches apply, one after another. */
export function applyTogether(patchFiles) {
  try {
    applyAll(patchFiles);
    return true;
  } catch (error) {
    if (error instanceof Conflict) return false;
    throw error;
  }
}

/**
 * Replaces `destination` with a copy of candidate-app that has the patches applied. A patch that fails leaves it untouched.
 * @param {string} destination
 * @param {string[]} patchFiles Unified diffs with paths relative to the repository root.
 * @returns {string} The absolute path of the copy.
 */
export function patchedCopy(destination, patchFiles) {
  const copy = path.resolve(destination);
  checkDestination(copy);
  const changed = applyAll(patchFiles);
  rmSync(copy, { recursive: true, force: true });
  cpSync(candidate, copy, { recursive: true, filter: (file) => !['node_modules', 'dist'].includes(path.relative(candidate, file)) });
  for (const [name, text] of changed) {
    const file = path.join(copy, name);
    mkdirSync(path.dirname(file), { recursive: true });
    if (text === null) rmSync(file);
    else writeFileSync(file, text);
  }
  return copy;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [destination, ...patchFiles] = process.argv.slice(2);
  try {
    if (patchFiles.length === 0) throw new Error('Usage: node bench/patched-copy.mjs DEST PATCH...');
    console.log(patchedCopy(destination, patchFiles));
  } catch (error) {
    console.error(error.message);
    process.exitCode = 2;
  }
}
