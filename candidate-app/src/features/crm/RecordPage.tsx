import { Link, NavLink, Outlet, useOutletContext, useParams } from 'react-router';
import { api } from '../../api/client';
import type { Customer } from '../../api/types';
import { useQuery } from '../../api/useQuery';
import { Can } from '../../session/guards';
import { Loaded } from '../../ui/Loaded';
import { StagePill } from './StagePill';

export const useRecord = () => useOutletContext<{ customer: Customer; refetch: () => void }>();

export function RecordPage() {
  const { id } = useParams();
  const query = useQuery(() => api.get<Customer>(`/api/customers/${id}`), [id]);

  return (
    <>
      <Link to="/customers">Back to customers</Link>
      <Loaded query={query}>
        {(customer) => (
          <>
            <div className="headline">
              <h1>{customer.name}</h1>
              <StagePill customer={customer} />
            </div>
            <div className="segments">
              <NavLink to={`/customers/${id}`} end>Overview</NavLink>
              <Can permission="file:view" module="files"><NavLink to={`/customers/${id}/files`}>Files</NavLink></Can>
              <Can permission="note:view" module="notes"><NavLink to={`/customers/${id}/notes`}>Notes</NavLink></Can>
            </div>
            <Outlet context={{ customer, refetch: query.refetch }} />
          </>
        )}
      </Loaded>
    </>
  );
}
