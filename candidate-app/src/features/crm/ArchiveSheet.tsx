import { api } from '../../api/client';
import type { Customer } from '../../api/types';
import { useNotice } from '../../ui/Notices';
import { Sheet } from '../../ui/Sheet';

export function ArchiveSheet({ customer, onSaved, onClose }: { customer: Customer; onSaved: () => void; onClose: () => void }) {
  const notify = useNotice();

  async function archive() {
    await api.post(`/api/customers/${customer.id}/archive`);
    notify('Customer archived.');
    onSaved();
  }

  async function restore() {
    await api.post(`/api/customers/${customer.id}/restore`);
    notify('Customer restored.');
    onSaved();
  }

  return customer.archived ? (
    <Sheet heading="Restore customer" confirmLabel="Restore" onConfirm={restore} onClose={onClose}>
      <p>{customer.name} will return to the customer list.</p>
    </Sheet>
  ) : (
    <Sheet heading="Archive customer" confirmLabel="Archive" destructive onConfirm={archive} onClose={onClose}>
      <p>{customer.name} will leave the customer list. You can restore it later.</p>
    </Sheet>
  );
}
