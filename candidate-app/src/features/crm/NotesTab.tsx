import { useState } from 'react';
import { api } from '../../api/client';
import type { List, Note } from '../../api/types';
import { useQuery } from '../../api/useQuery';
import { Can } from '../../session/guards';
import { day, moment } from '../../ui/display';
import { Field, Form } from '../../ui/Form';
import { Loaded } from '../../ui/Loaded';
import { useNotice } from '../../ui/Notices';
import { Sheet } from '../../ui/Sheet';
import { useTitle } from '../../ui/useTitle';
import { useUnsavedWarning } from '../../ui/useUnsavedWarning';
import { useRecord } from './RecordPage';

export function NotesTab() {
  useTitle('Customer notes');
  const { customer } = useRecord();
  const notify = useNotice();
  const query = useQuery(() => api.get<List<Note>>(`/api/customers/${customer.id}/notes`), [customer.id]);
  const [toDelete, setToDelete] = useState<Note>();

  const [text, setText] = useState('');
  const [followUp, setFollowUp] = useState('');
  useUnsavedWarning(text !== '' || followUp !== '');

  async function post() {
    // The account's zone is UTC, whatever the browser's is.
    const followUpAt = followUp ? new Date(`${followUp}Z`).toISOString() : null;
    await api.post(`/api/customers/${customer.id}/notes`, { text: text.trim(), followUpAt });
    setText('');
    setFollowUp('');
    notify('Note added.');
    query.refetch();
  }

  async function discard(note: Note) {
    await api.delete(`/api/customers/${customer.id}/notes/${note.id}`);
    notify('Note deleted.');
    query.refetch();
  }

  return (
    <section className="card">
      <h2>Notes</h2>
      <Can permission="note:create">
        <Form onSubmit={post}>
          <Field label="New note">
            <textarea name="text" rows={2} required minLength={3} maxLength={500}
              value={text} onChange={(event) => setText(event.target.value)} />
          </Field>
          <Field label="Follow up at">
            <input name="followUpAt" type="datetime-local" value={followUp} onChange={(event) => setFollowUp(event.target.value)} />
          </Field>
          <button className="button button--solid">Add note</button>
        </Form>
      </Can>
      <Loaded query={query}>
        {({ items }) => items.length === 0 ? <p className="blank">No notes yet.</p> : (
          <ol className="entries">
            {items.map((note) => (
              <li key={note.id}>
                <p>
                  {note.text}
                  <small>{note.author} · {day(note.addedOn)}</small>
                  {note.followUpAt && <span className="pill pill--warm">Follow up {moment(note.followUpAt)}</span>}
                </p>
                <Can permission="note:delete"><button className="quiet" onClick={() => setToDelete(note)}>Delete</button></Can>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
      {toDelete && (
        <Sheet heading="Delete note" confirmLabel="Delete" destructive
          onConfirm={() => discard(toDelete)} onClose={() => setToDelete(undefined)}>
          <p>This note will be deleted for good.</p>
        </Sheet>
      )}
    </section>
  );
}
