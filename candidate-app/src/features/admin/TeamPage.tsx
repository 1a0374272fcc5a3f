import { useState } from 'react';
import { api, reasonOf } from '../../api/client';
import type { List, User } from '../../api/types';
import { useQuery } from '../../api/useQuery';
import { Can } from '../../session/guards';
import { usePermission } from '../../session/SessionProvider';
import { Loaded } from '../../ui/Loaded';
import { useNotice } from '../../ui/Notices';
import { RowMenu } from '../../ui/RowMenu';
import { SearchBox } from '../../ui/SearchBox';
import { Sheet } from '../../ui/Sheet';
import { useTitle } from '../../ui/useTitle';
import { MemberSheet } from './MemberSheet';

export function TeamPage() {
  useTitle('Users');
  const notify = useNotice();
  const mayEdit = usePermission('user:edit');
  const mayArchive = usePermission('user:archive');

  const [q, setQ] = useState('');
  const [status, setStatus] = useState<'active' | 'archived'>('active');
  const query = useQuery(() => api.get<List<User>>('/api/users', { status, sort: 'name', q }), [status, q]);

  const [inviting, setInviting] = useState(false);
  const [toEdit, setToEdit] = useState<User>();
  const [toArchive, setToArchive] = useState<User>();

  async function archive(user: User) {
    await api.post(`/api/users/${user.id}/archive`);
    notify('User archived.');
    query.refetch();
  }

  async function restore(user: User) {
    try {
      await api.post(`/api/users/${user.id}/restore`);
      notify('User restored.');
      query.refetch();
    } catch (error) {
      notify(reasonOf(error));
    }
  }

  return (
    <>
      <div className="headline">
        <h1>Users</h1>
        <Can permission="user:create">
          <button className="button button--solid" onClick={() => setInviting(true)}>Invite a user</button>
        </Can>
      </div>
      <div className="filters">
        <SearchBox label="Search users" value={q} onSearch={setQ} />
        <label className="tick">
          <input type="checkbox" name="archived" onChange={(event) => setStatus(event.target.checked ? 'archived' : 'active')} />
          Show archived
        </label>
      </div>
      <Loaded query={query}>
        {({ items }) => items.length === 0 ? <p className="card blank">No users match.</p> : (
          <div className="card grid grid--actions">
            <table>
              <thead><tr><th>Name</th><th>Email</th><th>Role</th><th>Location</th><th>Actions</th></tr></thead>
              <tbody>
                {items.map((user) => (
                  <tr key={user.id}>
                    <td><b>{user.name}</b></td>
                    <td>{user.email}</td>
                    <td><span className="pill">{user.role}</span></td>
                    <td>{user.location}</td>
                    <td>
                      {(mayEdit || mayArchive) && (
                        <RowMenu label={`Actions for ${user.name}`}>
                          {mayEdit && <button role="menuitem" onClick={() => setToEdit(user)}>Edit</button>}
                          {mayArchive && user.archived && <button role="menuitem" onClick={() => restore(user)}>Restore</button>}
                          {mayArchive && !user.archived && <button role="menuitem" onClick={() => setToArchive(user)}>Archive</button>}
                        </RowMenu>
                      )}
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </Loaded>
      {inviting && <MemberSheet onSaved={query.refetch} onClose={() => setInviting(false)} />}
      {toEdit && <MemberSheet user={toEdit} onSaved={query.refetch} onClose={() => setToEdit(undefined)} />}
      {toArchive && (
        <Sheet heading="Archive user" confirmLabel="Archive" destructive
          onConfirm={() => archive(toArchive)} onClose={() => setToArchive(undefined)}>
          <p>{toArchive.name} will no longer be able to sign in.</p>
        </Sheet>
      )}
    </>
  );
}
