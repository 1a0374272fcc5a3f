/** The promise's value, or `late` once the time is up. A page that hangs never answers, so every question to one needs this. */
export async function within<T, L>(milliseconds: number, promise: Promise<T>, late: L): Promise<T | L> {
  let timer: NodeJS.Timeout | undefined;
  promise.catch(() => undefined);
  try {
    return await Promise.race([
      promise,
      new Promise<L>((resolve) => (timer = setTimeout(resolve, Math.max(0, milliseconds), late))),
    ]);
  } finally {
    clearTimeout(timer);
  }
}
