import path from 'node:path';
import type { VNode } from 'preact';
import { writeAtomic, writeJson } from '../../src/system/files';
import { count } from '../../src/text/words';
import { spellStep } from '../../src/driver/steps/journey';
import type { GoalReport, GoalResult } from '../../src/model/goal';
import { CHECK_STATUS, type Status } from '../status';
import { plain } from '../terminal';
import { sheet } from './sheet';

const statusOf = (verdict: GoalResult['verdict']): Status =>
  verdict === 'skipped' ? { label: 'Skipped', symbol: '–', tone: 'plain' } : CHECK_STATUS[verdict];
const linkTo = (file: string): string => file.split('/').map(encodeURIComponent).join('/');

function Mark({ verdict }: Pick<GoalResult, 'verdict'>): VNode {
  const { symbol, label, tone } = statusOf(verdict);
  return (
    <span class={`whole ${tone}`}>
      {symbol} {label}
    </span>
  );
}

function Steps({ steps }: Pick<GoalResult, 'steps'>): VNode {
  return (
    <table>
      <thead>
        <tr>
          <th>No.</th>
          <th>Step</th>
          <th>What followed</th>
          <th>Page</th>
        </tr>
      </thead>
      <tbody>
        {steps.map(({ step, path: landed, effect, hitch, screenshot }, at) => (
          <tr>
            <td>{at + 1}</td>
            <td>{spellStep(step)}</td>
            <td>
              {hitch ? <span class="bad">It could not be taken: {hitch}</span> : effect.join('; ') || 'Nothing else'}
              <p class="soft">{landed}</p>
            </td>
            <td>
              {screenshot && (
                <a href={linkTo(screenshot)}>
                  <img src={linkTo(screenshot)} alt={`The page after step ${at + 1}`} />
                </a>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function GoalSection({
  title,
  priority,
  verdict,
  reason,
  replayed,
  steps,
  conditions,
  findings,
  advisories,
  evidence,
  transcript,
  tokens,
}: GoalResult): VNode {
  const facts = [
    priority && `Priority ${priority}`,
    replayed && 'Replayed with no model',
    count(tokens.input + tokens.output, 'token'),
  ];
  const files = [...evidence.map((file) => file.path), ...(transcript ? [transcript] : [])];
  return (
    <article>
      <h2>
        <Mark verdict={verdict} />: {title}
      </h2>
      <p class="soft">{facts.filter(Boolean).join(' · ')}</p>
      {reason && <p>{reason}</p>}
      {steps.length > 0 && <Steps steps={steps} />}
      {conditions.length > 0 && <h3>What the referee checked</h3>}
      {conditions.map(({ holds, says }) => (
        <p>
          <span class={holds ? 'good' : 'bad'}>{holds ? '✓ Holds' : '✕ Does not hold'}</span>: {says}
        </p>
      ))}
      {findings.length > 0 && <h3>Faults that the referee confirmed</h3>}
      {findings.map(({ message }) => (
        <p>{message}</p>
      ))}
      {advisories.length > 0 && <h3>What the model said, unconfirmed</h3>}
      {advisories.map((words) => (
        <p class="notice">{words}</p>
      ))}
      {files.length > 0 && (
        <p class="soft">
          Files:{' '}
          {files.map((file) => (
            <>
              <a href={linkTo(file)}>{path.posix.basename(file)}</a>{' '}
            </>
          ))}
        </p>
      )}
    </article>
  );
}

/** Writes the report as JSON and HTML, and returns its summary for the terminal. */
export function publishGoals(report: GoalReport, folder: string): string[] {
  const { url, verdict, goals, tokens } = report;
  const passed = `${goals.filter((goal) => goal.verdict === 'pass').length} of ${count(goals.length, 'goal')} passed`;
  const file = path.join(folder, 'index.html');
  writeJson(path.join(folder, 'report.json'), report);
  writeAtomic(
    file,
    sheet(
      `Goals on ${url}`,
      <>
        <h1>
          <Mark verdict={verdict} />: {passed}
        </h1>
        <p class="soft">{url} · Every step and condition below is the referee's replay in a fresh browser.</p>
        {goals.map((goal) => (
          <GoalSection {...goal} />
        ))}
      </>,
    ),
  );
  return [
    ...goals.flatMap((goal) => [
      `${goal.verdict}: ${goal.title}`,
      ...(goal.reason ? [`  ${goal.reason}`] : goal.conditions.map(({ says }) => `  ${says}`)),
      ...goal.advisories.map((words) => `  The model's opinion, unconfirmed: ${words}`),
    ]),
    `${passed}. Tokens: ${tokens.input + tokens.output} (${tokens.input} in, ${tokens.output} out)`,
    `Report: ${file}`,
  ].map(plain);
}
