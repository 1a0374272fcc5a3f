/** Makes `Math.random` give one series for each seed, from a linear congruential generator. */
export function seedRandom(seed: number): void {
  let state = seed;
  const next = (): number => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
  // A second draw fills the low bits, which apps that make ids rely on.
  Math.random = () => (Math.floor(next() * 2 ** 26) + next()) / 2 ** 26;
}
