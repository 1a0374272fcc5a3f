import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Side } from '../../../../src/model/finding';
import type { ReportUnit } from '../../../../src/model/report';
import { oldestResult } from '../../../status';
import { runCommand } from '../model/commands';
import { CONTROL_STATUSES, controlCoverage } from '../model/control-coverage';
import { liesOutside, placeIn, wholeOf } from '../model/crop';
import { tallyOf, worstFirst } from '../model/tally';
import { duration, number, SIDE_TITLE, SIDES } from '../model/wording';
import { Command } from '../parts/command';
import { usePage } from '../parts/context';
import { Facts, Section } from '../parts/layout';
import { Age, Bar, Legend } from '../parts/marks';
import { CheckList, FindingList } from '../parts/rows';
import { NoPicture, Picture } from '../parts/screenshots';

interface ScreenProps {
  unit: ReportUnit;
  side: Side;
  coverageOf: ReturnType<typeof controlCoverage>;
  chosen: string | undefined;
  choose: (key: string | undefined) => void;
}

function Screen({ unit, side, coverageOf, chosen, choose }: ScreenProps): VNode {
  const { images, controls } = usePage().model;
  const file = unit.screenshots?.[side];
  const image = images[file ?? ''];
  if (!image) return <NoPicture file={file} />;
  const drawn = (controls[unit.id]?.[side] ?? []).filter(({ box }) => !liesOutside(box, image));
  return (
    <Picture image={image} crop={wholeOf(image)} alt={`${unit.title} in the ${side}`}>
      {drawn.map(({ key, title, box }) => {
        const { status } = coverageOf(key);
        const words = `${title}: ${status.label}`;
        return (
          <button
            class={`control ${status.tone}`}
            // A small control that lies on a large one stays in reach of the pointer.
            style={{ ...placeIn(wholeOf(image), box), zIndex: Math.max(1, 2000 - Math.round(box.width)) }}
            data-symbol={status.symbol}
            title={words}
            aria-label={words}
            aria-pressed={key !== undefined && key === chosen}
            onClick={() => choose(key === chosen ? undefined : key)}
          />
        );
      })}
    </Picture>
  );
}

const FOUND_ONLY = {
  'in-source': 'In the source only: it could not be opened',
  live: 'In the browser only: the source lacks it',
};

export function Unit({ unit }: { unit: ReportUnit }): VNode {
  const { model } = usePage();
  const [chosen, choose] = useState<string>();
  const coverageOf = useMemo(() => controlCoverage(model, unit), [unit]);
  const controls = SIDES.flatMap((side) => model.controls[unit.id]?.[side] ?? []);
  const statuses = new Set(controls.map(({ key }) => coverageOf(key).status));
  const control = controls.find(({ key }) => key !== undefined && key === chosen);
  const checks = control ? coverageOf(chosen).checks : unit.checks;
  const ids = new Set(unit.checks.flatMap(({ findings }) => findings));
  const findings = model.findings.filter(({ id, unit: own }) => ids.has(id) || own === unit.id);
  const domain = model.report.domains.find(({ id }) => id === unit.domain);
  return (
    <article class="unit">
      <header>
        <p class="meta">{[domain?.title, ...unit.containers].join(' › ')}</p>
        <h1 tabIndex={-1}>{unit.title}</h1>
        <Facts
          facts={{
            Verified: `${number(unit.coverage.verified)} of ${number(unit.coverage.total)}`,
            'Oldest result': <Age at={oldestResult(unit.checks)} />,
            Time: duration(unit.milliseconds),
            Tokens: number(unit.tokens.input + unit.tokens.output),
            Tab: unit.tabs?.join(' › '),
            'Paired because': unit.pairedBy,
            Found: unit.foundOnly && FOUND_ONLY[unit.foundOnly],
            Includes: unit.merged?.join(', '),
          }}
        />
        <Bar tally={tallyOf(unit.checks)} />
      </header>
      <div class="block">
        <div class="spread">
          <h2>Controls</h2>
          <Legend statuses={CONTROL_STATUSES.filter((status) => statuses.has(status))} />
        </div>
        <div class="sides">
          {SIDES.map((side) => (
            <div>
              <h3>
                {SIDE_TITLE[side]} <code class="muted">{(side === 'candidate' && unit.candidateRoute) || unit.route}</code>
              </h3>
              <Screen unit={unit} side={side} coverageOf={coverageOf} chosen={chosen} choose={choose} />
            </div>
          ))}
        </div>
      </div>
      {!control && findings.length > 0 && (
        <Section title="Findings" amount={findings.length}>
          <FindingList findings={findings} atFirst={5} />
        </Section>
      )}
      <Section
        title={control ? `Checks of ${control.title}` : 'Checks'}
        amount={checks.length}
        about={
          control ? (
            <button onClick={() => choose(undefined)}>Show all checks</button>
          ) : (
            controls.length > 0 && 'Select a control above for its own.'
          )
        }
      >
        <CheckList checks={worstFirst(checks)} />
      </Section>
      <div class="block">
        <h2>Run it again</h2>
        <Command text={runCommand(model, unit.id)} />
      </div>
    </article>
  );
}
