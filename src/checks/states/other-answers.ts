import { z } from 'zod';
import type { Driver } from '../../driver/driver';
import { follow, type Probe } from '../../driver/probes/probe';
import { textsOn } from '../../driver/read/texts';
import { endsTrial } from '../../driver/steps/walk';
import { partsAmong } from '../../driver/tab/app';
import type { Tab } from '../../driver/tab/tab';
import { joinSteps } from '../../match/steps';
import type { Both } from '../../model/finding';
import type { Call } from '../../model/observation';
import type { DeclaredRule } from '../../model/survey';
import { QUIET_MS } from '../../model/timing';
import type { Trial, View } from '../../model/trial';
import { successOf } from '../../network/answers/made-up-answers';
import { readBodies } from '../../network/calls';
import type { Route } from '../../network/route';
import { parseJson } from '../../text/json';
import { givesReason, isAmong, isRefused, type Reply } from './reply';

/** What an app shows when the write that was refused gets another answer. Each is absent if it was not needed, or did not work. */
export const otherAnswersSchema = z.object({
  /** Before there is any answer. */
  waiting: z.array(z.string()).optional(),
  accepted: z.array(z.string()).optional(),
  dropped: z.array(z.string()).optional(),
});
export type OtherAnswers = z.infer<typeof otherAnswersSchema>;

const linesOf = ({ screen, messages, prompts }: View): string[] => [
  ...messages,
  ...prompts.map(({ text }) => text),
  ...screen.text.split('\n'),
];

/** Takes the steps again, and answers the write in the browser as if it had succeeded. The server never gets it. */
export function otherAnswersProbe(
  steps: string[],
  rules: readonly DeclaredRule[],
  refused: Both<Trial>,
  replies: Both<Reply>,
): Probe<OtherAnswers> {
  return {
    name: `answer ${joinSteps(steps)}`,
    schema: otherAnswersSchema,
    async run(driver) {
      const { tab } = driver;
      const { side } = tab.app;
      const reply = replies[side];
      if (givesReason(reply)) return {};
      const writes = refused[side].moves.flatMap(({ view }) => view.calls.filter(isRefused));
      const take = (): Promise<Trial> => follow(driver, steps, rules, side === 'candidate' ? refused.reference : undefined);

      let waiting: string[] | undefined;
      const accepted = await linesAfter(driver, writes, take, async (route) => {
        await tab.page.waitForTimeout(QUIET_MS);
        waiting ??= [...(await textsOn(tab)), ...tab.prompts].map(({ text }) => text);
        await route.fulfill({ json: successOf(route.request.postData() ?? '', await lastReadOf(tab)) });
      });
      const saysTheSame = accepted !== undefined && reply.length > 0 && reply.every((line) => isAmong(line, accepted));
      if (!saysTheSame || side === 'reference' || reply.every((line) => isAmong(line, waiting))) return { waiting, accepted };
      return { waiting, accepted, dropped: await linesAfter(driver, writes, take, (route) => route.abort('ConnectionReset')) };
    },
  };
}

async function linesAfter(
  { tab }: Driver,
  writes: Call[],
  take: () => Promise<Trial>,
  answer: (route: Route) => Promise<void>,
): Promise<string[] | undefined> {
  let wasAnswered = false;
  const unroute = tab.network.route((route) =>
    partsAmong(tab, route.request, writes).some(({ isMeant }) => isMeant)
      ? answer(route).then(() => (wasAnswered = true))
      : undefined,
  );
  try {
    const { moves } = await take();
    const last = moves.filter(({ step }) => step === moves.at(-1)?.step);
    return wasAnswered && !moves.some(endsTrial) ? last.flatMap(({ view }) => linesOf(view)) : undefined;
  } finally {
    unroute();
  }
}

async function lastReadOf({ traffic, address }: Tab): Promise<unknown> {
  const reads = traffic.exchanges.filter(
    ({ request, response, url }) => request.method() === 'GET' && response?.ok() && !address.isThirdParty(url),
  );
  return [...(await readBodies(reads, { code: false })).values()].map(parseJson).findLast(Boolean);
}
