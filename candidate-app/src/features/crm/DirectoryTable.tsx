import type { PropsWithChildren } from 'react';
import { Link } from 'react-router';
import type { Customer } from '../../api/types';
import { usePermission } from '../../session/SessionProvider';
import { pounds } from '../../ui/display';
import { RowMenu } from '../../ui/RowMenu';
import { StagePill } from './StagePill';

type Ordering = { sort: string; order: string };

interface Sortable {
  ordering: Ordering;
  onSort: (ordering: Ordering) => void;
}

interface DirectoryTableProps extends Sortable {
  customers: Customer[];
  ticked: number[];
  onTick: (id: number) => void;
  onEdit: (customer: Customer) => void;
  onArchive: (customer: Customer) => void;
}

function Column({ by, ordering, onSort, children }: PropsWithChildren<Sortable & { by: string }>) {
  const direction = ordering.order === 'asc' ? 'ascending' : 'descending';
  const current = ordering.sort === by ? direction : undefined;
  return (
    <th aria-sort={current}>
      <button onClick={() => onSort({ sort: by, order: current === 'ascending' ? 'desc' : 'asc' })}>{children}</button>
    </th>
  );
}

export function DirectoryTable({ customers, ticked, onTick, onEdit, onArchive, ...sortable }: DirectoryTableProps) {
  const mayEdit = usePermission('customer:edit');
  const mayArchive = usePermission('customer:archive');

  return (
    <div className="card grid grid--actions">
      <table>
        <thead>
          <tr>
            <th className="grid__tick"><span className="unseen">Select</span></th>
            <Column by="name" {...sortable}>Name</Column>
            <th>Email</th>
            <Column by="location" {...sortable}>Location</Column>
            <th>Stage</th>
            <Column by="creditLimit" {...sortable}>Credit limit</Column>
            <th>Actions</th>
          </tr>
        </thead>
        <tbody>
          {customers.map((customer) => (
            <tr key={customer.id}>
              <td className="grid__tick">
                <input type="checkbox" aria-label={`Select ${customer.name}`} checked={ticked.includes(customer.id)}
                  onChange={() => onTick(customer.id)} />
              </td>
              <td><Link to={`/customers/${customer.id}`}>{customer.name}</Link></td>
              <td>{customer.email}</td>
              <td>{customer.location}</td>
              <td><StagePill customer={customer} /></td>
              <td>{pounds(customer.creditLimit)}</td>
              <td>
                {(mayEdit || mayArchive) && (
                  <RowMenu label={`Actions for ${customer.name}`}>
                    {mayEdit && <button role="menuitem" onClick={() => onEdit(customer)}>Edit</button>}
                    {mayArchive && (
                      <button role="menuitem" onClick={() => onArchive(customer)}>{customer.archived ? 'Restore' : 'Archive'}</button>
                    )}
                  </RowMenu>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
