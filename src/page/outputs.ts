const outputs: string[] = [];

/** Notes what a page hands to the browser, which leaves no trace in it. */
export function watchOutputs(): void {
  window.print = () => void outputs.push('print');
  const copied = (text: string): void => void outputs.push(`copy ${text.replaceAll(location.origin, '')}`);
  if (navigator.clipboard) navigator.clipboard.writeText = async (text) => copied(text);
  window.addEventListener('copy', () => copied(String(getSelection())), true);
}

export const takeOutputs = (): string[] => outputs.splice(0);
