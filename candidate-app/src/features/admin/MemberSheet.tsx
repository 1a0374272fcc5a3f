import { api } from '../../api/client';
import type { List, Named, User } from '../../api/types';
import { useQuery } from '../../api/useQuery';
import { useSession } from '../../session/SessionProvider';
import { Field, textOf } from '../../ui/Form';
import { Loaded } from '../../ui/Loaded';
import { useNotice } from '../../ui/Notices';
import { Sheet } from '../../ui/Sheet';

export function MemberSheet({ user, onSaved, onClose }: { user?: User; onSaved: () => void; onClose: () => void }) {
  const { locations } = useSession();
  const notify = useNotice();
  const roles = useQuery(() => api.get<List<Named>>('/api/users/role-options'));

  async function save(values: FormData) {
    const payload = {
      name: textOf(values, 'name'),
      email: textOf(values, 'email'),
      roleId: Number(values.get('roleId')),
      locationId: Number(values.get('locationId')) || null,
    };
    await (user ? api.put(`/api/users/${user.id}`, payload) : api.post('/api/users', payload));
    notify(user ? 'User saved.' : 'Invitation sent.');
    onSaved();
  }

  return (
    <Sheet heading={user ? 'Edit user' : 'Invite a user'} confirmLabel={user ? 'Save' : 'Send invitation'}
      onConfirm={save} onClose={onClose}>
      <Field label="Name"><input name="name" defaultValue={user?.name} required minLength={2} maxLength={60} /></Field>
      <Field label="Email"><input name="email" type="email" defaultValue={user?.email} required maxLength={80} /></Field>
      <Loaded query={roles}>
        {({ items }) => (
          <Field label="Role">
            <select name="roleId" defaultValue={user?.roleId} required>
              <option value="">Choose a role</option>
              {items.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
            </select>
          </Field>
        )}
      </Loaded>
      <Field label="Location">
        <select name="locationId" defaultValue={user?.locationId ?? ''}>
          <option value="">All locations</option>
          {locations.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
        </select>
      </Field>
    </Sheet>
  );
}
