import type { VNode } from 'preact';
import type { GatePair } from '../../../../src/model/source-report';
import type { Status } from '../../../status';
import { placeOf, SIDE_TITLE, SIDES } from '../model/wording';
import { usePage } from '../parts/context';
import { Filters } from '../parts/filters';
import { Empty, Section, Table } from '../parts/layout';
import { Badge } from '../parts/marks';

/** The gravest first. */
const RELATIONS: Record<GatePair['relation'], Status> = {
  dropped: { label: 'Dropped', symbol: '✕', tone: 'bad' },
  broader: { label: 'Lets more in', symbol: '>', tone: 'bad' },
  changed: { label: 'Lets others in', symbol: '≠', tone: 'bad' },
  narrower: { label: 'Lets fewer in', symbol: '<', tone: 'bad' },
  invented: { label: 'New gate', symbol: '+', tone: 'bad' },
  undecided: { label: 'Undecided', symbol: '?', tone: 'warn' },
  same: { label: 'Same', symbol: '=', tone: 'good' },
};

function Gate({ gate }: { gate: GatePair }): VNode {
  return (
    <>
      <th scope="row">
        {gate.subject}
        <p class="meta">{gate.route === undefined ? 'on every screen' : <code>{gate.route}</code>}</p>
      </th>
      {SIDES.map((side) => (
        <td class="wide">
          {gate[side].value ? <code>{gate[side].value}</code> : <span class="muted">none</span>}
          <p class="meta">{placeOf(gate[side])}</p>
        </td>
      ))}
      <td>
        <Badge status={RELATIONS[gate.relation]} />
      </td>
    </>
  );
}

export function Gates(): VNode {
  const { selection, address } = usePage();
  const gates = Object.keys(RELATIONS)
    .filter((own) => (address.show ?? own) === own)
    .flatMap((own) => selection.gates.filter(({ relation }) => relation === own));
  const options = Object.entries(RELATIONS).map(([name, { label }]): [string, string] => [name, label]);
  return (
    <>
      <Filters hasItems={false} own={{ name: 'show', label: 'Relation', all: 'All gates', options }} />
      <Section
        title="Gates, old beside new"
        amount={gates.length}
        about="What each source asks for before it shows a screen or a control."
      >
        {gates.length === 0 ? (
          <Empty>{address.show ? 'There are none of these.' : 'No gate was read from source.'}</Empty>
        ) : (
          <Table
            label="Gates"
            headers={['Guards', SIDE_TITLE.reference, SIDE_TITLE.candidate, 'Relation']}
            items={gates}
            row={(gate) => <Gate gate={gate} />}
          />
        )}
      </Section>
    </>
  );
}
