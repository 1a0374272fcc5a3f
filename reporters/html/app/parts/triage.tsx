import type { VNode } from 'preact';
import type { Choice, Rename } from '../../../../src/model/decisions';
import { CHOICE_WORDS, dropChoice, editDraft, keepDraft, setSelected, useTriage, type Draft } from '../model/choices';
import { CHOICES_FILE, decideCommand } from '../model/commands';
import { counted, number } from '../model/wording';
import { Command } from './command';
import { usePage } from './context';

/** Selects the errors or gaps of one row. A comparison has no project to record a decision in. */
export function SelectBox({ ids, label }: { ids: string[]; label: string }): VNode | null {
  const { draft } = useTriage();
  if (usePage().model.report.mode !== 'run' || ids.length === 0) return null;
  const selected = new Set(draft.ids);
  return (
    <input
      type="checkbox"
      class="select on-screen"
      aria-label={`Select ${label}`}
      checked={ids.every((id) => selected.has(id))}
      onChange={({ currentTarget }) => setSelected(ids, currentTarget.checked)}
    />
  );
}

export function SelectAll({ ids, of }: { ids: string[]; of: string }): VNode | null {
  return usePage().model.report.mode === 'run' && ids.length > 1 ? (
    <button class="small on-screen" onClick={() => setSelected(ids, true)}>
      Select {counted(ids.length, of)}
    </button>
  ) : null;
}

/** What was chosen for an error or a gap, here or in an earlier report. */
export function ChoiceTag({ id }: { id: string }): VNode | null {
  const choice = useTriage().choices.find(({ ids }) => ids.includes(id));
  const toFix = usePage().model.report.toFix?.find((each) => each.id === id);
  if (choice)
    return (
      <span class="note info">
        {CHOICE_WORDS[choice.as]}, not yet recorded: {choice.reason}
      </span>
    );
  return toFix ? <span class="note warn">To be fixed: {toFix.reason}</span> : null;
}

const RENAMED: Record<Rename['of'], string> = { control: 'A control', route: 'A screen', endpoint: 'A request' };

function RenameFields({ draft }: { draft: Draft }): VNode {
  const { findings } = usePage().model;
  const added = findings.flatMap(({ kind, candidate }) => (kind.endsWith('-added') ? (candidate.value ?? []) : []));
  const pattern = draft.of === 'control' ? '.*\\S.*' : '/.*';
  const name = (key: 'from' | 'to', label: string): VNode => (
    <input
      aria-label={label}
      placeholder={draft.of === 'control' ? label : `${label}, such as /orders`}
      required
      pattern={pattern}
      value={draft[key]}
      list={key === 'to' ? 'added-names' : undefined}
      onInput={({ currentTarget }) => editDraft({ [key]: currentTarget.value })}
    />
  );
  return (
    <>
      <select
        aria-label="What was renamed"
        value={draft.of}
        onChange={({ currentTarget }) => editDraft({ of: currentTarget.value as Rename['of'] })}
      >
        {Object.entries(RENAMED).map(([value, words]) => (
          <option value={value}>{words}</option>
        ))}
      </select>
      {name('from', 'Old name')}
      {name('to', 'New name')}
      <datalist id="added-names">
        {[...new Set(added)].map((value) => (
          <option value={value} />
        ))}
      </datalist>
    </>
  );
}

function DraftForm({ draft }: { draft: Draft }): VNode {
  const { findingById } = usePage().model;
  const oldName =
    draft.ids.map((id) => findingById.get(id)).find((each) => each?.kind === 'control-missing')?.reference.value ?? '';
  return (
    <form aria-label="Decide" onSubmit={(event) => (event.preventDefault(), keepDraft(draft))}>
      <strong>{number(draft.ids.length)} selected</strong>
      <select
        aria-label="Choice"
        value={draft.as}
        onChange={({ currentTarget }) => editDraft({ as: currentTarget.value as Choice['as'], from: draft.from || oldName })}
      >
        {Object.entries(CHOICE_WORDS).map(([value, words]) => (
          <option value={value}>{words}</option>
        ))}
      </select>
      {draft.as === 'renamed' && <RenameFields draft={draft} />}
      <input
        aria-label="Reason"
        placeholder="Why?"
        required
        pattern=".*\S.*"
        value={draft.reason}
        onInput={({ currentTarget }) => editDraft({ reason: currentTarget.value })}
      />
      <button class="primary">Keep choice</button>
      <button type="button" onClick={() => editDraft({ ids: [] })}>
        Deselect
      </button>
    </form>
  );
}

function Recording({ choices }: { choices: Choice[] }): VNode {
  const { text, needsFile } = decideCommand(usePage().model, choices);
  const file = `data:application/json,${encodeURIComponent(JSON.stringify(choices, null, 2))}`;
  return (
    <details open>
      <summary>{counted(choices.length, 'choice')} to record with one command</summary>
      <ul>
        {choices.map((choice) => (
          <li class="spread">
            <span>
              {CHOICE_WORDS[choice.as]} ({choice.ids.length}): {choice.reason}
            </span>
            <button class="small" aria-label={`Undo: ${choice.reason}`} onClick={() => dropChoice(choice)}>
              Undo
            </button>
          </li>
        ))}
      </ul>
      <Command text={text} />
      <p class="muted">
        {needsFile ? 'First ' : 'In PowerShell or cmd, '}
        <a href={file} download={CHOICES_FILE}>
          download the choices
        </a>
        {needsFile ? ' into your project.' : ' and give the command that file.'}
      </p>
    </details>
  );
}

/** Stays at the foot of every view for as long as something is selected or not yet recorded. */
export function TriageBar(): VNode | null {
  const { draft, choices } = useTriage();
  if (usePage().model.report.mode !== 'run' || draft.ids.length + choices.length === 0) return null;
  return (
    <aside class="triage on-screen" aria-label="Your choices">
      {draft.ids.length > 0 ? <DraftForm draft={draft} /> : <Recording choices={choices} />}
    </aside>
  );
}
