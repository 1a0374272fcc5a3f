import { forBoth } from '../../model/sides';
import { lowerFirst } from '../../text/words';
import { moduleGrant, spellDenial } from '../../environment/rights/grants';
import { profileOf, switchedLogin } from '../../config/logins';
import { readProfile } from '../../config/profile';
import type { SourceFinding } from '../../model/source-report';
import { isGrant, nameOf, OWN_RECORD } from '../../source/gates/formula';
import type { Exercise, Setting } from '../check';
import { unobserved, type Outcome } from '../outcome';
import { underDenial } from '../permissions';
import { pairsIn, type Case } from '../permissions/judge';
import { inPlaceOfScreen, offers } from '../permissions/withheld';

export const grantOfAtom = (atom: string): string => (atom.startsWith('module:') ? moduleGrant(nameOf(atom)) : nameOf(atom));

/**
 * The very sets of rights for which source says that two gates differ. An outcome is `fail` when the apps do differ,
 * and its reason or its difference says what each showed.
 */
export function witnessExercises({ witnesses = [], reference }: SourceFinding, setting: Setting): (Exercise | Outcome)[] {
  const { unit, config } = setting;
  const place = `${reference.file}:${reference.line}`;
  const control = unit.declared.find((each) => each.reference === place && each.subject !== undefined)?.subject;
  if (control === undefined && unit.reference.source !== place) return [unobserved('The browser did not reach it.')];

  // Rights are only ever taken away, so a witness who holds more than the login cannot be run.
  const held = profileOf(config, switchedLogin(config))?.grants ?? profileOf(config)?.grants;
  const canSwitch = config.access.adapter !== undefined || readProfile(config)?.grantsAt !== undefined;
  const sets = witnesses.flatMap(({ holds }) => {
    const only = holds.filter(isGrant).map(grantOfAtom).sort();
    const canHold = canSwitch && !holds.includes(OWN_RECORD) && only.every((grant) => held?.includes(grant) ?? true);
    // Source often cannot see that a page needs a login, so someone who holds nothing may be a visitor or signed in.
    return [...(holds.length === 0 ? [undefined] : []), ...(canHold ? [only] : [])];
  });
  if (sets.length === 0)
    return [unobserved('No login could be given exactly those rights, so the difference was not tried in the browser.')];
  const way = Object.keys(unit.known.behaviour ?? {}).find((steps) => steps.endsWith(`+${control}`));
  const ways = Object.values(unit.access.denials).flatMap((denial) => denial.ways.filter((each) => way?.startsWith(`${each}+`)));
  return sets.map((only) =>
    underDenial('witness', setting, (met) => whatEachShows(met, control), { only, ways: ways.slice(0, 1) }),
  );
}

function whatEachShows(met: Case, control: string | undefined): Outcome {
  const { seen, denial } = met;
  const pair = pairsIn(met).find(({ subject }) => subject.key === control);
  if (control !== undefined && !pair) return unobserved('The browser did not reach it.');
  const keys = { reference: control, candidate: pair?.counterpart };
  const shows = forBoth((side) =>
    control === undefined ? inPlaceOfScreen(seen[side]) === undefined : offers(seen[side].shut, keys[side] ?? ''),
  );
  const when = lowerFirst(spellDenial(denial));
  if (shows.reference === shows.candidate)
    return unobserved(
      `The browser does not confirm it: ${when}, ${shows.reference ? 'both apps show' : 'neither app shows'} it.`,
    );
  const [has, lacks] = shows.reference ? ['reference', 'candidate'] : ['candidate', 'reference'];
  const message = `Confirmed in the browser: ${when}, the ${has} shows it and the ${lacks} does not.`;
  return { verdict: 'fail', differences: [{ kind: 'confirmed', severity: 'error', message }] };
}
