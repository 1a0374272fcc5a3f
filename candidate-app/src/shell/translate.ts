import de from '../locales/de.json';
import en from '../locales/en.json';

export function t(key: string): string {
  const labels: Record<string, string> = navigator.language.startsWith('de') ? { ...en, ...de } : en;
  return labels[key] ?? key;
}
