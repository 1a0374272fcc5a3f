import type { ComponentChildren, VNode } from 'preact';
import type { ReportUnit } from '../../../../src/model/report';
import { hashOf } from '../model/address';
import { usePage } from './context';

/** A finding's or a unit's page keeps the view and the filters that led to it, to go back to. */
export function PageLink({ to, children }: { to: { finding: string } | { unit: string }; children: ComponentChildren }): VNode {
  const { address } = usePage();
  return <a href={hashOf({ ...address, finding: '', unit: '', cell: '', item: '', ...to })}>{children}</a>;
}

export function UnitLink({ unit }: { unit: ReportUnit | undefined }): VNode | null {
  return unit ? <PageLink to={{ unit: unit.id }}>{unit.title}</PageLink> : null;
}

/** A link from the report's page to a file in the output folder. */
export function OutputLink({ file, children }: { file: string; children: ComponentChildren }): VNode {
  return <a href={`../${file.replace(/[%#?\\]/g, encodeURIComponent)}`}>{children}</a>;
}
