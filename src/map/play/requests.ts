// Requests as flows spell them: `PUT /api/orders/:id`, and `POST /graphql#SaveOrder`.
import { fitsRoute } from '../../model/route-patterns';
import { parseJson } from '../../text/json';
import type { Values } from '../../model/map';
import type { Call } from '../../model/observation';

const TELEMETRY = /\/(analytics|telemetry|track(ing)?|metrics|collect|beacon|rum|heartbeat|ping|logs?)(\/events?)?\/?$/i;

/** A request that changes the app's own data. */
export const isWrite = ({ write, thirdParty, kind, path }: Call): boolean =>
  write && !thirdParty && kind === 'data' && !TELEMETRY.test(path);

export const spellRequest = ({ method, operation }: Call, route: string): string =>
  `${method} ${route}${operation === undefined ? '' : `#${operation.replace(/\s+/g, '-')}`}`;

export function partsOfRequest(request: string): { method: string; route: string; operation?: string } {
  const [method = '', route = '', operation] = request.split(/[ #]/);
  return { method, route, operation };
}

export function isRequest(call: Call, request: string): boolean {
  const { route } = partsOfRequest(request);
  return fitsRoute(route, call.path) && spellRequest(call, route) === request;
}

/** A request's parameters, with those of a JSON body in their own types. */
export function valuesOf({ params }: Call): Values {
  const decoded = (text: string): Values[string] => {
    const value = parseJson(text);
    return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? value : text;
  };
  return Object.fromEntries(Object.entries(params).map(([name, text]) => [name, name.startsWith('body') ? decoded(text) : text]));
}

/** The forms that create and edit one kind of record share their rules. */
export function formScope(request: string): string {
  const { route, operation } = partsOfRequest(request);
  return operation ?? route.replace(/(\/:id)?(\/(new|add|create|edit|change|update))?$/, '');
}
