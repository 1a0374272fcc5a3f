// Everything about the screen that does not depend on a component library: its state, its requests and its planted regressions.
import { OWNERS } from './seed.mjs';
import { TEXTS } from './texts.mjs';

export const language = document.documentElement.lang;
export const direction = document.documentElement.dir;
export const t = TEXTS[language];

const regressions = JSON.parse(document.getElementById('regressions').textContent);
const planted = (name) => regressions.includes(name);
const choices = (names) => Object.entries(names).map(([value, label]) => ({ value, label }));

export const options = {
  filter: choices({ all: t.allStatuses, ...t.statuses }),
  status: choices(t.statuses).filter(({ value }) => !(planted('option-missing') && value === 'shipped')),
  labels: choices(t.labelNames),
  owner: OWNERS,
  channel: choices(t.channels),
  pageSize: [10, 20, 50],
};

export const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
export const money = (amount) => amount?.toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 }) ?? '';
export const matchingOwners = (text) => OWNERS.filter((owner) => owner.toLowerCase().includes(text.toLowerCase()));
export const customerError = (customer) => (customer?.trim() ? '' : t.customerRequired);

/** Turns YYYY-MM-DD into a date at local midnight. */
export const toDate = (day) => (day ? new Date(`${day}T00:00`) : null);

/** Turns a date into its local day as YYYY-MM-DD. */
export function toDay(date) {
  if (!date || Number.isNaN(Number(date))) return null;
  const pad = (number, length = 2) => String(number).padStart(length, '0');
  return `${pad(date.getFullYear(), 4)}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}

const BLANK = {
  customer: '',
  amount: null,
  status: 'open',
  labels: [],
  owner: null,
  dueDate: null,
  urgent: false,
  channel: 'web',
};

let state = {
  tab: 'orders',
  keyword: '',
  query: { q: '', status: 'all', page: 1, pageSize: 10, order: null },
  rows: [],
  total: 0,
  summary: null,
  open: false,
  title: t.newOrder,
  // The record as it was when the dialog opened.
  record: BLANK,
  form: BLANK,
  error: '',
  confirming: false,
  question: '',
};
const listeners = new Set();
let toast;
let rowToDelete;
let latestList = 0;

/** Returns the state, which is replaced and never changed in place. */
export const getState = () => state;

export function subscribe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function update(changes) {
  state = { ...state, ...changes };
  for (const listener of listeners) listener(state);
}

/** Resolves to the answer. After a failure it shows the server's message and resolves to null. */
async function request(method, path, body) {
  try {
    const json = body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    const response = await fetch(`/api${path}`, { method, ...json });
    const answer = await response.json();
    if (response.ok) return answer;
    toast('error', answer.message);
  } catch (error) {
    toast('error', error.message);
  }
  return null;
}

async function loadList() {
  const { q, status, page, pageSize, order } = state.query;
  const parameters = new URLSearchParams({ page: planted('pager-stuck') ? 1 : page, pageSize });
  if (q) parameters.set('q', q);
  if (status !== 'all' && !planted('filter-not-sent')) parameters.set('status', status);
  if (order) {
    parameters.set('sort', 'amount');
    parameters.set('order', planted('sort-reversed') ? { asc: 'desc', desc: 'asc' }[order] : order);
  }
  const turn = ++latestList;
  const answer = await request('GET', `/orders?${parameters}`);
  if (!answer || turn !== latestList) return;
  const lastPage = Math.max(1, Math.ceil(answer.total / pageSize));
  if (page > lastPage) return changeQuery({ page: lastPage });
  const rows = answer.items.map((row) => ({ ...row, statusText: t.statuses[row.status], amountText: money(row.amount) }));
  update({ rows, total: answer.total });
}

async function loadSummary() {
  const answer = await request('GET', '/summary');
  if (answer) update({ summary: { count: answer.count, total: money(answer.total) } });
}

function reload() {
  loadList();
  if (state.tab === 'summary') loadSummary();
}

/** Libraries also report values that did not change, and those make no request. Any change but the page's returns to page 1. */
function changeQuery(changes) {
  const changed = Object.keys(changes).filter((key) => changes[key] !== state.query[key]);
  if (changed.length === 0) return;
  update({ query: { ...state.query, ...changes, ...(changed.some((key) => key !== 'page') && { page: 1 }) } });
  loadList();
}

function openDialog(title, record) {
  update({ open: true, title, record, form: Object.fromEntries(Object.keys(BLANK).map((key) => [key, record[key]])), error: '' });
}

function orderBody(form) {
  // Some libraries keep the order in which labels were picked and others the order of the options.
  const labels = options.labels.map(({ value }) => value).filter((value) => form.labels?.includes(value));
  const due = toDate(form.dueDate);
  if (due && planted('date-day-early')) due.setDate(due.getDate() - 1);
  return {
    customer: form.customer.trim(),
    amount: (form.amount ?? '') === '' ? null : Number(form.amount),
    status: form.status,
    labels: planted('first-label-only') ? labels.slice(0, 1) : labels,
    owner: (planted('autocomplete-not-sent') ? state.record : form).owner || null,
    dueDate: toDay(due),
    urgent: planted('switch-inverted') ? !form.urgent : form.urgent,
    channel: (planted('radio-not-sent') ? state.record : form).channel,
  };
}

export const actions = {
  /** Takes the function that shows a toast, given 'success' or 'error' and a text, and loads the list. */
  start(showToast) {
    toast = showToast;
    loadList();
  },
  showTab(tab) {
    if (tab === state.tab) return;
    update({ tab });
    if (tab === 'summary') loadSummary();
  },
  type: (keyword) => update({ keyword: keyword ?? '' }),
  search() {
    update({ query: { ...state.query, q: state.keyword.trim(), page: 1 } });
    loadList();
  },
  changeQuery,
  filter: (status) => changeQuery({ status }),
  goToPage: (page) => changeQuery({ page }),
  setPageSize: (pageSize) => changeQuery({ pageSize: Number(pageSize) }),
  sort: (order) => changeQuery({ order: order || null }),
  cycleSort: () => changeQuery({ order: state.query.order ? { asc: 'desc', desc: null }[state.query.order] : 'asc' }),
  refresh: reload,
  async archivePaid() {
    if (planted('menu-item-dead') || !(await request('POST', '/orders/archive-paid'))) return;
    toast('success', t.archived);
    reload();
  },
  create: () => openDialog(t.newOrder, BLANK),
  async edit(row) {
    const record = await request('GET', `/orders/${(planted('edit-first-row') ? state.rows[0] : row).id}`);
    if (record) openDialog(t.editOrder, record);
  },
  set(field, value) {
    update({ form: { ...state.form, [field]: value }, ...(field === 'customer' && { error: customerError(value) }) });
  },
  close: () => update({ open: false }),
  /** Saves the form of the state, or the given values where the library's own form holds them. */
  async save(form = state.form) {
    update({ error: customerError(form.customer) });
    if (state.error) return;
    const { id } = state.record;
    if (!(await request(id ? 'PUT' : 'POST', id ? `/orders/${id}` : '/orders', orderBody(form)))) return;
    update({ open: false });
    if (!planted('no-save-toast')) toast('success', t.saved);
    reload();
  },
  /** Returns the question as well, for the libraries whose confirm dialog is opened by a call. */
  askDelete(row) {
    rowToDelete = row;
    update({ confirming: true, question: fill(t.deleteQuestion, row) });
    return state.question;
  },
  cancelDelete: () => update({ confirming: false }),
  async confirmDelete() {
    update({ confirming: false });
    if (!(await request('DELETE', `/orders/${rowToDelete.id}`))) return;
    toast('success', t.deleted);
    reload();
  },
};
