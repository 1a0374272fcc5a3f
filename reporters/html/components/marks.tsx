import type { VNode } from 'preact';
import type { ReportCheck } from '../../../src/schema/report';
import { byStatus, type Status } from '../../status';

export function Mark({ status }: { status: Status }): VNode {
  return (
    <span class={`mark ${status.tone}`} aria-hidden="true">
      {status.symbol}
    </span>
  );
}

export function Badge({ status }: { status: Status }): VNode {
  return (
    <span class={`badge ${status.tone}`}>
      <span aria-hidden="true">{status.symbol}</span> {status.label}
    </span>
  );
}

/** Written as an absolute time, which the page's script turns into an age when it is read. */
export function Age({ at }: { at: string | undefined }): VNode {
  if (at === undefined) return <span>not run</span>;
  const time = new Date(at);
  const absolute = Number.isNaN(time.getTime()) ? at : `${time.toISOString().slice(0, 16).replace('T', ' ')} UTC`;
  return (
    <time dateTime={at} title={absolute}>
      {absolute}
    </time>
  );
}

export function Bar({ checks }: { checks: ReportCheck[] }): VNode {
  return (
    <span class="bar" aria-hidden="true">
      {byStatus(checks)
        .reverse()
        .map((group) => (
          <span class={group.status.tone} style={{ flexGrow: group.checks.length }} />
        ))}
    </span>
  );
}
