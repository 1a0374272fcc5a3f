// A second screen: one form with a time of day, a range of dates, a tree of checkboxes and rich text.
const regressions = JSON.parse(document.getElementById('regressions').textContent);
const planted = (name) => regressions.includes(name);

export const RIGHTS = [
  {
    key: 'stock',
    label: 'Stock',
    children: [
      { key: 'count', label: 'Count goods' },
      { key: 'move', label: 'Move goods' },
    ],
  },
  {
    key: 'till',
    label: 'Till',
    children: [
      { key: 'sell', label: 'Take payments' },
      { key: 'refund', label: 'Give refunds' },
    ],
  },
];
const LEAVES = RIGHTS.flatMap(({ children }) => children.map(({ key }) => key));

const loaded = await fetch('/api/shift').catch(() => undefined);
if (!loaded?.ok) {
  document.getElementById('app').innerHTML = '<main><p role="alert">The shift could not be loaded.</p></main>';
  // No view is drawn without its data.
  await new Promise(() => {});
}
export const shift = await loaded.json();

export async function save({ title, start, period, rights, notes }) {
  const ticked = LEAVES.filter((key) => rights.includes(key));
  const body = {
    title,
    start: (planted('time-not-sent') ? shift.start : start) || null,
    from: period?.[0] || null,
    to: (planted('range-end-not-sent') ? shift.to : period?.[1]) || null,
    rights: planted('tree-not-sent') ? shift.rights : ticked,
    notes: planted('notes-not-sent') ? shift.notes : notes,
  };
  const answer = await fetch('/api/shift', {
    method: 'PUT',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  document.querySelector('[role=status]#result').textContent = answer.ok
    ? 'The shift is saved.'
    : 'The shift could not be saved.';
}

export const firstValues = () => ({ ...shift, period: [shift.from, shift.to] });
