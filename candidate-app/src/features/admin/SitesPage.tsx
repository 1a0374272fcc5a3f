import { useState } from 'react';
import { api } from '../../api/client';
import type { List, Site } from '../../api/types';
import { useQuery } from '../../api/useQuery';
import { Can } from '../../session/guards';
import { useSession } from '../../session/SessionProvider';
import { Field, textOf } from '../../ui/Form';
import { Loaded } from '../../ui/Loaded';
import { useNotice } from '../../ui/Notices';
import { Sheet } from '../../ui/Sheet';
import { useTitle } from '../../ui/useTitle';

export function SitesPage() {
  useTitle('Locations');
  const { refresh } = useSession();
  const notify = useNotice();
  const query = useQuery(() => api.get<List<Site>>('/api/locations'));
  const [draft, setDraft] = useState<Partial<Site>>();

  async function save(values: FormData) {
    const payload = { name: textOf(values, 'name'), code: textOf(values, 'code'), address: textOf(values, 'address') };
    await (draft?.id ? api.put(`/api/locations/${draft.id}`, payload) : api.post('/api/locations', payload));
    await refresh();
    notify('Location saved.');
    query.refetch();
  }

  return (
    <>
      <div className="headline">
        <h1>Locations</h1>
        <Can permission="location:create"><button className="button button--solid" onClick={() => setDraft({})}>Add location</button></Can>
      </div>
      <Loaded query={query}>
        {({ items }) => items.length === 0 ? <p className="card blank">No locations yet.</p> : (
          <div className="card grid grid--actions">
            <table>
              <thead><tr><th>Name</th><th>Code</th><th>Address</th><th>Actions</th></tr></thead>
              <tbody>
                {items.map((site) => (
                  <tr key={site.id}>
                    <td><b>{site.name}</b></td>
                    <td><span className="pill">{site.code}</span></td>
                    <td>{site.address}</td>
                    <td><Can permission="location:edit"><button className="quiet" onClick={() => setDraft(site)}>Edit</button></Can></td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </Loaded>
      {draft && (
        <Sheet heading={draft.id ? 'Edit location' : 'Add location'} confirmLabel="Save"
          onConfirm={save} onClose={() => setDraft(undefined)}>
          <Field label="Name"><input name="name" defaultValue={draft.name} required minLength={2} maxLength={40} /></Field>
          <Field label="Code">
            <input name="code" defaultValue={draft.code} required pattern="[A-Z]{3}" title="Use three capital letters." />
          </Field>
          <Field label="Address"><input name="address" defaultValue={draft.address} maxLength={80} /></Field>
        </Sheet>
      )}
    </>
  );
}
