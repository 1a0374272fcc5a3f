import { quote } from '../../text/words';
import { isSent, type Submission } from './probe';

// How one value that was tried in a form is read.
/** A field that will not take so many characters has refused them. */
export const wasCut = ({ value, held }: Submission): boolean =>
  held.length < value.length && held.trim().length < value.trim().length;

export const isAccepted = (submission: Submission): boolean => isSent(submission) && !wasCut(submission);

export function spellValue(value: string): string {
  if (value.trim() === '') return value === '' ? 'nothing' : 'only spaces';
  const padding = value === value.trim() ? '' : ' with padding';
  return value.length > 24 ? `${value.trim().length} characters${padding}` : quote(value);
}
