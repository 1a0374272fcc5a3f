import { withRecord } from '../../environment/rights/denied';
import type { Driver } from '../../driver/driver';
import type { OwnRecord } from '../../environment/own-record';
import type { ParityConfig } from '../../model/config';
import type { Side } from '../../model/finding';
import type { Unit } from '../../model/plan';
import { subjectOf } from '../network/endpoints';

/** A kind of record that a write can be aimed at. */
export interface Target {
  name: string;
  path: string;
  /** The action itself creates it. */
  isNew: boolean;
}

export function targetsOf(write: string, { records }: ParityConfig): Target[] {
  return Object.entries(records).flatMap(([name, { path }]) => {
    const isNew = write === `POST ${path}`;
    const [method = '', to = ''] = write.split(' ');
    // Some APIs take the id in the body, and some ids are names. `OwnRecord` lets only the right record's write through.
    const mayChangeOne = method !== 'POST' && `${to}/`.startsWith(`${path}/`);
    return isNew || mayChangeOne || `${to}/`.startsWith(`${path}/:id/`) ? { name, path, isNew } : [];
  });
}

export const reads = ({ known }: Unit, path: string): boolean => Object.hasOwn(known.network ?? {}, subjectOf(`GET ${path}`));

export const isScreenOf = ({ path }: Target, unit: Unit): boolean =>
  reads(unit, `${path}/:id`) && unit.reference.route.includes(':');

/** A unit's path, with the run's record in it if the unit shows one of that kind. */
export function pathFor({ id = '' }: OwnRecord, target: Target, unit: Unit, side: Side): string {
  const { route, path = '' } = unit[side];
  return isScreenOf(target, unit) ? withRecord(route, path, id) : path;
}

/** Makes the record, and turns the driver to its screen or its row. */
export async function aimAt(record: OwnRecord, target: Target, driver: Driver, unit: Unit): Promise<void> {
  driver.tab.ownMark = record.mark;
  driver.keepsToOwnRow = !target.isNew && !isScreenOf(target, unit);
  if (target.isNew) return;
  await record.create();
  driver.path = pathFor(record, target, unit, driver.tab.app.side);
}
