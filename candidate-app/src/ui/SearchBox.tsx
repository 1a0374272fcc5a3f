import { useEffect, useState, type SyntheticEvent } from 'react';

export function SearchBox({ label, value, onSearch }: { label: string; value: string; onSearch: (term: string) => void }) {
  const [draft, setDraft] = useState(value);
  useEffect(() => setDraft(value), [value]);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    onSearch(draft.trim());
  }

  return (
    <form className="finder" role="search" onSubmit={submit}>
      <input type="search" name="q" aria-label={label} placeholder="Name or email" value={draft}
        onChange={(event) => setDraft(event.target.value)} />
      <button className="button">Search</button>
    </form>
  );
}
