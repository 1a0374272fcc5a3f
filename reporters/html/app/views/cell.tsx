import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { humanise } from '../../../../src/text/words';
import { verdictStatus } from '../../../status';
import { amend } from '../model/address';
import { tallyOf, worstFirst } from '../model/tally';
import { rowsOf, treeOf, type Branch } from '../model/tree';
import { counted, number, QUESTION } from '../model/wording';
import { usePage } from '../parts/context';
import { Badge, Bar } from '../parts/marks';
import { CheckList } from '../parts/rows';

function Drawer({ branch }: { branch: Branch }): VNode {
  const { model, address } = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const item = model.items.find((each) => each === address.item);
  const checks = branch.checks.filter(({ check }) => (item ?? check) === check);
  const tally = tallyOf(checks);
  const domain = item ? undefined : branch.domain;
  return (
    <dialog
      ref={dialog}
      class="drawer"
      aria-labelledby="drawer-title"
      onClose={() => amend({ cell: '', item: '' })}
      onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
    >
      <div>
        <div class="spread">
          <h2 id="drawer-title">
            {branch.title}
            {item && `: ${humanise(item)}`} {domain && <Badge status={verdictStatus(domain.verdict, model.report.mode)} />}
          </h2>
          <button onClick={() => dialog.current?.close()}>Close</button>
        </div>
        {item && <p class="muted">{QUESTION[item]}</p>}
        {domain?.blockers.map((blocker) => (
          <p>{blocker}</p>
        ))}
        <p>
          <strong>{number(tally.verified)}</strong> of {counted(tally.total, 'check')} verified
        </p>
        <Bar tally={tally} />
        <CheckList checks={worstFirst(checks)} withUnit={!branch.unit} />
      </div>
    </dialog>
  );
}

/** The checks of one cell of the grid, in a modal dialog, so that the browser handles Escape and the focus. */
export function CellDrawer(): VNode | null {
  const { model, address, selection } = usePage();
  if (address.cell === undefined) return null;
  const branch = rowsOf(treeOf(model.report.domains, selection)).find(({ key }) => key === address.cell);
  return branch ? <Drawer key={`${address.cell} ${address.item}`} branch={branch} /> : null;
}
