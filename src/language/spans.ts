/** Of stretches of one text that overlap, keeps the longest, and else the one given first. They come back in reading order. */
export function withoutOverlaps<T extends { start: number; text: string }>(spans: T[], textLength: number): T[] {
  const taken = new Uint8Array(textLength);
  return spans
    .toSorted((a, b) => b.text.length - a.text.length)
    .filter(
      ({ start, text: { length } }) => !taken.subarray(start, start + length).includes(1) && taken.fill(1, start, start + length),
    )
    .sort((a, b) => a.start - b.start);
}
