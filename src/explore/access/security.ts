import { byEndpoint, subjectOf } from '../../checks/network/endpoints';
import { SCREEN } from '../../checks/permissions/judge';
import type { Contrast } from '../../checks/permissions/probe';
import { inPlaceOfScreen, withheldIn } from '../../checks/permissions/withheld';
import { WRITE } from '../../checks/security';
import type { Means } from '../../config/means';
import { spellDenial } from '../../environment/rights/grants';
import { stepsOf } from '../../match/steps';
import type { Denial } from '../../model/permissions';
import { fitsRoute, isInApp } from '../../model/route-patterns';
import { lowerFirst } from '../../text/words';
import type { Draft } from '../drafts';

/** One denial on one unit, as the reference met it. */
export interface Tried {
  draft: Draft;
  name: string;
  denial: Denial;
  seen: Contrast;
}

interface SecurityCheck {
  draft: Draft;
  subject: string;
  title: string;
}

/** A rewritten answer leaves a hole in the proof that a login fills, and an adapter tells which right a request needs. */
const BETTER_PROOF: Partial<Record<Means, Means>> = { rewrite: 'login', login: 'adapter' };

const isClosed = ({ seen }: Tried): boolean => inPlaceOfScreen(seen) !== undefined;
const leadsTo = ({ surveyed }: Draft, destination: string): boolean =>
  isInApp(destination) && fitsRoute(surveyed.route, destination);

/** Whether this denial takes away every link to a screen, on all the screens where it was tried. */
export function hidesLinksTo(draft: Draft, name: string, all: Tried[]): boolean {
  const alike = all.filter((tried) => tried.name === name && tried.seen.means !== 'rewrite');
  const onOpenScreens = alike.filter((tried) => !isClosed(tried) || tried.draft.surveyed.isShell);
  return (
    !draft.surveyed.isShell &&
    onOpenScreens.some(({ seen }) =>
      withheldIn(seen).some(({ destination, repeated }) => !repeated && leadsTo(draft, destination)),
    ) &&
    !alike.some(({ seen }) => seen.shut.controls.some(({ destination }) => leadsTo(draft, destination)))
  );
}

/** What the server should refuse, going by what the reference withholds. A request is one check, in the first unit that makes it. */
export function securityChecks(all: Tried[], drafts: Draft[]): SecurityCheck[] {
  const screens = all.filter((tried) => !tried.draft.surveyed.isShell);
  const checkOf = ({ draft, name, denial }: Tried, what: string, title: string): SecurityCheck => ({
    draft,
    subject: `${name}/${what}`,
    title: `${title} ${lowerFirst(spellDenial(denial))}`,
  });
  const hidden = screens.filter((tried) => isClosed(tried) || hidesLinksTo(tried.draft, tried.name, all));
  const claims = screens.flatMap((tried) => [...readsWithheld(tried, all, drafts), ...writesWithheld(tried)]);
  // A request is the server's to refuse for the right that is about it, and not for one that merely closes the screen around it.
  const breadthOf = ({ name }: Tried): number =>
    all.filter((tried) => tried.name === name).reduce((sum, tried) => sum + (isClosed(tried) ? 1000 : 0), 0) +
    name.split(',').length;
  const kept = claims.filter(({ tried, endpoint }, at) => {
    const rivals = claims.filter((other) => other.endpoint === endpoint && other.tried.denial.without !== undefined);
    const isFirst = claims.findIndex((other) => other.endpoint === endpoint && other.tried.name === tried.name) === at;
    return isFirst && (tried.denial.without === undefined || rivals.every((other) => breadthOf(other.tried) >= breadthOf(tried)));
  });
  const wanted = [...hidden.map((tried) => ({ tried, what: SCREEN, endpoint: 'its address' })), ...kept];
  const isFilled = ({ tried, what }: Claim): boolean =>
    wanted.some(
      (other) =>
        other.tried.seen.means === BETTER_PROOF[tried.seen.means] && other.tried.draft === tried.draft && other.what === what,
    );
  return wanted
    .filter((claim) => !isFilled(claim))
    .map(({ tried, what, endpoint }) => checkOf(tried, what, `${endpoint} is refused`));
}

interface Claim {
  tried: Tried;
  endpoint: string;
  what: string;
}

function endpointsOf({ surveyed: { observation, route }, exploration }: Draft): string[] {
  const views = [observation ?? [], exploration?.actions.flatMap(({ seen }) => seen?.after ?? []) ?? []].flat();
  return views.flatMap((view) => [...byEndpoint(view, route).keys()]);
}

function readsWithheld(tried: Tried, all: Tried[], drafts: Draft[]): Claim[] {
  const { draft, name, seen } = tried;
  const { route, sharedEndpoints } = draft.surveyed;
  const stillAsked = byEndpoint(
    { ...seen.shut.view, calls: seen.shut.view.calls.filter(({ status = 0 }) => status > 0 && status < 400) },
    route,
  );
  const isUsedByOpenScreen = (endpoint: string): boolean =>
    drafts.some(
      (other) =>
        other !== draft &&
        !other.surveyed.isShell &&
        endpointsOf(other).includes(endpoint) &&
        !all.some((each) => each.draft === other && each.name === name && isClosed(each)),
    );
  const withheld = withheldIn(seen).map(({ key }) => key);
  const own = Object.entries(seen.reads).filter(([endpoint, { link }]) =>
    link === undefined
      ? isClosed(tried) && !sharedEndpoints.includes(endpoint) && !stillAsked.has(endpoint)
      : withheld.includes(link),
  );
  const [main] = own.filter(([, { shown }]) => shown > 0).sort(([, a], [, b]) => b.shown - a.shown)[0] ?? [];
  // A lookup may well be open to all. That it is served is a fault only for what the screen is about.
  return own
    .filter(
      ([endpoint, { fate, link }]) =>
        fate === 'refused' || ((endpoint === main || link !== undefined) && !isUsedByOpenScreen(endpoint)),
    )
    .map(([endpoint]) => ({ tried, endpoint, what: subjectOf(endpoint) }));
}

/** A write counts only when every action that sends it is withheld. */
function writesWithheld(tried: Tried): Claim[] {
  const { draft, seen } = tried;
  if (seen.means === 'signed-out') return [];
  const withheld = withheldIn(seen).map(({ key }) => key);
  const senders = new Map<string, string[]>();
  for (const { subject, seen: effect } of draft.exploration?.actions ?? []) {
    const [endpoint] =
      [...(effect ? byEndpoint(effect.after, draft.surveyed.route) : [])].find(([, [call]]) => call.write && !call.thirdParty) ??
      [];
    if (endpoint !== undefined) senders.set(endpoint, [...(senders.get(endpoint) ?? []), subject]);
  }
  return [...senders].flatMap(([endpoint, actions]) => {
    const action = actions.find((subject) => stepsOf(subject).includes('fill')) ?? actions[0];
    const isWithheld = actions.every((subject) => stepsOf(subject).some((step) => withheld.includes(step)));
    return isWithheld ? { tried, endpoint, what: WRITE + action } : [];
  });
}
