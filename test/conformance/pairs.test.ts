// Two libraries are compared. The benchmark runs every check on further pairs.
import { expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';
import { serve } from './apps/server.mjs';
import { ROUNDS, SIGNS, wordsOf } from './signs.mjs';

const OPTIONS = { paths: ['/orders'], checks: ['inventory', 'completeness', 'content', 'behaviour'] };
// A whole screen takes minutes on a busy machine.
const LIMIT = { timeout: 900_000 };

async function compare(old: string, rewritten: string, language: string, depth: number, regressions: string[] = []) {
  const { report, checks } = await judgePair(
    await serve({ library: old, language }),
    await serve({ library: rewritten, language, regressions }),
    { ...OPTIONS, ceiling: { depth } },
  );
  return {
    errors: report.findings.filter(({ severity }) => severity === 'error').map(wordsOf),
    // What follows a write is not seen without a reset, and what lies deeper was not asked for.
    open: checks
      .filter(
        ({ verdict, id, reason }) => verdict === 'unobserved' && !id.endsWith('/then') && !reason?.includes('beyond the ceiling'),
      )
      .map(({ id }) => id),
  };
}

test('from Bootstrap to Radix in Arabic, the planted regressions are the only errors', LIMIT, async () => {
  const planted = ROUNDS[0]!;
  const { errors } = await compare('bootstrap', 'radix', 'ar', 2, planted);
  expect(planted.filter((name) => !errors.some((words) => SIGNS[name].test(words)))).toEqual([]);
  expect(errors.filter((words) => !planted.some((name) => SIGNS[name].test(words)))).toEqual([]);
});

test('from Element to PrimeVue in Chinese, the controls of a healthy screen have no error and no gap', LIMIT, async () => {
  expect(await compare('element', 'primevue', 'zh', 1)).toEqual({ errors: [], open: [] });
});
