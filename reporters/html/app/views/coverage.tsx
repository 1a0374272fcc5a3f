import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { groupBy } from '../../../../src/text/collections';
import { humanise } from '../../../../src/text/words';
import type { CheckName } from '../../../../src/model/finding';
import type { ReportCheck } from '../../../../src/model/report';
import { CHECK_STATUS, verdictStatus } from '../../../status';
import { hashOf } from '../model/address';
import { STANDINGS, tallyOf, worstFirst } from '../model/tally';
import { rowsOf, treeOf, type Branch } from '../model/tree';
import { number, QUESTION } from '../model/wording';
import { usePage } from '../parts/context';
import { Filters, type Choice } from '../parts/filters';
import { Empty, Section } from '../parts/layout';
import { UnitLink } from '../parts/links';
import { Legend, Mark } from '../parts/marks';
import { CheckList } from '../parts/rows';

/** With more units than this, the domains start folded. */
const MOST_UNFOLDED = 60;

const STATUS_CHOICE: Choice = {
  name: 'status',
  label: 'Status',
  all: 'Any status',
  options: [['unverified', 'Not verified'], ...STANDINGS.map((each): [string, string] => [each, CHECK_STATUS[each].label])],
};

/** What the reader has folded and unfolded, which outlives a visit to another view. */
const chosenFolds = new Map<string, boolean>();

function Cell({ branch, item, checks = [] }: { branch: Branch; item?: CheckName; checks?: ReportCheck[] }): VNode {
  const { address } = usePage();
  const { total, verified, parts } = tallyOf(checks);
  if (!parts[0]) return <td class="none" />;
  const { tone, symbol } = CHECK_STATUS[parts[0].standing];
  const shown = verified === total ? number(total) : `${number(verified)}/${number(total)}`;
  const detail = parts.map(({ standing, amount }) => `${amount} ${CHECK_STATUS[standing].label.toLowerCase()}`).join(', ');
  return (
    <td>
      <a
        class={`cell ${tone}`}
        href={hashOf({ ...address, cell: branch.key, item })}
        data-symbol={symbol}
        title={detail}
        aria-label={`${branch.title}, ${item ?? 'all checks'}: ${shown} verified (${detail})`}
      >
        {shown}
      </a>
    </td>
  );
}

function Row({
  branch,
  columns,
  isOpen,
  toggle,
}: {
  branch: Branch;
  /** The one without an item is the total. */
  columns: (CheckName | undefined)[];
  isOpen: boolean;
  toggle: () => void;
}): VNode {
  const { unit, domain, title, depth, checks } = branch;
  const { mode } = usePage().model.report;
  const byItem = useMemo(() => groupBy(checks, ({ check }) => check), [checks]);
  return (
    <tr class={domain ? 'domain-row' : unit ? undefined : 'container-row'}>
      <th scope="row" style={{ '--depth': depth }}>
        {unit ? (
          <span class="unit-name">
            <UnitLink unit={unit} /> <code class="muted">{unit.id === 'shell' ? 'on every screen' : unit.route}</code>
          </span>
        ) : (
          <button class="folder" aria-expanded={isOpen} onClick={toggle}>
            {title} {domain && <Mark status={verdictStatus(domain.verdict, mode)} isSpoken />}
          </button>
        )}
      </th>
      {columns.map((item) => (
        <Cell branch={branch} item={item} checks={item ? byItem.get(item) : checks} />
      ))}
    </tr>
  );
}

/** The arrow keys move between the cells, so that nobody has to tab through a row to reach the next. */
function moveFocus(event: KeyboardEvent): void {
  const [down, right] = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ?? [];
  const cell = (event.target as Element).closest<HTMLTableCellElement>('td, th');
  const [row, rows] = [cell?.closest('tr'), cell?.closest('table')?.rows];
  if (down === undefined || right === undefined || !cell || !row || event.altKey || event.metaKey) return;
  for (let steps = 1; ; steps++) {
    const next = rows?.[row.rowIndex + steps * down]?.cells[cell.cellIndex + steps * right];
    if (!next) return;
    const target = next.querySelector<HTMLElement>('a, button');
    if (!target) continue;
    event.preventDefault();
    return target.focus();
  }
}

function Grid(): VNode {
  const { model, selection, address, isPrinting } = usePage();
  const tree = useMemo(() => treeOf(model.report.domains, selection), [selection]);
  const [, redraw] = useState({});
  const isOpen = ({ key, depth }: Branch): boolean =>
    chosenFolds.get(key) ?? (depth > 0 || tree.length === 1 || selection.units.length <= MOST_UNFOLDED);
  const toggle = (branch: Branch): void => {
    chosenFolds.set(branch.key, !isOpen(branch));
    redraw({});
  };
  const rank = (item: CheckName): number => {
    const { parts } = tallyOf(selection.checks.filter(({ check }) => check === item));
    return STANDINGS.indexOf(parts[0]?.standing ?? 'pass');
  };
  const chosen = model.items.filter((item) => (address.check ?? item) === item);
  // A phone has room for three columns, so there the total comes first, and then the worst.
  const columns =
    matchMedia('(width < 900px)').matches && !isPrinting
      ? [undefined, ...chosen.toSorted((a, b) => rank(a) - rank(b))]
      : [...chosen, undefined];
  if (tree.length === 0) return <Empty>There are no checks.</Empty>;
  return (
    <div class="card scroller grid">
      <table aria-label="Coverage" onKeyDown={moveFocus}>
        <thead>
          <tr>
            <th scope="col">Unit</th>
            {columns.map((item) => (
              <th scope="col" title={item && QUESTION[item]}>
                {' '}
                {item ? humanise(item) : 'All'}{' '}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rowsOf(tree, isOpen).map((branch) => (
            <Row key={branch.key} branch={branch} columns={columns} isOpen={isOpen(branch)} toggle={() => toggle(branch)} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Coverage(): VNode {
  const { selection, address } = usePage();
  const top = useRef<HTMLDivElement>(null);
  // The counts in the summary lead here.
  useEffect(() => {
    if (address.status && (top.current?.getBoundingClientRect().top ?? 0) > innerHeight / 2) top.current?.scrollIntoView();
  }, [address.status]);
  return (
    <div ref={top}>
      <Section title="Coverage" about="Each cell counts its fresh passes, and opens its checks.">
        <Filters own={STATUS_CHOICE} />
        <Grid />
        <Legend statuses={Object.values(CHECK_STATUS).reverse()} />
      </Section>
      {selection.isFiltered && selection.checks.length > 0 && (
        <Section title="Checks that fit" amount={selection.checks.length}>
          <CheckList checks={worstFirst(selection.checks)} atFirst={20} withUnit />
        </Section>
      )}
    </div>
  );
}
