import { z } from 'zod';
import { ParityError } from './errors';
import { didYouMean } from '../text/nearest';

/** Names the file and line of a value. */
type PlaceOf = (path: readonly PropertyKey[]) => string;

/** Checks a value that a person typed or a run stored, and words each fault with its place. */
export function validate<S extends z.ZodType>(
  schema: S,
  value: unknown,
  where: string,
  nextStep: string,
  placeOf?: PlaceOf,
): z.output<S> {
  const parsed = schema.safeParse(value, { reportInput: true });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.slice(0, 8).flatMap((issue) => describe(issue, schema, placeOf));
  throw new ParityError([`${where} is not valid:`, ...faults.slice(0, 8).map((fault) => `  ${fault}`)].join('\n'), nextStep);
}

function describe(issue: z.core.$ZodIssue, schema: z.ZodType, placeOf?: PlaceOf): string[] {
  const at = (...more: string[]): string => {
    const path = [...issue.path, ...more];
    return (placeOf ? `${placeOf(path)}: ` : '') + (path.map(String).join('.') || 'the whole value');
  };
  if (issue.code === 'unrecognized_keys') {
    const known = keysAt(schema, issue.path);
    return issue.keys.slice(0, 8).map((key) => `${at(key)} is not a known key.${didYouMean(key, known)}`);
  }
  if (issue.code === 'invalid_type' && issue.input === undefined) return [`${at()} is missing.`];
  return [`${at()}: ${(issue.code === 'invalid_key' && issue.issues[0]?.message) || issue.message}.`];
}

function keysAt(schema: unknown, path: readonly PropertyKey[]): string[] {
  if (schema instanceof z.ZodArray) return keysAt(schema.element, path.slice(1));
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return keysAt(schema.unwrap(), path);
  }
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => keysAt(option, path));
  if (schema instanceof z.ZodRecord) {
    if (path.length > 0) return keysAt(schema.valueType, path.slice(1));
    return schema.keyType instanceof z.ZodEnum ? schema.keyType.options.map(String) : [];
  }
  if (!(schema instanceof z.ZodObject)) return [];
  const [first, ...rest] = path;
  return first === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[String(first)], rest);
}

/** A stored file from a later release. It is neither read nor written over. */
export class NewerFile extends ParityError {
  constructor(where: string, version: number) {
    super(`${where} has schemaVersion ${version}; this release reads 1.`, 'Upgrade playwright-parity. The file was left alone.');
  }
}

export function refuseNewer(value: unknown, where: string): void {
  const version = typeof value === 'object' && value !== null && 'schemaVersion' in value ? value.schemaVersion : undefined;
  if (typeof version === 'number' && version > 1) throw new NewerFile(where, version);
}

/** Like `validate`, for a stored file. */
export function validateStored<S extends z.ZodType>(
  schema: S,
  value: unknown,
  where: string,
  nextStep: string,
  placeOf?: PlaceOf,
): z.output<S> {
  refuseNewer(value, where);
  return validate(schema, value, where, nextStep, placeOf);
}
