import { Link } from 'react-router';
import { useTitle } from '../ui/useTitle';

export function MissingPage() {
  useTitle('Page not found');
  return (
    <section className="card blank">
      <h1>Page not found</h1>
      <p>There is nothing at this address.</p>
      <Link to="/customers/dashboard">Go to the dashboard</Link>
    </section>
  );
}
