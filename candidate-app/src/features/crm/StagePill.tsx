import type { Customer } from '../../api/types';

export function StagePill({ customer }: { customer: Customer }) {
  if (customer.archived) return <span className="pill">Archived</span>;
  if (customer.stage === 'prospect') return <span className="pill pill--warm">Prospect</span>;
  return <span className="pill pill--good">Client</span>;
}
