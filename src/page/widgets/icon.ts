// An icon font draws a word, such as "arrow_drop_down", as one picture. No user reads that word.

export const ICON_FONT = /icon|symbols|awesome/i;
const ICON_NAME = /^\s*[a-z][a-z\d_]+\s*$/;

export function isIconName(text: Text): boolean {
  const holder = text.parentElement;
  if (!holder || !ICON_NAME.test(text.data)) return false;
  return ICON_FONT.test(getComputedStyle(holder).fontFamily.split(',', 1)[0] ?? '');
}

/** An accessible name without the icons' words, unless those are all that it has. */
export function withoutIconNames(name: string, control: Element): string {
  const icons = [...control.querySelectorAll(':not(:has(*))')]
    .slice(0, 20)
    .flatMap(({ firstChild }) => (firstChild instanceof Text && isIconName(firstChild) ? firstChild.data.trim() : []));
  // Other icon fonts draw a character of the private use area.
  const words = icons.reduce((left, icon) => left.replace(icon, ' '), name).replace(/\p{Co}/gu, ' ');
  return words.replace(/\s+/g, ' ').trim() || name;
}
