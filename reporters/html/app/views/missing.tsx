import type { VNode } from 'preact';
import { groupBy } from '../../../../src/text/collections';
import { count, humanise } from '../../../../src/text/words';
import type { ReportFinding } from '../../../../src/model/report';
import { SEVERITY_STATUS } from '../../../status';
import { unitOf, isOpenError } from '../model';
import { lossesOf } from '../model/groups';
import { placeOf } from '../model/wording';
import { usePage } from '../parts/context';
import { Filters } from '../parts/filters';
import { Empty, Section, Table } from '../parts/layout';
import { PageLink, UnitPlace } from '../parts/links';
import { Badge } from '../parts/marks';
import { FindingTags } from '../parts/rows';
import { SelectBox } from '../parts/triage';

function Loss({ finding }: { finding: ReportFinding }): VNode {
  const { id, kind, message, severity, reference, includes = [] } = finding;
  const company = [...groupBy(includes, (lost) => lost.kind)].map(([own, { length }]) => count(length, own));
  return (
    <>
      <th scope="row">
        <SelectBox ids={isOpenError(finding) ? [id] : []} label={message} /> {humanise(kind.replace(/-\w+$/, ''))}
      </th>
      <td class="widest">
        <PageLink to={{ finding: id }}>{message}</PageLink> <FindingTags finding={finding} />
        {company.length > 0 && <p class="muted">With it went {company.join(', ')}.</p>}
      </td>
      <td>
        <UnitPlace unit={unitOf(usePage().model, id)} isLink />
      </td>
      <td>
        <code class="muted">{placeOf(reference)}</code>
      </td>
      <td>
        <Badge status={SEVERITY_STATUS[severity]} />
      </td>
    </>
  );
}

export function Missing(): VNode {
  const losses = lossesOf(usePage().selection);
  return (
    <>
      <Filters />
      <Section
        title="What the new app lacks"
        amount={losses.length}
        about="Screens, controls, columns, options, rules and requests of the old app."
      >
        {losses.length === 0 ? (
          <Empty>The checks that ran found nothing missing.</Empty>
        ) : (
          <Table
            label="Missing from the new app"
            headers={['Kind', 'What', 'Unit', 'In the old source', 'Severity']}
            items={losses}
            row={(finding) => <Loss finding={finding} />}
          />
        )}
      </Section>
    </>
  );
}
