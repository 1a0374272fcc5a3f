import { z } from 'zod';
import { ParityError } from './errors';
import { didYouMean } from './nearest';

/** Checks a value that a person typed or a run stored, and words each fault with its place. */
export function validate<S extends z.ZodType>(schema: S, value: unknown, where: string, nextStep: string): z.output<S> {
  const parsed = schema.safeParse(value, { reportInput: true });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.flatMap((issue) => describe(issue, schema));
  throw new ParityError([`${where} is not valid:`, ...faults.slice(0, 8).map((fault) => `  ${fault}`)].join('\n'), nextStep);
}

function describe(issue: z.core.$ZodIssue, schema: z.ZodType): string[] {
  const at = (...more: string[]): string => [...issue.path.map(String), ...more].join('.') || 'the whole value';
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => `${at(key)} is not a known key.${didYouMean(key, keysAt(schema, issue.path))}`);
  }
  if (issue.code === 'invalid_type' && issue.input === undefined) return [`${at()} is missing.`];
  return [`${at()}: ${issue.message}.`];
}

function keysAt(schema: unknown, path: readonly PropertyKey[]): string[] {
  if (schema instanceof z.ZodArray) return keysAt(schema.element, path.slice(1));
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return keysAt(schema.unwrap(), path);
  }
  if (!(schema instanceof z.ZodObject)) return [];
  const [first, ...rest] = path;
  return first === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[String(first)], rest);
}

/** Like `validate`, for a stored file: one from a later release is refused by name. */
export function validateStored<S extends z.ZodType>(schema: S, value: unknown, where: string, nextStep: string): z.output<S> {
  const { data } = z.object({ schemaVersion: z.number() }).safeParse(value);
  if (data && data.schemaVersion > 1) {
    throw new ParityError(
      `${where} has schemaVersion ${data.schemaVersion}; this release reads 1.`,
      'Upgrade playwright-parity.',
    );
  }
  return validate(schema, value, where, nextStep);
}
