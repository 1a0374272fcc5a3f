import type { ComponentChildren, VNode } from 'preact';
import type { ReportUnit } from '../../../../src/model/report';
import { nameOfUnit } from '../model';
import { hashOf } from '../model/address';
import { usePage } from './context';

/** A finding's or a unit's page keeps the view and the filters that led to it, to go back to. */
export function PageLink({ to, children }: { to: { finding: string } | { unit: string }; children: ComponentChildren }): VNode {
  const { address } = usePage();
  return (
    <a
      href={hashOf({ ...address, finding: '', unit: '', cell: '', item: '', ...to })}
      data-page={'finding' in to ? to.finding : to.unit}
    >
      {children}
    </a>
  );
}

export function UnitLink({ unit }: { unit: ReportUnit | undefined }): VNode | null {
  return unit ? <PageLink to={{ unit: unit.id }}>{unit.title}</PageLink> : null;
}

/** A unit as lists name it: with its domain and its route. */
export function UnitPlace({ unit, isLink = false }: { unit: ReportUnit | undefined; isLink?: boolean }): VNode | null {
  const { model } = usePage();
  if (!unit) return null;
  const name = nameOfUnit(model, unit);
  return (
    <span>
      {isLink ? <PageLink to={{ unit: unit.id }}>{name}</PageLink> : name} {unit.id !== 'shell' && <code>{unit.route}</code>}
    </span>
  );
}

/** A link to a file in the output folder. A report that was published or copied alone has no such folder above it. */
export function OutputLink({ file, children }: { file: string; children: ComponentChildren }): VNode {
  const { home } = usePage().model;
  const isAtHome = location.pathname.split('/').at(-3) === encodeURIComponent(home);
  if (!isAtHome)
    return (
      <span title={`${home}/${file}`}>
        {children} (not published with this report; it is in {home}/ where the run was made)
      </span>
    );
  return <a href={`../${file.replace(/[%#?\\]/g, encodeURIComponent)}`}>{children}</a>;
}
