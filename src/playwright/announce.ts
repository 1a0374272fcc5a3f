import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { TestInfo } from '@playwright/test';
import { readSpare } from '../system/files';
import { sha256 } from '../model/ids';
import { scrub } from '../secrets/known';
import { MANIFEST, OBSERVATION, SCREENSHOT } from '../store/evidence';
import { findingException, gapException } from '../store/exceptions';
import type { Ledger } from '../store/ledger';
import { resultFile } from '../store/results';
import { SIDES, type Finding } from '../model/finding';
import { manifestSchema, type Result } from '../model/result';

/** The annotation that carries a check's verdict to reporters. */
export const VERDICT = 'verdict';
/** The attachment that holds its result. */
export const RESULT = 'verdict.json';
/** One that lists the files of a recording. Playwright's reporters do not show a name that starts with "_". */
export const RECORDING = `_${MANIFEST}`;

const CONTENT_TYPES: Record<string, string> = { '.png': 'image/png', '.txt': 'text/plain', '.json': 'application/json' };

export function failure(words: string): Error {
  const message = scrub(words);
  return Object.assign(new Error(message), { stack: `Error: ${message}` });
}

export const spellErrors = (findings: Finding[]): string =>
  findings
    .filter(({ severity }) => severity === 'error')
    .map(({ message, id }) => `${message} [${id}]`)
    .join('\n');

/** With these, `playwright merge-reports` can put the result and its evidence into another machine's store. */
export function attachResult(result: Result, outDir: string, attached: Set<string>, testInfo: TestInfo): void {
  // Pushed and not copied, since the checks of a page load share its files.
  const attach = (name: string, file: string): void => {
    const contentType = CONTENT_TYPES[path.extname(file)] ?? 'application/octet-stream';
    testInfo.attachments.push({ name, path: path.join(outDir, file), contentType });
    attached.add(file);
  };
  attach(RESULT, resultFile(result.id));
  // Each test shows its screenshots, and a failed one everything.
  const isShown = (file: string): boolean =>
    file.endsWith(SCREENSHOT) || (result.verdict !== 'pass' && !file.endsWith(OBSERVATION));
  for (const side of SIDES)
    for (const { path: file } of result.evidence[side])
      if (isShown(file)) attach(`${side} ${file.split('/').slice(-2).join(' ')}`, file);
  // The rest of its recordings needs to travel only once.
  for (const file of Object.keys(result.recordings).map((folder) => `${folder}/${MANIFEST}`)) {
    const manifest = attached.has(file) ? undefined : readSpare(manifestSchema, path.join(outDir, file));
    if (!manifest) continue;
    attach(RECORDING, file);
    for (const { path: own } of manifest.files) if (!attached.has(own)) attach(`_${path.basename(own)}`, own);
  }
}

/** Turns a result into the outcome of its Playwright test, so that a run fails closed under any reporter. */
export function announce(result: Result, ledger: Ledger, testInfo: TestInfo): void {
  const { id, verdict, reason, findings, nature } = result;
  testInfo.annotations.push(
    { type: VERDICT, description: verdict },
    ...findings
      .filter(({ severity }) => severity !== 'error')
      .map(({ severity, message }) => ({ type: severity, description: scrub(message) })),
  );
  if (verdict === 'pass') return;
  const errors = findings.filter(({ severity }) => severity === 'error');
  const decision = ledger.acceptingAll(
    errors.length > 0 ? errors.map(findingException) : nature === 'void' ? [] : [gapException(result)],
  );
  testInfo.skip(decision !== undefined, `accepted: ${decision?.reason}`);
  if (verdict === 'fail') throw failure(spellErrors(findings));
  failOnce(`${verdict}: ${reason}`, id.split('/', 1)[0] ?? '', testInfo);
}

/** Playwright starts a new worker after each failure. So one reason fails one test of a unit, and the others that it stops are skipped. */
export function failOnce(words: string, unit: string, testInfo: TestInfo): never {
  const message = scrub(words);
  const marker = path.join(testInfo.project.outputDir, '.parity-reasons', sha256(process.env.PARITY_RUN_ID + unit + message));
  try {
    mkdirSync(path.dirname(marker), { recursive: true });
    writeFileSync(marker, testInfo.testId, { flag: 'wx' });
  } catch (error) {
    // Where no marker can be written, every test fails.
    const first = (error as NodeJS.ErrnoException).code === 'EEXIST' ? readFileSync(marker, 'utf8') : '';
    testInfo.skip(first !== '' && first !== testInfo.testId, message);
  }
  throw failure(message);
}
