import { useState } from 'react';
import { api } from '../../api/client';
import type { List, Role } from '../../api/types';
import { useQuery } from '../../api/useQuery';
import { Can } from '../../session/guards';
import { useSession } from '../../session/SessionProvider';
import { Field, textOf } from '../../ui/Form';
import { Loaded } from '../../ui/Loaded';
import { useNotice } from '../../ui/Notices';
import { Sheet } from '../../ui/Sheet';
import { useTitle } from '../../ui/useTitle';

export function RolesPage() {
  useTitle('Roles');
  const { refresh } = useSession();
  const notify = useNotice();
  const query = useQuery(() => api.get<List<Role> & { available: string[] }>('/api/roles'));
  const [toEdit, setToEdit] = useState<Role>();

  async function save(role: Role, values: FormData) {
    await api.put(`/api/roles/${role.id}`, { name: textOf(values, 'name'), permissions: values.getAll('permissions') });
    await refresh();
    notify('Role saved.');
    query.refetch();
  }

  return (
    <>
      <div className="headline"><h1>Roles</h1></div>
      <Loaded query={query}>
        {({ items, available }) => items.length === 0 ? <p className="card blank">No roles yet.</p> : (
          <div className="card grid grid--actions">
            <table>
              <thead><tr><th>Name</th><th>Permissions</th><th>Users</th><th>Actions</th></tr></thead>
              <tbody>
                {items.map((role) => (
                  <tr key={role.id}>
                    <td><b>{role.name}</b></td>
                    <td>{role.permissions.length} of {available.length}</td>
                    <td>{role.users}</td>
                    <td><Can permission="role:edit"><button className="quiet" onClick={() => setToEdit(role)}>Edit</button></Can></td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </Loaded>
      {toEdit && (
        <Sheet heading="Edit role" confirmLabel="Save" onConfirm={(values) => save(toEdit, values)} onClose={() => setToEdit(undefined)}>
          <Field label="Name"><input name="name" defaultValue={toEdit.name} required minLength={2} maxLength={30} /></Field>
          <fieldset>
            <legend>Permissions</legend>
            {query.data?.available.map((permission) => (
              <label key={permission} className="tick">
                <input type="checkbox" name="permissions" value={permission} defaultChecked={toEdit.permissions.includes(permission)} />
                {permission}
              </label>
            ))}
          </fieldset>
        </Sheet>
      )}
    </>
  );
}
