import { slug } from '../../model/ids';
import { didYouMean } from '../../text/nearest';
import { at, type Draft, side } from '../compare/findings';
import { looksLikeGrant } from '../gates/vocabulary';
import { type Evidence, severityOf, usesOf } from './evidence';

function isIssued(name: string, issued: string[]): boolean {
  return issued.some(
    (known) => known === name || known === `ROLE_${name}` || (/^[^*]+\*$/.test(known) && name.startsWith(known.slice(0, -1))),
  );
}

export function neverIssued({ apps, backend, routeOf }: Evidence): Draft[] {
  const { issued, enforced } = backend;
  const [before, after] = [usesOf(apps.reference), usesOf(apps.candidate)];
  // A list that lacks most of what the old app uses is not the whole list.
  const trusted = (prefix: string): boolean => {
    const names = [...before, ...after].filter(([, uses]) => uses[0]?.atom.startsWith(prefix)).map(([name]) => name);
    return names.filter((name) => isIssued(name, issued)).length * 2 >= names.length && backend.unresolved.length === 0;
  };
  const drafts = [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => issued.length > 0 && !isIssued(name, issued))
    .flatMap((name): Draft[] => {
      const [was, is] = [before.get(name)?.[0], after.get(name)?.[0]];
      const use = is ?? was;
      if (!use || (use.atom.startsWith('role:') && !trusted('role:') && was)) return [];
      return [
        {
          route: routeOf(is ? 'candidate' : 'reference', use.gate.routes),
          check: 'gates',
          kind: 'permission-never-issued',
          subject: `never-issued:${slug(name)}`,
          ...severityOf(Boolean(is), Boolean(was), trusted(use.atom.split(':')[0] ?? '')),
          reference: was ? side(was.gate, name) : {},
          candidate: is ? side(is.gate, name) : {},
          message:
            `${at(use.gate)} ${is ? 'The' : "The old app's"} ${use.gate.subject} needs ${name}, ` +
            `which the back end never issues.${didYouMean(name, issued)}`,
        },
      ];
    });
  const orphans = enforced.filter(
    (name) => issued.length > 0 && looksLikeGrant(name) && !isIssued(name, issued) && !before.has(name) && !after.has(name),
  );
  return [
    ...drafts,
    ...orphans.map((name): Draft => ({
      check: 'gates',
      kind: 'permission-never-issued',
      severity: 'info',
      shared: true,
      subject: `never-issued:${slug(name)}`,
      message:
        `The back end enforces ${name} (${backend.sightings.filter((sighting) => sighting.name === name).map(at)[0]}) ` +
        `and never issues it.${didYouMean(name, issued)}`,
    })),
  ];
}
