import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { api, queryString, type Params } from '../../api/client';
import type { Customer, Page } from '../../api/types';
import { useQuery } from '../../api/useQuery';
import { Can } from '../../session/guards';
import { Loaded } from '../../ui/Loaded';
import { Picker } from '../../ui/Picker';
import { SearchBox } from '../../ui/SearchBox';
import { useTitle } from '../../ui/useTitle';
import { ArchiveSheet } from './ArchiveSheet';
import { CustomerSheet } from './CustomerSheet';
import { DirectoryTable } from './DirectoryTable';

const VIEWS = [
  { value: 'current', label: 'Current' },
  { value: 'prospect', label: 'Prospects' },
  { value: 'archived', label: 'Archived' },
];

export function DirectoryPage() {
  useTitle('Customers');
  const [params, setParams] = useSearchParams();
  const current = Object.fromEntries(params);
  const { status = 'current', q = '', sort = 'name', order = 'asc', page = '1' } = current;
  const query = useQuery(() => api.get<Page<Customer>>('/api/customers', { status, q, sort, order, page, pageSize: 10 }), [params]);

  const [ticked, setTicked] = useState<number[]>([]);
  const toggle = (id: number) => setTicked(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]);

  const [adding, setAdding] = useState(false);
  const [toEdit, setToEdit] = useState<Customer>();
  const [toArchive, setToArchive] = useState<Customer>();

  // The page is dropped unless the change names one.
  const update = (change: Params) => setParams(queryString({ ...current, page: '', ...change }));

  return (
    <>
      <div className="headline">
        <h1>Customers</h1>
        <Can permission="customer:export" module="exports">
          <a className="button" href={`/api/customers/export${queryString({ status, q, sort, order })}`} download>Download CSV</a>
        </Can>
        <Can permission="customer:create">
          <button className="button button--solid" onClick={() => setAdding(true)}>New customer</button>
        </Can>
      </div>
      <div className="filters">
        <SearchBox label="Search customers" value={q} onSearch={(term) => update({ q: term })} />
        <Picker label="Status" choices={VIEWS} value={status} onChange={(value) => update({ status: value })} />
      </div>
      {ticked.length > 0 && (
        <div className="selection">
          <b>{ticked.length} selected</b>
          <Can permission="customer:export" module="exports">
            <a className="button" href={`/api/customers/export${queryString({ ids: ticked.join(',') })}`} download>Export selected</a>
          </Can>
          <button className="button" onClick={() => setTicked([])}>Clear selection</button>
        </div>
      )}
      <Loaded query={query}>
        {(result) => result.items.length === 0 ? <p className="card blank">No customers match.</p> : (
          <>
            <DirectoryTable customers={result.items} ordering={{ sort, order }} ticked={ticked} onTick={toggle}
              onSort={update} onEdit={setToEdit} onArchive={setToArchive} />
            <div className="paging">
              <p>Page {result.page} of {result.pages} · {result.total} customers</p>
              <button className="button" disabled={result.page <= 1} onClick={() => update({ page: result.page - 1 })}>
                Previous page
              </button>
              <button className="button" disabled={result.page >= result.pages} onClick={() => update({ page: result.page + 1 })}>
                Next page
              </button>
            </div>
          </>
        )}
      </Loaded>
      {adding && <CustomerSheet onSaved={query.refetch} onClose={() => setAdding(false)} />}
      {toEdit && <CustomerSheet customer={toEdit} onSaved={query.refetch} onClose={() => setToEdit(undefined)} />}
      {toArchive && <ArchiveSheet customer={toArchive} onSaved={query.refetch} onClose={() => setToArchive(undefined)} />}
    </>
  );
}
