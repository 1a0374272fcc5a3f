import { parseDocument } from 'yaml';
import type { z } from 'zod';
import { ParityError } from './errors';
import { validateStored } from './validate';

/** A stored YAML file, which someone may have edited. */
export function parseStored<S extends z.ZodType>(schema: S, text: string, name: string, nextStep: string): z.output<S> {
  const document = parseDocument(text);
  const [error] = document.errors;
  if (error) throw new ParityError(`${name} is not valid YAML: ${error.message.split('\n', 1)[0]?.replace(/:$/, '')}.`, nextStep);
  return validateStored(schema, document.toJS(), name, nextStep);
}
