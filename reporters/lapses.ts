import type { Lapse } from '../src/model/report';

/** What a decision accepted beside what is there now, a label and a text for each line. */
export function linesOfLapse({ accepted, now, gone, added }: Lapse, most = Infinity): [label: string, text: string][] {
  const listed = (label: string, details: string[]): [string, string][] => [
    ...details.slice(0, most).map((detail): [string, string] => [label, detail]),
    ...(details.length > most ? [[label, `${details.length - most} more, in the HTML report`] as [string, string]] : []),
  ];
  return [
    ['Accepted', accepted ?? 'The decision does not keep the words.'],
    ['Now', now],
    ...listed(accepted === undefined ? 'In full' : 'New', added),
    ...listed('Gone', gone),
  ];
}
