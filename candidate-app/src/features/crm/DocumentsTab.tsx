import { useState } from 'react';
import { api } from '../../api/client';
import type { List, StoredFile } from '../../api/types';
import { useQuery } from '../../api/useQuery';
import { Can } from '../../session/guards';
import { day, kilobytes } from '../../ui/display';
import { Field } from '../../ui/Form';
import { Loaded } from '../../ui/Loaded';
import { useNotice } from '../../ui/Notices';
import { Sheet } from '../../ui/Sheet';
import { useTitle } from '../../ui/useTitle';
import { useRecord } from './RecordPage';

export function DocumentsTab() {
  useTitle('Customer files');
  const { customer } = useRecord();
  const notify = useNotice();
  const query = useQuery(() => api.get<List<StoredFile>>(`/api/customers/${customer.id}/files`), [customer.id]);
  const [adding, setAdding] = useState(false);
  const [toDelete, setToDelete] = useState<StoredFile>();

  async function upload(values: FormData) {
    await api.post(`/api/customers/${customer.id}/files`, values);
    notify('File uploaded.');
    query.refetch();
  }

  async function discard(file: StoredFile) {
    await api.delete(`/api/customers/${customer.id}/files/${file.id}`);
    notify('File deleted.');
    query.refetch();
  }

  return (
    <section className="card">
      <div className="headline">
        <h2>Files</h2>
        <Can permission="file:upload"><button className="button button--solid" onClick={() => setAdding(true)}>Upload file</button></Can>
      </div>
      <Loaded query={query}>
        {({ items }) => items.length === 0 ? <p className="blank">No files yet.</p> : (
          <div className="grid grid--actions">
            <table>
              <thead><tr><th>Name</th><th>Size</th><th>Added</th><th>Actions</th></tr></thead>
              <tbody>
                {items.map((file) => (
                  <tr key={file.id}>
                    <td>
                      {file.name
                        ? <a href={`/api/customers/${customer.id}/files/${file.id}`} download>{file.name}</a>
                        : <i>File not available</i>}
                    </td>
                    <td>{kilobytes(file.size)}</td>
                    <td>{day(file.addedOn)}</td>
                    <td>
                      <Can permission="file:delete"><button className="quiet" onClick={() => setToDelete(file)}>Delete</button></Can>
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </Loaded>
      {adding && (
        <Sheet heading="Upload file" confirmLabel="Upload" onConfirm={upload} onClose={() => setAdding(false)}>
          <Field label="File"><input name="file" type="file" required /></Field>
        </Sheet>
      )}
      {toDelete && (
        <Sheet heading="Delete file" confirmLabel="Delete" destructive
          onConfirm={() => discard(toDelete)} onClose={() => setToDelete(undefined)}>
          <p>This file will be deleted for good.</p>
        </Sheet>
      )}
    </section>
  );
}
