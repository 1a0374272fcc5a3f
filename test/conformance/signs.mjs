// How a report shows each planted regression. A sign is tried on the words of each error.
export const wordsOf = ({ id, kind, message, details = [] }) => [id, kind, message, ...details].join(' ');

export const SIGNS = {
  'filter-not-sent': /request-changed .*GET .*status=/,
  'option-missing': /option-missing/,
  'first-label-only': /body\.labels/,
  'date-day-early': /body\.dueDate/,
  'switch-inverted': /body\.urgent/,
  'radio-not-sent': /body\.channel/,
  'autocomplete-not-sent': /body\.owner/,
  'pager-stuck': /request-changed .*GET .*page=/,
  'sort-reversed': /request-changed .*GET .*order=/,
  'edit-first-row': /orders\/:id .*(goes to|asks for 1 in place)|\/then .*orders\/1\b/,
  'no-save-toast': /\/then (message|alert)-\S+/,
  'menu-item-dead': / (silent|request-missing) .*archive-paid/,
};

const LATER = ['option-missing', 'edit-first-row', 'no-save-toast'];
/** Regressions that are planted together. One round's would hide the other's: no toast follows a form that was sent wrongly. */
export const ROUNDS = [Object.keys(SIGNS).filter((name) => !LATER.includes(name)), LATER];

/** The libraries' default markup really differs in what a keyboard and a screen reader can use, and in its contrast. */
export const isLibrarysOwn = ({ check }) => check === 'accessibility';
