// Steps and expectations in words, for the terminal and the map's page.
import type { Expectation, Step, Target } from '../model/map';
import { OWN_MARK } from '../model/marks';
import { listOf, quote } from '../text/words';

const text = (value: string): string => (value === OWN_MARK ? 'its mark' : quote(value.replaceAll(OWN_MARK, '<mark>')));

const control = ({ label, role, row }: Target): string =>
  `${label === '' ? `the ${role}` : quote(label)}${row ? ` in the row of ${text(row.text)}` : ''}`;

export function spellStep(step: Step): string {
  switch (step.do) {
    case 'open':
      return `Open ${step.path}`;
    case 'key':
      return `Press ${step.value}`;
    case 'type':
      return step.value === '' ? `Empty ${control(step.on)}` : `Type ${text(step.value)} into ${control(step.on)}`;
    case 'choose':
      return `Choose ${text(step.value)} in ${control(step.on)}`;
    default:
      return `${{ press: 'Press', check: 'Tick', uncheck: 'Untick' }[step.do]} ${control(step.on)}`;
  }
}

export function spellExpectation(expected: Expectation): string {
  switch (expected.that) {
    case 'writes':
    case 'reads': {
      const values = Object.entries(expected.with).map(
        ([name, value]) => `${name.replace(/^body\./, '')} ${JSON.stringify(value)}`,
      );
      return `It sends ${expected.request}${values.length > 0 ? ` with ${listOf(values, 8)}` : ''}`;
    }
    case 'saves':
      return `The server accepts ${expected.request}`;
    case 'writes-nothing':
      return 'It sends no write';
    case 'shows':
    case 'hides':
      return `It ${expected.that === 'shows' ? 'shows' : 'does not show'} ${text(expected.text)}`;
    case 'lists':
      return `It lists ${listOf(expected.rows.map(quote))}`;
    case 'disabled':
    case 'invalid':
      return `${control(expected.on)} is ${expected.that}`;
    case 'downloads':
      return `It downloads a ${expected.type} file${expected.lines[0] === undefined ? '' : ` that starts with ${quote(expected.lines[0])}`}`;
    case 'stores':
      return `It changes ${quote(expected.key)} in local storage`;
  }
}
