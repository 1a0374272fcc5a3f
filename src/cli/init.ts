import { plain } from '../../reporters/terminal';
import { listOf } from '../text/words';
import { initialise, type Initialised } from '../init';
import { SIDES } from '../model/finding';
import { EXIT, print, printJson } from './output';

export function init(flags: { reference?: string; candidate?: string; json?: boolean }): number {
  const done = initialise(process.cwd(), flags);
  if (flags.json) printJson(done);
  else print(linesOf(done).map(plain));
  return EXIT.ready;
}

function linesOf({ config, detected, ignored, next }: Initialised): string[] {
  return [
    ...(detected
      ? [
          ...SIDES.map((side) => {
            const { source, framework = 'no framework known', url } = detected[side];
            return `The ${side} is ${source} (${framework}), at ${url}.`;
          }),
          `The reference is taken for the old app, since ${detected.because}.`,
          `Wrote ${config}.`,
        ]
      : [`${config} is there already, and was left as it is. Delete it to start anew.`]),
    ...(ignored.length > 0 ? [`Added ${listOf(ignored)} to .gitignore.`] : []),
    ...next.flatMap(({ text, lines }, at) => ['', `${at + 1}. ${text}`, ...lines.map((line) => `     ${line}`)]),
  ];
}
