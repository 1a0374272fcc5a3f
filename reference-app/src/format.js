const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const times = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' });
const amounts = new Intl.NumberFormat('en-GB', { style: 'currency', currency: 'GBP', maximumFractionDigits: 0 });

export const formatDate = (iso) => (iso ? dates.format(new Date(iso)) : '—');
export const formatTime = (iso) => `${times.format(new Date(iso))} UTC`;
export const formatMoney = (amount) => (amount == null ? '—' : amounts.format(amount));
export const formatSize = (bytes) => `${Math.ceil(bytes / 1024)} KB`;
