import type { VNode } from 'preact';
import { counted, number } from '../model/wording';
import { usePage } from './context';

const [WIDTH, HEIGHT, EDGE] = [132, 34, 3];

/** A domain's verified checks as a line and its open errors as bars, run by run. */
export function Trend({ domain }: { domain: string }): VNode | null {
  const runs = (usePage().model.report.progress ?? []).flatMap(({ at, domains }) =>
    domains[domain] ? { at, ...domains[domain] } : [],
  );
  if (runs.length < 2) return null;
  const step = WIDTH / runs.length;
  const [mostChecks, mostErrors] = [
    Math.max(1, ...runs.map(({ total }) => total)),
    Math.max(1, ...runs.map(({ errors }) => errors)),
  ];
  const heightOf = (share: number): number => share * (HEIGHT - 2 * EDGE);
  const points = runs.map(({ verified }, at) => `${(at + 0.5) * step},${HEIGHT - EDGE - heightOf(verified / mostChecks)}`);
  const [first, last] = [runs[0], runs.at(-1)];
  const words = `Over ${counted(runs.length, 'run')}, verified checks went from ${first?.verified} to ${last?.verified}, and open errors from ${first?.errors} to ${last?.errors}.`;
  const width = Math.min(10, step * 0.6);
  return (
    <svg class="trend" role="img" aria-label={words} width={WIDTH} height={HEIGHT}>
      {runs.map(({ at, verified, total, errors }, index) => (
        <g>
          <title>{`${at.slice(0, 16).replace('T', ' ')}: ${number(verified)} of ${number(total)} verified, ${counted(errors, 'open error')}`}</title>
          <rect x={index * step} width={step} height={HEIGHT} fill="transparent" />
          <rect
            class="bad"
            x={(index + 0.5) * step - width / 2}
            y={HEIGHT - heightOf(errors / mostErrors)}
            width={width}
            height={heightOf(errors / mostErrors)}
          />
        </g>
      ))}
      <polyline class="good" points={points.join(' ')} />
    </svg>
  );
}
