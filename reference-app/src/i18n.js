import de from './locales/de.json';
import en from './locales/en.json';

const messages = navigator.language.startsWith('de') ? { ...en, ...de } : en;

export const t = (key) => messages[key] ?? key;
