// What an operation is called: "Create a customer", "Filter customers by status", "Refuse a user with no email".
import { phraseOf } from '../../language/likeness';
import { SIGN_IN } from '../../match/screen-kind';
import type { FlowKind } from '../../model/map';
import { humanise, lowerFirst } from '../../text/words';
import type { Operation } from '../events';
import { hasVerb, inSentence, nounsOfRoute, singular, upperFirst, withArticle, wordsOfRoute } from '../nouns';
import { partsOfRequest } from '../play/requests';

export const LONGEST_NAME = 60;

interface Naming {
  kind: FlowKind;
  name: string;
  object: string;
}

const shortened = (name: string): string =>
  [...name].length <= LONGEST_NAME
    ? name
    : `${[...name]
        .slice(0, LONGEST_NAME - 1)
        .join('')
        .trimEnd()}…`;

/** The request's word for the record if people see that word too, else the page's. */
function objectOf({ noun, words }: Operation, request: string): string {
  const asked = nounsOfRoute(partsOfRequest(request).route).map(singular).at(-1);
  return asked !== undefined && words.includes(asked.replace(/y$/, '')) ? asked : singular(noun);
}

const isPlainSave = (label: string): boolean =>
  [...phraseOf(label).words].join() === 'save' || /^(send|continue|yes|next)$/i.test(label);

function nameOfWrite(operation: Operation, request: string): Naming & { isOwnWording?: boolean } {
  const { control, form, submit = '' } = operation;
  const { method, route } = partsOfRequest(request);
  const object = objectOf(operation, request);
  const named = (kind: FlowKind, verb: string): Naming => ({ kind, object, name: `${upperFirst(verb)} ${withArticle(object)}` });
  const worded = (words: string): Naming & { isOwnWording: true } => ({
    kind: 'change',
    object,
    name: upperFirst(inSentence(words)),
    isOwnWording: true,
  });
  const { label } = control;
  const [first = ''] = inSentence(label).split(' ');

  if (control.isToggle && !form) return control.repeated ? named('change', 'switch') : worded(`Switch "${label}"`);
  if (control.isField && !form) return hasVerb(label, 'add') ? named('create', 'add') : worded(`Change ${label || object}`);
  if (SIGN_IN.test(submit)) return { ...worded(submit), object: 'session' };
  if (hasVerb(first, 'delete')) return named('delete', first);
  if (hasVerb(first, 'add', 'import')) return named('create', /^(new|plus|\+)$/.test(first) ? 'create' : first);
  if (hasVerb(first, 'edit') && form) return named('edit', 'edit');
  if (form && isPlainSave(label)) {
    const tail = wordsOfRoute(route).at(-1) ?? '';
    if (hasVerb(tail) && tail.includes(' ')) return worded(tail);
    return form.isPrefilled || method !== 'POST' ? named('edit', 'edit') : named('create', 'create');
  }
  if (label === '') return method === 'DELETE' ? named('delete', 'delete') : named('change', 'change');
  if (control.repeated && /^\S+ed$/.test(label)) return worded(`Switch "${label}" for ${withArticle(object)}`);
  const isBareVerb = !label.includes(' ') && (control.repeated || (!form && route.includes('/:id')));
  const namesObject = singular(inSentence(label).slice(first.length + 1)) === object;
  return isBareVerb || namesObject ? named(method === 'DELETE' ? 'delete' : 'change', first) : worded(label);
}

function nameOfRefusal(operation: Operation, { request, field, label, fault }: Operation['effect'] & { is: 'refusal' }): Naming {
  const { name, object, isOwnWording } = nameOfWrite(operation, request);
  const words = inSentence(label === '' || label.split(' ').length > 3 ? humanise(field) : label).replace(
    /^(your|enter( an?| your)?) /,
    '',
  );
  const isAll = singular(words.replace(/^new /, '')) === object && !isOwnWording;
  const subject = isAll ? 'a form' : isOwnWording ? `to ${lowerFirst(name)}` : withArticle(object);
  const what = isAll ? object : words;
  return { kind: 'refuse', object, name: `Refuse ${subject} with ${fault === 'missing' ? 'no' : 'an invalid'} ${what}` };
}

function nameOfDownload({ control, noun }: Operation, type: string): string {
  const [verb = '', ...rest] = inSentence(control.label).split(' ');
  const others = rest.filter((word) => word.toLowerCase() !== type && !/^(as|to|an?)$/.test(word));
  if (control.repeated && !hasVerb(verb)) return `Download ${withArticle(singular(noun))}`;
  if (!hasVerb(verb, 'export')) return `Download "${control.label || type}"`;
  const what =
    others.length === 0 || /^(selected|all)$/.test(others.join())
      ? [...others, control.repeated ? withArticle(singular(noun)) : noun]
      : others;
  return `${upperFirst(verb)} ${what.join(' ')}${others.length < rest.length ? ` as ${type.toUpperCase()}` : ''}`;
}

function nameOf(operation: Operation): Naming {
  const { effect, control, noun, form } = operation;
  const object = singular(noun);
  const label = inSentence(control.label);
  const by = label.replace(/^(sort|order|filter)( by)?\b ?/, '');
  switch (effect.is) {
    case 'write':
      return nameOfWrite(operation, effect.request);
    case 'refusal':
      return nameOfRefusal(operation, effect);
    case 'download':
      return { kind: 'download', object, name: nameOfDownload(operation, effect.type) };
    case 'search':
      return { kind: 'search', object, name: `Search ${noun}` };
    case 'page':
      return { kind: 'page', object, name: `Page through ${noun}` };
    case 'sort':
      return { kind: 'sort', object, name: `Sort ${noun}${by && ` by ${by}`}` };
    case 'filter': {
      const how = form || by === '' ? '' : control.isField && !control.isToggle ? ` by ${by}` : ` with "${control.label}"`;
      return { kind: 'filter', object, name: `Filter ${noun}${how}` };
    }
    case 'local':
      if (effect.rows === 'removed' && !/\p{L}/u.test(label))
        return { kind: 'delete', object, name: `Remove ${withArticle(object)}` };
      if (effect.rows === 'added') return { kind: 'create', object, name: `Add ${withArticle(object)}` };
      if (!control.repeated)
        return { kind: 'change', object, name: control.isField ? `Change "${control.label}"` : upperFirst(label) };
      return {
        kind: 'change',
        object,
        name: `${control.isToggle ? 'Switch' : upperFirst(label) || 'Change'} ${withArticle(object)}`,
      };
  }
}

export function namingOf(operation: Operation): Naming {
  const { kind, object, name } = nameOf(operation);
  return { kind, object, name: shortened(name) };
}
