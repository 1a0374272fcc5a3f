// What an API does in every request, and the config settles once for all of them.
import type { ParityConfig } from '../model/config';
import type { Call } from '../model/observation';
import { matchesPattern } from '../model/route-patterns';
import { problemOf } from './answers/made-up-answers';

const BODY = 'body.';

/** The key that holds all of a body, as `user` does in `{ user: { name } }`. */
export function wrapperOf({ params }: Call): string | undefined {
  const paths = Object.keys(params).flatMap((name) => (name.startsWith(BODY) ? [name.split('.')] : []));
  const key = paths[0]?.[1];
  return paths.every((path) => path.length > 2 && path[1] === key && !/^\d+$/.test(path[2] ?? '')) ? key : undefined;
}

export function unwrapped(call: Call): Call {
  const wrapper = wrapperOf(call);
  if (wrapper === undefined) return call;
  const bare = (name: string): string => name.replace(`${BODY}${wrapper}.`, BODY);
  const params = Object.fromEntries(Object.entries(call.params).map(([name, value]) => [bare(name), value]));
  return { ...call, params, echoes: call.echoes?.map(bare) };
}

export function withoutIgnored(call: Call, { parameters, wrappers }: ParityConfig['ignore']): Call {
  const wrapper = wrapperOf(call);
  const plain = wrapper !== undefined && matchesPattern(wrappers, wrapper) ? unwrapped(call) : call;
  const kept = Object.entries(plain.params).filter(([name]) => name.startsWith(BODY) || !matchesPattern(parameters, name));
  return { ...plain, params: Object.fromEntries(kept) };
}

/** The answer that a held write gets, in the shape that the config gives or else in all the usual ones at once. */
export function refusalOf({ refusal }: Pick<ParityConfig, 'refusal'>, reason: string): { status: number; json: unknown } {
  if (!refusal) return { status: 400, json: problemOf(reason) };
  return { status: refusal.status, json: JSON.parse(JSON.stringify(refusal.body).replaceAll('{reason}', reason)) };
}
