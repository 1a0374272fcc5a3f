import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { number } from '../model/wording';
import { usePage } from './context';

interface SectionProps {
  title: string;
  amount?: number;
  about?: ComponentChildren;
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, amount, about, action, children }: SectionProps): VNode {
  return (
    <section class="section" aria-label={title}>
      <header>
        <h2>
          {title} {amount !== undefined && <span class="amount">{number(amount)}</span>}
        </h2>
        {about && <p class="muted">{about}</p>}
        {action}
      </header>
      {children}
    </section>
  );
}

export function Empty({ children }: { children: ComponentChildren }): VNode {
  return <p class="card empty">{usePage().selection.isFiltered ? 'Nothing here fits the filters.' : children}</p>;
}

const STEP = 50;
const MOST_PRINTED = 500;

/** How far each list was unfolded, by its first item, so that a reader who comes back finds their row. */
const unfolded = new Map<unknown, number>();

/** The first of many items, and the button that shows more. */
function useFirst<T>(items: readonly T[], atFirst = STEP): [T[], VNode | null] {
  const key = [items[0]].flat()[0];
  const [asked, setAsked] = useState(Math.max(atFirst, unfolded.get(key) ?? 0));
  if (asked > atFirst) unfolded.set(key, asked);
  const shown = items.slice(0, usePage().isPrinting && atFirst >= STEP ? Math.max(asked, MOST_PRINTED) : asked);
  const rest = items.length - shown.length;
  const more = (
    <button class="more" onClick={() => setAsked(Math.max(asked * 2, asked + STEP))}>
      {number(rest)} more
    </button>
  );
  return [shown, rest > 0 ? more : null];
}

interface ListProps<T> {
  items: readonly T[];
  atFirst?: number;
  row: (item: T) => ComponentChildren;
}

export function List<T>({ items, atFirst, row }: ListProps<T>): VNode {
  const [shown, more] = useFirst(items, atFirst);
  return (
    <div class="card">
      <ul class="rows">
        {shown.map((item) => (
          <li key={[item].flat()[0]}>{row(item)}</li>
        ))}
      </ul>
      {more}
    </div>
  );
}

export function Table<T>({ label, headers, items, row }: ListProps<T> & { label: string; headers: string[] }): VNode {
  const [shown, more] = useFirst(items);
  // On a phone, each cell is a line that starts with its header.
  const labels = Object.fromEntries(headers.map((header, index) => [`--header-${index + 1}`, JSON.stringify(header)]));
  return (
    <div class="card">
      <div class="scroller" role="group" aria-label={label} tabIndex={0}>
        <table class="plain-table" aria-label={label} style={labels}>
          <thead>
            <tr>
              {headers.map((header) => (
                <th scope="col">{header}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((item) => (
              <tr>{row(item)}</tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </div>
  );
}

/** Draws its content only once it is opened. */
export function Fold({ summary, children }: { summary: ComponentChildren; children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}

/** Leaves out the terms that have no value. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }): VNode {
  return (
    <dl class="facts">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([term, value]) => (
          <div>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
