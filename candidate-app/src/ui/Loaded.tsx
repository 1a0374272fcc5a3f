import type { ReactNode } from 'react';
import type { Query } from '../api/useQuery';

export function Loaded<T>({ query, children }: { query: Query<T>; children: (data: T) => ReactNode }) {
  if (query.error) {
    return (
      <p className="problem" role="alert">
        {query.error}
        <button type="button" className="button" onClick={query.refetch}>Try again</button>
      </p>
    );
  }
  return query.data ? children(query.data) : <p className="blank" role="status">Loading…</p>;
}
