import type { VNode } from 'preact';
import { groupBy } from '../../../../src/text/collections';
import type { ReportUnit, Version } from '../../../../src/model/report';
import { CHECK_STATUS, oldestResult } from '../../../status';
import { counted, duration, number, SIDE_TITLE, SIDES } from '../model/wording';
import { usePage } from '../parts/context';
import { Filters } from '../parts/filters';
import { Section, Table } from '../parts/layout';
import { UnitLink } from '../parts/links';
import { Age, Badge } from '../parts/marks';
import { Profile } from './profile';

function VersionRow({ title, version, units }: { title: string; version: Version; units: number }): VNode {
  const { url, commit, source, bound, binding } = version;
  return (
    <>
      <th scope="row">
        {title}
        <p class="meta">{url}</p>
      </th>
      <td>
        <code>{commit?.slice(0, 10)}</code>
      </td>
      <td>
        <code>{source?.slice(0, 10)}</code>
      </td>
      <td>{number(units)}</td>
      <td class="wide">
        <Badge status={bound ? { ...CHECK_STATUS.pass, label: 'Proven' } : { ...CHECK_STATUS.unobserved, label: 'Not proven' }} />{' '}
        {binding}
      </td>
    </>
  );
}

function Versions(): VNode | null {
  const { units } = usePage().model.report;
  const rows = SIDES.flatMap((side) => {
    const versions = units.flatMap((unit) => unit.versions?.[side] ?? []);
    const alike = [...groupBy(versions, (version) => JSON.stringify(version)).values()];
    return alike.map((group) => ({ title: SIDE_TITLE[side], version: group[0], units: group.length }));
  });
  return rows.length === 0 ? null : (
    <Section title="What was tested" about="The versions behind each unit's newest result.">
      <Table
        label="Versions"
        headers={['App', 'Commit', 'Source', 'Units', 'Runs that source']}
        items={rows}
        row={(row) => <VersionRow {...row} />}
      />
    </Section>
  );
}

function Cost({ unit, longest }: { unit: ReportUnit; longest: number }): VNode {
  return (
    <>
      <th scope="row">
        <UnitLink unit={unit} /> <code class="muted">{unit.id}</code>
      </th>
      <td>{number(unit.coverage.total)}</td>
      <td class="wide">
        {duration(unit.milliseconds)}
        <span class="meter" style={{ '--share': `${(100 * unit.milliseconds) / (longest || 1)}%` }} />
      </td>
      <td>{number(unit.tokens.input)}</td>
      <td>{number(unit.tokens.output)}</td>
      <td>
        <Age at={oldestResult(unit.checks)} />
      </td>
    </>
  );
}

export function Run(): VNode {
  const { model, selection } = usePage();
  const { tokens, units: all } = model.report;
  const units = selection.units.toSorted((a, b) => b.milliseconds - a.milliseconds);
  const time = duration(all.reduce((sum, { milliseconds }) => sum + milliseconds, 0));
  return (
    <>
      <Versions />
      <Profile />
      <Section
        title="Time and tokens"
        about={`${time} in the browser and ${counted(tokens.input + tokens.output, 'token')} in all.`}
      >
        <Filters hasItems={false} />
        <Table
          label="Time and tokens per unit"
          headers={['Unit', 'Checks', 'Time', 'Tokens in', 'Tokens out', 'Oldest result']}
          items={units}
          row={(unit) => <Cost unit={unit} longest={units[0]?.milliseconds ?? 0} />}
        />
      </Section>
    </>
  );
}
