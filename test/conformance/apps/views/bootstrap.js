import { Modal, Toast } from 'bootstrap';
import 'bootstrap-datepicker';
import 'bootstrap-datepicker/dist/css/bootstrap-datepicker3.css';
import DataTable from 'datatables.net-bs5';
import 'datatables.net-bs5/css/dataTables.bootstrap5.css';
import ar from 'datatables.net-plugins/i18n/ar.json';
import zh from 'datatables.net-plugins/i18n/zh.json';
import $ from 'jquery';
import installSelect2 from 'select2';
import 'select2/dist/css/select2.css';
import 'select2-bootstrap-5-theme/dist/select2-bootstrap-5-theme.css';
import { actions, direction, getState, language, options, subscribe, t, toDate, toDay } from '../shared/screen.mjs';

const locale = { en: 'en', zh: 'zh-CN', ar: 'ar' }[language];
installSelect2(window, $);
// The locale packs of Select2 and the date picker register themselves with the global jQuery, so they load after it is set.
window.jQuery = $;
await Promise.all([
  import('select2/dist/js/i18n/ar.js'),
  import('select2/dist/js/i18n/zh-CN.js'),
  import('bootstrap-datepicker/js/locales/bootstrap-datepicker.ar.js'),
  import('bootstrap-datepicker/js/locales/bootstrap-datepicker.zh-CN.js'),
]);

const tones = { open: 'primary', paid: 'success', shipped: 'secondary', overdue: 'danger' };
const optionTags = (list) => list.map(({ value, label }) => `<option value="${value}">${label}</option>`).join('');
const field = (name, control) => `
  <div class="row mb-3"><label for="${name}" class="col-4 col-form-label">${t[name]}</label><div class="col-8">${control}</div></div>`;
const modal = (id, title, body, button) => `
  <div class="modal fade" id="${id}" tabindex="-1" aria-labelledby="${id}-title" aria-hidden="true">
    <div class="modal-dialog"><form class="modal-content" novalidate>
      <div class="modal-header">
        <h2 class="modal-title fs-5" id="${id}-title">${title}</h2>
        <button type="button" class="btn-close" data-bs-dismiss="modal" aria-label="Close"></button>
      </div>
      <div class="modal-body">${body}</div>
      <div class="modal-footer"><button type="button" class="btn btn-secondary" data-bs-dismiss="modal">${t.cancel}</button>${button}</div>
    </form></div>
  </div>`;

const orderFields = `
  ${field('customer', '<input id="customer" class="form-control" required><div class="invalid-feedback"></div>')}
  ${field('amount', '<input id="amount" type="number" step="any" class="form-control">')}
  ${field('status', `<select id="status" class="form-select">${optionTags(options.status)}</select>`)}
  ${field('labels', `<select id="labels" class="form-select" multiple>${optionTags(options.labels)}</select>`)}
  ${field('owner', `<select id="owner" class="form-select"><option></option>${options.owner.map((owner) => `<option>${owner}</option>`).join('')}</select>`)}
  ${field('dueDate', '<input id="dueDate" class="form-control" autocomplete="off">')}
  <div class="form-check form-switch mb-3">
    <input class="form-check-input" type="checkbox" role="switch" id="urgent">
    <label class="form-check-label" for="urgent">${t.urgent}</label>
  </div>
  <fieldset>
    <legend class="col-form-label">${t.channel}</legend>
    ${options.channel
      .map(
        ({ value, label }) => `
      <div class="form-check form-check-inline">
        <input class="form-check-input" type="radio" name="channel" id="channel-${value}" value="${value}">
        <label class="form-check-label" for="channel-${value}">${label}</label>
      </div>`,
      )
      .join('')}
  </fieldset>`;

$('#app').html(`
  <main class="container-fluid p-4">
    <h1>${t.orders}</h1>
    <div class="nav nav-tabs mb-3" role="tablist">
      <button class="nav-link active" id="orders-tab" data-bs-toggle="tab" data-bs-target="#orders" type="button" role="tab"
        aria-controls="orders" aria-selected="true">${t.orders}</button>
      <button class="nav-link" id="summary-tab" data-bs-toggle="tab" data-bs-target="#summary" type="button" role="tab"
        aria-controls="summary" aria-selected="false">${t.summary}</button>
    </div>
    <div class="tab-content">
      <div class="tab-pane active" id="orders" role="tabpanel" aria-labelledby="orders-tab">
        <form id="search" class="d-flex gap-2 align-items-center">
          <input id="keyword" class="form-control w-auto" placeholder="${t.keyword}">
          <button class="btn btn-outline-secondary">${t.search}</button>
          <label for="filter">${t.statusFilter}</label>
          <select id="filter" class="form-select">${optionTags(options.filter)}</select>
          <button id="create" type="button" class="btn btn-primary">${t.newOrder}</button>
          <div class="dropdown">
            <button type="button" class="btn btn-secondary dropdown-toggle" data-bs-toggle="dropdown" aria-expanded="false">${t.more}</button>
            <ul class="dropdown-menu">
              <li><button id="refresh" type="button" class="dropdown-item">${t.refresh}</button></li>
              <li><button id="archivePaid" type="button" class="dropdown-item">${t.archivePaid}</button></li>
            </ul>
          </div>
        </form>
        <table id="list" class="table"></table>
      </div>
      <div class="tab-pane" id="summary" role="tabpanel" aria-labelledby="summary-tab">
        <dl><dt>${t.count}</dt><dd id="count"></dd><dt>${t.total}</dt><dd id="total"></dd></dl>
      </div>
    </div>
  </main>
  ${modal('order', t.newOrder, orderFields, `<button class="btn btn-primary">${t.save}</button>`)}
  ${modal('confirm', t.deleteOrder, '', `<button class="btn btn-danger">${t.delete}</button>`)}
  <div class="toast-container position-fixed top-0 end-0 p-3"></div>`);

const select2 = { theme: 'bootstrap-5', language: locale, dir: direction, width: '100%', minimumResultsForSearch: Infinity };
const inDialog = { ...select2, dropdownParent: $('#order') };
$('#filter').select2({ ...select2, width: '180px' });
$('#status, #labels').select2(inDialog);
$('#owner').select2({ ...inDialog, minimumResultsForSearch: 0, allowClear: true, placeholder: '' });
$('#dueDate').datepicker({ language: locale, format: 'yyyy-mm-dd', autoclose: true });

// DataTables asks for rows through `ajax`, and is answered once the shared screen has loaded them.
let answerTable;
let redrawing = true;
const tableRows = ({ rows, total }) => ({ data: rows, recordsTotal: total, recordsFiltered: total });
const render = DataTable.render.text();
const table = new DataTable('#list', {
  serverSide: true,
  searching: false,
  order: [],
  lengthMenu: options.pageSize,
  language: { zh, ar }[language] ?? {},
  columns: [
    { title: t.number, data: 'number', orderable: false },
    { title: t.customer, data: 'customer', orderable: false, render },
    {
      title: t.status,
      data: 'statusText',
      orderable: false,
      render: (text, _, row) => `<span class="badge text-bg-${tones[row.status]}">${text}</span>`,
    },
    { title: t.amount, data: 'amountText' },
    { title: t.dueDate, data: 'dueDate', orderable: false, render },
    {
      title: t.actions,
      data: null,
      orderable: false,
      defaultContent: `
      <button type="button" class="btn btn-sm btn-outline-primary edit">${t.edit}</button>
      <button type="button" class="btn btn-sm btn-outline-danger delete">${t.delete}</button>`,
    },
  ],
  ajax({ start, length, order }, callback) {
    const { query } = getState();
    if (!redrawing) actions.changeQuery({ page: Math.floor(start / length) + 1, pageSize: length, order: order[0]?.dir || null });
    if (query === getState().query) callback(tableRows(getState()));
    else answerTable = callback;
  },
});
redrawing = false;

function showRows(state) {
  answerTable?.(tableRows(state));
  if (!answerTable || table.page() !== state.query.page - 1) {
    redrawing = true;
    table.page(state.query.page - 1).draw('page');
    redrawing = false;
  }
  answerTable = undefined;
}

function showForm({ title, form }) {
  $('#order-title').text(title);
  for (const name of ['customer', 'amount', 'status', 'labels', 'owner']) $(`#${name}`).val(form[name]).trigger('change');
  $('#dueDate').datepicker('update', toDate(form.dueDate) ?? '');
  $('#urgent').prop('checked', form.urgent);
  $('[name=channel]').val([form.channel]);
}

/** Bootstrap ignores a call while a modal is fading, so the call is repeated when the fade ends. */
function bindModal(selector, key, dismiss) {
  const element = document.querySelector(selector);
  const sync = () => Modal.getOrCreateInstance(element)[getState()[key] ? 'show' : 'hide']();
  element.addEventListener('hide.bs.modal', dismiss);
  element.addEventListener('shown.bs.modal', sync);
  element.addEventListener('hidden.bs.modal', sync);
  return sync;
}
const syncDialog = bindModal('#order', 'open', actions.close);
const syncConfirm = bindModal('#confirm', 'confirming', actions.cancelDelete);

let shown = getState();
subscribe((state) => {
  const before = shown;
  shown = state;
  if (state.rows !== before.rows) showRows(state);
  if (state.open && !before.open) showForm(state);
  $('#customer').toggleClass('is-invalid', Boolean(state.error)).next().text(state.error);
  $('#confirm .modal-body').text(state.question);
  $('#count').text(state.summary?.count ?? '');
  $('#total').text(state.summary?.total ?? '');
  if (state.open !== before.open) syncDialog();
  if (state.confirming !== before.confirming) syncConfirm();
});

const rowOf = (event) => table.row(event.target.closest('tr')).data();
$('form').on('submit', (event) => event.preventDefault());
$('#search').on('submit', actions.search);
$('#keyword').on('input', (event) => actions.type(event.target.value));
$('#filter').on('change', (event) => actions.filter(event.target.value));
for (const name of ['create', 'refresh', 'archivePaid']) $(`#${name}`).on('click', actions[name]);
for (const name of ['orders', 'summary']) $(`#${name}-tab`).on('shown.bs.tab', () => actions.showTab(name));
$('#list').on('click', '.edit', (event) => actions.edit(rowOf(event)));
$('#list').on('click', '.delete', (event) => actions.askDelete(rowOf(event)));
$('#confirm form').on('submit', actions.confirmDelete);
$('#customer').on('input', (event) => actions.set('customer', event.target.value));
$('#order form').on('submit', () =>
  actions.save({
    ...Object.fromEntries(['customer', 'amount', 'status', 'labels', 'owner'].map((name) => [name, $(`#${name}`).val()])),
    dueDate: toDay($('#dueDate').datepicker('getDate')),
    urgent: $('#urgent').prop('checked'),
    channel: $('[name=channel]:checked').val(),
  }),
);

actions.start((kind, text) => {
  const toast = $(
    `<div class="toast text-bg-${kind === 'error' ? 'danger' : kind}" role="alert" aria-live="assertive" aria-atomic="true">`,
  );
  toast
    .append($('<div class="toast-body">').text(text))
    .appendTo('.toast-container')
    .on('hidden.bs.toast', () => toast.remove());
  new Toast(toast[0], { delay: 3000 }).show();
});
