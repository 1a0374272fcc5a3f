// `$resource` makes a function of each action, both on the class and, with a `$`, on its records.
import type { Machine } from '../evaluate/machine';
import { runCallbacks } from '../evaluate/calls';
import {
  CALLED,
  constant,
  field,
  fieldsOf,
  isCallable,
  native,
  NOTHING,
  spellingsOf,
  stringOf,
  type Struct,
  structOf,
  unknown,
  type Value,
  KEEPS_STATE,
} from '../evaluate/values';
import { noteRequest } from '../requests';

const ACTIONS = { get: 'GET', query: 'GET', save: 'POST', remove: 'DELETE', delete: 'DELETE' };

export const resourceFactory = (machine: Machine): Value =>
  native(([address = NOTHING, , own], { place }) => {
    const actions = new Map<string, Value | undefined>([
      ...Object.keys(ACTIONS).map((name) => [name, undefined] as const),
      ...fieldsOf(own).map(([name, read]) => [name, read()] as const),
    ]);
    const sender = (name: string, isRecord: boolean): Value =>
      native((args) => {
        const action = actions.get(name);
        const method = stringOf(field(action, 'method'))?.toUpperCase() ?? ACTIONS[name as keyof typeof ACTIONS] ?? 'GET';
        const given = args.filter((arg) => !isCallable(arg));
        // A parameter that gets no value is left out of the address, as the id of a list or of a new record is.
        const hasValue = (key: string): boolean =>
          [...given, field(action, 'params')].some((arg) => field(arg, key)) ||
          (name !== 'query' && name !== 'save' && (isRecord || given.some(({ kind }) => kind === 'unknown')));
        const [parts = []] = spellingsOf(field(action, 'url') ?? address);
        const text = parts.map((part) => (typeof part === 'string' ? part : (stringOf(part) ?? ''))).join('');
        noteRequest(
          machine,
          method,
          constant(text.replace(/:([a-z]\w*)/gi, (_, key: string) => (hasValue(key) ? ':id' : ''))),
          place,
        );
        for (const arg of args) runCallbacks(machine, arg);
        return record();
      });
    const withActions = (prefix: string): Struct => ({
      ...structOf(Object.fromEntries([...actions.keys()].map((name) => [prefix + name, sender(name, prefix !== '')]))),
      rest: (key) => (key === '$promise' ? record() : unknown(key)),
    });
    const prototype: Struct = structOf({ [KEEPS_STATE]: NOTHING });
    const record = (): Struct => {
      const made = withActions('$');
      return { ...made, props: new Map([...made.props, ...prototype.props]) };
    };
    const resource = withActions('');
    resource.props.set('prototype', () => prototype);
    resource.props.set(CALLED, () => native(record));
    return resource;
  });
