import type { Draft } from '../compare/findings';
import { commentContradictions } from './comments';
import type { Evidence } from './evidence';
import { neverIssued } from './never-issued';
import { otherResource } from './other-resource';
import { undefinedNames } from './undefined-names';

/** Faults that one app shows by itself, without the other to compare with. */
export function contradictions(evidence: Evidence): Draft[] {
  return [neverIssued, otherResource, commentContradictions, undefinedNames].flatMap((find) => find(evidence));
}
