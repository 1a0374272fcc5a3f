import { api } from '../../api/client';
import type { Customer } from '../../api/types';
import { useSession } from '../../session/SessionProvider';
import { Field, textOf } from '../../ui/Form';
import { useNotice } from '../../ui/Notices';
import { Sheet } from '../../ui/Sheet';

export function CustomerSheet({ customer, onSaved, onClose }: { customer?: Customer; onSaved: () => void; onClose: () => void }) {
  const { locations } = useSession();
  const notify = useNotice();

  async function save(values: FormData) {
    const payload = {
      name: textOf(values, 'name'),
      email: textOf(values, 'email'),
      phone: textOf(values, 'phone'),
      stage: textOf(values, 'stage'),
      locationId: Number(values.get('locationId')),
      creditLimit: Number(values.get('creditLimit')),
    };
    await (customer ? api.put(`/api/customers/${customer.id}`, payload) : api.post('/api/customers', payload));
    notify('Customer saved.');
    onSaved();
  }

  return (
    <Sheet heading={customer ? 'Edit customer' : 'New customer'} confirmLabel="Save" onConfirm={save} onClose={onClose}>
      <Field label="Name"><input name="name" defaultValue={customer?.name} required minLength={2} maxLength={60} /></Field>
      <Field label="Email"><input name="email" type="email" defaultValue={customer?.email} required maxLength={80} /></Field>
      <Field label="Phone">
        <input name="phone" type="tel" defaultValue={customer?.phone} pattern="[0-9 +\-]{7,20}" title="Use 7 to 20 digits." />
      </Field>
      <Field label="Stage">
        <select name="stage" defaultValue={customer?.stage}>
          <option value="prospect">Prospect</option>
          <option value="client">Client</option>
        </select>
      </Field>
      <Field label="Location">
        <select name="locationId" defaultValue={customer?.locationId} required>
          <option value="">Choose a location</option>
          {locations.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
        </select>
      </Field>
      <Field label="Credit limit">
        <input name="creditLimit" type="number" defaultValue={customer?.creditLimit ?? 0} required min={0} max={50000} />
      </Field>
    </Sheet>
  );
}
