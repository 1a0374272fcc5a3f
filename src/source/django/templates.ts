// What Django puts into every template.
import { sessionUser } from '../evaluate/conditions';
import type { Machine } from '../evaluate/machine';
import { exported } from '../evaluate/modules';
import {
  type Element,
  mapOptions,
  native,
  settled,
  stringOf,
  type Struct,
  structOf,
  truthValue,
  unknown,
  type Value,
} from '../evaluate/values';
import { condition } from '../gates/formula';
import { atomFor } from '../gates/vocabulary';
import { Jinja } from '../server/jinja';
import { formOf } from './forms';

export const URL_NAMES = 'url names';

export const requestValue = (): Struct => ({
  ...structOf({ user: sessionUser() }),
  rest: (key) => unknown(key, { key: `request.${key}` }),
});

const permission = (name: string): Value => truthValue(atomFor('permission', name));

/** `perms.shop.add_order`, and `"shop.add_order" in perms`. */
const PERMISSIONS: Struct = {
  ...structOf({
    includes: native(([name]) => (stringOf(name) ? permission(stringOf(name) ?? '') : truthValue(condition('perms')))),
  }),
  rest: (app) => ({ ...structOf({}), rest: (name) => permission(`${app}.${name}`) }),
};

export function djangoPage(machine: Machine, file: string, context: Value[]): Element {
  const globals: Partial<Record<string, Value>> = { user: sessionUser(), request: requestValue(), perms: PERMISSIONS };
  const ownHelper = (name: string): Value | undefined => {
    const [library] = machine.project.filesSaying(/(^|\/)templatetags\/\w+\.py$/, `def ${name}(`);
    return library === undefined ? undefined : exported(machine, library, name);
  };
  return new Jinja(machine, {
    flavour: /(^|\/)jinja2\/|\.j(inja)?2?$/.test(file) ? 'jinja' : 'django',
    global: (name) => (Object.hasOwn(globals, name) ? globals[name] : name === 'url' ? machine.recall(URL_NAMES) : undefined),
    helper: (name) => (name === 'url' ? machine.recall(URL_NAMES) : ownHelper(name)),
    exposed: (value) => mapOptions(value, (option) => formOf(machine, settled(option)) ?? option),
  }).page(file, context);
}
