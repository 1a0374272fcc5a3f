import type { VNode } from 'preact';
import { groupBy } from '../../../../src/text/collections';
import { CHECK_STATUS } from '../../../status';
import { unitOf, isOpenError } from '../model';
import { FINDING_GROUPS, groupOf, listedFindings } from '../model/groups';
import { usePage } from '../parts/context';
import { Filters, type Choice } from '../parts/filters';
import { Empty, List, Section } from '../parts/layout';
import { Age, Mark } from '../parts/marks';
import { FindingList } from '../parts/rows';
import { SelectAll } from '../parts/triage';

const GROUPS = Object.entries(FINDING_GROUPS);
const CHANGES: Choice['options'] = [
  ['new', 'New since the last run'],
  ['still', 'Still failing'],
  ['fixed', 'Fixed'],
];
const FIRST_NOTES = 5;

export function Findings(): VNode {
  const { model, address, selection } = usePage();
  const { changes } = model.report;
  const { show } = address;
  const shown = listedFindings(model, selection, address);
  const groups = groupBy(shown, groupOf);
  const fixed = ((show ?? 'fixed') === 'fixed' ? (changes?.fixed ?? []) : []).filter(
    ({ id, message }) => selection.admits(unitOf(model, id), id.split('/')[1]) && selection.mentions(id, message),
  );
  const options = [...GROUPS.map(([name, { title }]): [string, string] => [name, title]), ...(changes ? CHANGES : [])];
  return (
    <>
      <Filters own={{ name: 'show', label: 'Show', all: 'All findings', options }} />
      {shown.length + fixed.length === 0 && (
        <Empty>{show ? 'There are none of these.' : 'The checks that ran found no difference.'}</Empty>
      )}
      {GROUPS.map(([name, { title, about }]) => {
        const findings = groups.get(name);
        return (
          findings && (
            <Section
              title={title}
              amount={findings.length}
              about={about}
              action={<SelectAll ids={findings.filter(isOpenError).map(({ id }) => id)} of="error" />}
            >
              <FindingList key={show} findings={findings} atFirst={name === 'notes' && !show ? FIRST_NOTES : undefined} />
            </Section>
          )
        );
      })}
      {fixed.length > 0 && (
        <Section
          title="Fixed"
          amount={fixed.length}
          about={
            <>
              Errors of the run before, <Age at={changes?.since} />.
            </>
          }
        >
          <List
            items={fixed}
            row={({ id, message }) => (
              <div class="row">
                <Mark status={CHECK_STATUS.pass} />
                <div>
                  <p>{message}</p>
                  <p class="meta">
                    <code>{id}</code>
                  </p>
                </div>
              </div>
            )}
          />
        </Section>
      )}
    </>
  );
}
