import type { Frame } from '@playwright/test';
import { devtoolsOf, isChromium } from '../../network/devtools';

type PageApi = Window['__parity'];

/**
 * Calls a function of `src/page` in a frame, with arguments and a result that are JSON. In the main frame it goes past
 * Playwright's `evaluate`, which compiles a script of its own into each document and takes several times as long over an object.
 */
export async function callPage<Name extends keyof PageApi>(
  frame: Frame,
  name: Name,
  ...args: Parameters<PageApi[Name]>
): Promise<Awaited<ReturnType<PageApi[Name]>>> {
  const spelled = args.map((arg) => JSON.stringify(arg) ?? 'undefined').join();
  const expression = `(async () => JSON.stringify(await window.__parity?.${name}(${spelled})))()`;
  const text = await runScript(frame, expression);
  return typeof text === 'string' ? JSON.parse(text) : (undefined as never);
}

export async function runScript(frame: Frame, expression: string): Promise<unknown> {
  const page = frame.page();
  if (frame !== page.mainFrame() || !isChromium(page)) return frame.evaluate(expression);
  const devtools = await devtoolsOf(page);
  const { result, exceptionDetails } = await devtools.send('Runtime.evaluate', {
    expression,
    awaitPromise: true,
    userGesture: true,
  });
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  return result.value;
}
