import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { api } from '../../api/client';
import type { Customer, Summary } from '../../api/types';
import { useQuery } from '../../api/useQuery';
import { Can } from '../../session/guards';
import { day, pounds } from '../../ui/display';
import { Loaded } from '../../ui/Loaded';
import { useTitle } from '../../ui/useTitle';
import { CustomerSheet } from './CustomerSheet';
import { StagePill } from './StagePill';

function Newest({ customers }: { customers: Customer[] }) {
  if (customers.length === 0) return <p className="blank">No customers yet.</p>;
  return (
    <div className="grid">
      <table>
        <thead><tr><th>Name</th><th>Stage</th><th>Since</th></tr></thead>
        <tbody>
          {customers.map((customer) => (
            <tr key={customer.id}>
              <td><Link to={`/customers/${customer.id}`}>{customer.name}</Link></td>
              <td><StagePill customer={customer} /></td>
              <td>{day(customer.since)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function HomePage() {
  useTitle('Dashboard');
  const navigate = useNavigate();
  const query = useQuery(() => api.get<Summary>('/api/dashboard'));
  const [adding, setAdding] = useState(false);

  return (
    <>
      <div className="headline">
        <h1>Dashboard</h1>
        <button className="button" onClick={query.refetch}>Refresh</button>
        <Can permission="customer:create">
          <button className="button button--solid" onClick={() => setAdding(true)}>New customer</button>
        </Can>
      </div>
      <Loaded query={query}>
        {(summary) => (
          <div className="home">
            <ul className="card home__figures">
              <li><span>Customers</span><b>{summary.customers}</b></li>
              <li><span>Prospects</span><b>{summary.prospects}</b></li>
              <li><span>Archived</span><b>{summary.archived}</b></li>
              <li><span>Credit extended</span><b>{pounds(summary.credit)}</b></li>
            </ul>
            <section className="card home__newest">
              <h2>Newest customers</h2>
              <Newest customers={summary.newest} />
            </section>
            <section className="card callout">
              <h2>Follow-ups</h2>
              <p>{summary.prospects} prospects are waiting for a call.</p>
              <button className="button button--solid" onClick={() => navigate('/customers?status=prospect')}>Review prospects</button>
            </section>
            <section className="card">
              <h2>By location</h2>
              {summary.locations.map(({ id, name, customers }) => (
                <p key={id} className="gauge" style={{ backgroundSize: `${(100 * customers) / (summary.customers || 1)}% 8px, 100% 8px` }}>
                  {name} <b>{customers}</b>
                </p>
              ))}
            </section>
          </div>
        )}
      </Loaded>
      {adding && <CustomerSheet onSaved={query.refetch} onClose={() => setAdding(false)} />}
    </>
  );
}
