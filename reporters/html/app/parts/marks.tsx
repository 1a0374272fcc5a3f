import type { VNode } from 'preact';
import { ageOf } from '../../../../src/text/words';
import { CHECK_STATUS, type Status } from '../../../status';
import type { Tally } from '../model/tally';

export function Mark({ status, isSpoken = false }: { status: Status; isSpoken?: boolean }): VNode {
  const spoken = isSpoken ? ({ role: 'img', 'aria-label': status.label, title: status.label } as const) : { 'aria-hidden': true };
  return <span class={`mark ${status.tone}`} data-symbol={status.symbol} {...spoken} />;
}

export function Badge({ status }: { status: Status }): VNode {
  return (
    <span class={`badge ${status.tone}`}>
      <span aria-hidden="true" data-symbol={status.symbol} />
      {status.label}
    </span>
  );
}

/** An age as of now, so that an old report does not look fresh. Paper gets the time itself. */
export function Age({ at }: { at: string | undefined }): VNode {
  if (at === undefined) return <span>none</span>;
  const time = `${at.slice(0, 16).replace('T', ' ')} UTC`;
  return (
    <time dateTime={at} title={time}>
      <span class="on-screen">{ageOf(at)}</span>
      <span class="on-paper">{time}</span>
    </time>
  );
}

export function Bar({ tally }: { tally: Tally }): VNode {
  return (
    <span class="bar" aria-hidden="true">
      {tally.parts.toReversed().map(({ standing, amount }) => (
        <span class={CHECK_STATUS[standing].tone} style={{ flexGrow: amount }} />
      ))}
    </span>
  );
}

export function Legend({ statuses }: { statuses: Status[] }): VNode {
  return (
    <p class="legend">
      {statuses.map((status) => (
        <span>
          <Mark status={status} /> {status.label}
        </span>
      ))}
    </p>
  );
}
