export const day = (iso: string | null): string =>
  iso ? new Date(iso).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' }) : '—';

export const moment = (iso: string): string =>
  `${new Date(iso).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' })} UTC`;

export const pounds = (amount: number | null): string =>
  amount?.toLocaleString('en-GB', { style: 'currency', currency: 'GBP', maximumFractionDigits: 0 }) ?? '—';

export const kilobytes = (bytes: number): string => `${Math.ceil(bytes / 1024)} KB`;
