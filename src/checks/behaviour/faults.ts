import { quote } from '../../text/words';
import { isField } from '../../match/forms';
import { titleOf } from '../../match/subjects';
import type { Fault } from '../../model/condition';
import type { Trial, View } from '../../model/trial';
import { newRawKeys, newRawValues } from '../raw-text';
import { didNothing, effectOf } from './effect';
import { viewBefore, viewsIn } from './moments';

/** What is wrong in this way after a trial's last move, as a clause. Undefined when nothing is. */
export function faultIn(fault: Fault, trial: Trial): string | undefined {
  const last = trial.moves.at(-1);
  const view = last?.view ?? trial.start;
  // What follows a held write is the app's answer to our refusal.
  const wasRefused = viewsIn(trial).some(({ calls }) => calls.some(({ outcome }) => outcome === 'held'));
  switch (fault) {
    case 'silent': {
      const before = viewBefore(trial, trial.moves.length - 1);
      const pressed =
        last?.acts.at(-1)?.do === 'press' && !last.hitch && last.target && !isField(last.target) ? last.target : undefined;
      const isOutside = pressed !== undefined && /^[a-z]+:/.test(pressed.destination);
      return pressed && !isOutside && didNothing(pressed, before, effectOf(before, view, pressed))
        ? `the ${titleOf(pressed)} does nothing`
        : undefined;
    }
    case 'console-error': {
      const entry = view.console.find(({ level, text }) => level === 'error' && !text.startsWith('Failed to load resource'));
      return entry && !wasRefused ? `the page logs ${quote(entry.text.slice(0, 200))}` : undefined;
    }
    case 'request-failed': {
      const call = view.calls.find(
        ({ kind, thirdParty, outcome, status = 0 }) =>
          kind === 'data' && !thirdParty && (outcome === 'failed' || (outcome === 'answered' && status >= 500)),
      );
      return call && `${call.method} ${call.path} fails${call.status ? ` with ${call.status}` : ''}`;
    }
    case 'raw-text': {
      const typed = trial.moves.flatMap(({ acts }) => acts.map(({ value }) => value)).join('\n');
      const [raw] = [...newRawValues(view.screen.text, typed), ...newRawKeys(view.screen.text, typed)];
      return raw && !wasRefused ? `the page shows the raw text ${quote(raw)}` : undefined;
    }
    case 'layout':
      return layoutFaultIn(view);
  }
}

function layoutFaultIn({ subjects }: View): string | undefined {
  const [words] = subjects.flatMap((subject) =>
    subject.faults
      .filter(({ kind }) => kind === 'clipped' || kind === 'overlapped')
      .map(({ kind }) => `the ${titleOf(subject)} is ${kind}`),
  );
  return words;
}
