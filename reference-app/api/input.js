import { HttpError } from './errors.js';

const invalid = (label) => new HttpError(422, `${label} is not valid.`);

export function text(value, label, { min = 0, max = 200, pattern } = {}) {
  if (value != null && typeof value !== 'string') throw invalid(label);
  const trimmed = (value ?? '').trim();
  if (trimmed.length < min || trimmed.length > max || (trimmed && pattern && !pattern.test(trimmed))) throw invalid(label);
  return trimmed;
}

export const email = (value) => text(value, 'Email', { min: 3, max: 80, pattern: /^[^\s@]+@[^\s@]+$/ });

export function integer(value, label, { min, max }) {
  if (!Number.isInteger(value) || value < min || value > max) throw invalid(label);
  return value;
}

export function oneOf(value, label, options) {
  if (!options.includes(value)) throw invalid(label);
  return value;
}

/** An optional ISO 8601 instant, which must name its zone. */
export function instant(value, label) {
  if (value == null) return null;
  if (typeof value !== 'string' || !/T.+(Z|[+-]\d\d:\d\d)$/.test(value) || Number.isNaN(Date.parse(value))) throw invalid(label);
  return new Date(value).toISOString();
}
