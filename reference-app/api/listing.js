export function search(records, term = '') {
  const needle = String(term).trim().toLowerCase();
  return records.filter((record) => `${record.name} ${record.email}`.toLowerCase().includes(needle));
}

export function sortBy(records, key, order = 'asc') {
  const compare = (a, b) => (typeof a === 'number' ? a - b : String(a).localeCompare(String(b), 'en'));
  return records.toSorted((a, b) => compare(a[key], b[key]) * (order === 'desc' ? -1 : 1));
}

export function paginate(records, query) {
  const pageSize = Math.max(1, Number.parseInt(query.pageSize, 10) || 10);
  const pages = Math.max(1, Math.ceil(records.length / pageSize));
  const page = Math.min(pages, Math.max(1, Number.parseInt(query.page, 10) || 1));
  return { items: records.slice((page - 1) * pageSize, page * pageSize), total: records.length, page, pages };
}

export function toCsv(rows) {
  const cell = (value) => (/[",\r\n]/.test(String(value)) ? `"${String(value).replaceAll('"', '""')}"` : value);
  return rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('');
}
