/** The regressions that can be planted in any of the apps, by name. */
export const REGRESSIONS = {
  'filter-not-sent': 'The status filter is not sent with the request for the list.',
  'option-missing': 'The status select of the form lacks the option Shipped.',
  'first-label-only': 'The multi-select sends only its first value.',
  'date-day-early': 'The due date is sent one day early.',
  'switch-inverted': 'The switch is sent inverted.',
  'radio-not-sent': 'The choice of the radio group is not sent, so the channel keeps the value that the form opened with.',
  'autocomplete-not-sent': 'The choice of the autocomplete is not sent, so the owner keeps the value that the form opened with.',
  'pager-stuck': 'The pager always asks for page 1.',
  'sort-reversed': 'Sorting asks for the opposite direction.',
  'edit-first-row': 'Edit opens the record of the first row, whichever row was pressed.',
  'no-save-toast': 'No toast is shown after saving.',
  'menu-item-dead': 'The menu item Archive paid does nothing.',
};

/** The regressions that can be planted in the shift screen. */
export const SHIFT_REGRESSIONS = {
  'time-not-sent': 'The start keeps the time that the form opened with.',
  'range-end-not-sent': 'The period keeps the last day that the form opened with.',
  'tree-not-sent': 'The rights keep the ticks that the form opened with.',
  'notes-not-sent': 'The notes keep the text that the form opened with.',
};
