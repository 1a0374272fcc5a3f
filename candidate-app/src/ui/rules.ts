/** What is wrong with a control's value, by the rules in its attributes. */
export function problemWith({ value, required, minLength, validity, title, min, max }: HTMLInputElement): string | undefined {
  const { length } = value.trim();
  if (length === 0) return required ? 'This field is required.' : undefined;
  if (length < minLength) return `Use at least ${minLength} characters.`;
  if (validity.typeMismatch) return 'Enter a valid email address.';
  if (validity.patternMismatch) return title;
  if (validity.rangeUnderflow || validity.rangeOverflow) return `Enter a number from ${min} to ${max}.`;
  return validity.stepMismatch ? 'Enter a whole number.' : undefined;
}
