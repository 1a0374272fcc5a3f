import { readProfile } from '../../config/profile';
import type { App } from '../../driver/tab/app';
import { renamedPath } from '../../model/route-patterns';
import { Address } from '../../network/address';
import { differs } from '../../network/answers/odd-data';
import type { SentRequest } from '../../network/request';
import { partsOf } from '../../network/request-parts';
import type { Site } from '../../network/writes/links';
import { parseJson } from '../../text/json';
import { answerKeeping, type Keeps } from './grants';

/** The path of the request that tells this app its rights. */
export function rightsPathOf({ config, side }: Site): string | undefined {
  const path = readProfile(config)?.grantsAt;
  return path && renamedPath(side === 'candidate' ? config.renamedEndpoints : {}, path);
}

export const tellsRights = (app: Site, url: URL): boolean =>
  rightsPathOf(app) === new Address(app.config[app.side].url).withoutPrefix(url.pathname);

/** Takes grants out of the answer that tells a page its rights. The server knows nothing of it. */
export class RightsRewriter {
  /** Whether any grant has been taken out. */
  hasFired = false;

  constructor(
    private readonly app: App,
    private readonly keeps: Keeps,
  ) {}

  isMeant(request: SentRequest): boolean {
    const isRead = !request.isNavigationRequest() && !partsOf(request, this.app.config.reads).some(({ write }) => write);
    return isRead && tellsRights(this.app, new URL(request.url()));
  }

  /** The answer with fewer grants, if it has any that are not kept. */
  rewrite(text: string): { json: unknown } | undefined {
    const answer = parseJson(text);
    const json = answerKeeping(answer, this.keeps);
    if (!differs(json, answer)) return undefined;
    this.hasFired = true;
    return { json };
  }
}
