import type { VNode } from 'preact';
import { humanise } from '../../../../src/text/words';
import { amend, FILTERS, hashOf } from '../model/address';
import { usePage } from './context';

export interface Choice {
  name: (typeof FILTERS)[number];
  label: string;
  /** What it says when it filters nothing. */
  all: string;
  options: [value: string, label: string][];
}

function Select({ name, label, all, options }: Choice): VNode {
  const value = usePage().address[name] ?? '';
  return (
    <select
      aria-label={label}
      class={value && 'chosen'}
      value={value}
      onChange={({ currentTarget }) => amend({ [name]: currentTarget.value })}
    >
      <option value="">{all}</option>
      {options.map(([own, words]) => (
        <option value={own}>{words}</option>
      ))}
    </select>
  );
}

/** The search and the filters that all views share, and one that is the view's own. */
export function Filters({ own, hasItems = true }: { own?: Choice; hasItems?: boolean }): VNode {
  const { model, address } = usePage();
  const { domains } = model.report;
  return (
    <div class="filters" role="search">
      <input
        type="search"
        aria-label="Search"
        aria-keyshortcuts="/"
        placeholder="Search (press /)"
        value={address.q ?? ''}
        onInput={({ currentTarget }) => amend({ q: currentTarget.value })}
      />
      {domains.length > 1 && (
        <Select name="domain" label="Domain" all="All domains" options={domains.map(({ id, title }) => [id, title])} />
      )}
      {hasItems && (
        <Select
          name="check"
          label="Checklist item"
          all="All checks"
          options={model.items.map((item) => [item, humanise(item)])}
        />
      )}
      {own && <Select {...own} />}
      {FILTERS.some((name) => address[name]) && <a href={hashOf({ view: address.view })}>Clear filters</a>}
    </div>
  );
}
