import { useState } from 'react';
import { Can } from '../../session/guards';
import { day, pounds } from '../../ui/display';
import { useTitle } from '../../ui/useTitle';
import { ArchiveSheet } from './ArchiveSheet';
import { CustomerSheet } from './CustomerSheet';
import { useRecord } from './RecordPage';

export function ProfileTab() {
  useTitle('Customer overview');
  const { customer, refetch } = useRecord();
  const [sheet, setSheet] = useState<'edit' | 'archive'>();
  const close = () => setSheet(undefined);

  return (
    <section className="card">
      <div className="headline">
        <h2>Details</h2>
        <Can permission="customer:edit"><button className="button" onClick={() => setSheet('edit')}>Edit customer</button></Can>
        <Can permission="customer:archive">
          <button className="button" onClick={() => setSheet('archive')}>
            {customer.archived ? 'Restore customer' : 'Archive customer'}
          </button>
        </Can>
      </div>
      <dl className="facts">
        <div><dt>Email</dt><dd>{customer.email}</dd></div>
        <div><dt>Phone</dt><dd>{customer.phone || '—'}</dd></div>
        <div><dt>Location</dt><dd>{customer.location}</dd></div>
        <div><dt>Credit limit</dt><dd>{pounds(customer.creditLimit)}</dd></div>
        <div><dt>Customer since</dt><dd>{day(customer.since)}</dd></div>
      </dl>
      {sheet === 'edit' && <CustomerSheet customer={customer} onSaved={refetch} onClose={close} />}
      {sheet === 'archive' && <ArchiveSheet customer={customer} onSaved={refetch} onClose={close} />}
    </section>
  );
}
