import { expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';
import { screen } from '../support/small-apps';

const app = (onConfirm: string) =>
  screen(`<button onclick="more.hidden = false">Details</button>
    <div id="more" hidden><button onclick="last.hidden = false; ${onConfirm}">History</button></div>
    <div id="last" hidden><button onclick="say('Pinned')">Pin</button></div>`);

const judge = async (candidate: string, isolate = false) => {
  const { checks, requests } = await judgePair(app(`say('Three changes')`), app(candidate), { checks: ['behaviour'], isolate });
  return { verdicts: checks.map(({ verdict }) => verdict), loads: requests.candidate.filter((line) => line === 'GET /').length };
};

test('the steps of a chain share one load of the candidate, with the verdicts of a load each', async () => {
  const [shared, apart] = [await judge(`say('Three changes')`), await judge(`say('Three changes')`, true)];
  expect([shared.verdicts, apart.verdicts, apart.loads - shared.loads]).toEqual([
    Array(3).fill('pass'),
    Array(3).fill('pass'),
    2,
  ]);
});

test('a defect on the way is still found at its own step', async () => {
  expect((await judge('')).verdicts).toEqual(['pass', 'fail', 'pass']);
});
