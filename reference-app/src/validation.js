/** The message for the first rule in an input's attributes that its value breaks, or an empty string. */
export function messageFor(input) {
  const value = input.value.trim();
  if (!value) return input.required ? 'This field is required.' : '';
  if (value.length < input.minLength) return `Use at least ${input.minLength} characters.`;
  if (input.validity.typeMismatch) return 'Enter a valid email address.';
  if (input.validity.patternMismatch) return input.title;
  if (input.validity.rangeUnderflow || input.validity.rangeOverflow) return `Enter a number from ${input.min} to ${input.max}.`;
  if (input.validity.stepMismatch) return 'Enter a whole number.';
  return '';
}
