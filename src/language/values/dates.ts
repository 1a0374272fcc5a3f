import { anyOf, dateTimeLinks, dayPeriods, monthNames, nameKey, perLocales, weekdayNames } from './names';
import { valuesMatching, type Conventions, type DateTime, type Parser, type Reading, type TimeFields } from './value';
import { fieldsAt, timeOf, wallClock } from './wall-clock';

type Groups = Partial<Record<string, string>>;

const ORDINAL = String.raw`(?:st|nd|rd|th|er|º|\.)?`;
const YEAR = String.raw`(?<year>[12]\d{3})(?![\d:])`;

const grammarOf = perLocales((locales) => {
  const [months, periods] = [monthNames(locales), dayPeriods(locales)];
  const name = String.raw`(?<!\p{L})(?<name>${anyOf(months.keys())})(?!\p{L})\.?`;
  const period = anyOf(periods.keys());
  const time =
    String.raw`(?:(?<early>${period}) ?)?(?<hour>\d\d?)(?::(?<minute>[0-5]\d)(?::(?<second>[0-5]\d)(?:[.,]\d+)?)?|(?= ?(?:${period})(?!\p{L})))(?!\d)` +
    String.raw`(?: ?(?<period>${period})(?!\p{L})\.?)?(?<zone>Z\b| ?(?:UTC|GMT)(?:[-+]\d\d?(?::?\d\d)?)?|(?<=:\d\d:\d\d(?:\.\d+)?) ?[-+]\d\d:?\d\d(?!:)| \([-+]\d\d:?\d\d\))?`;
  const link = String.raw`(?:T|[,\s]*(?:[-·@] |(?:${anyOf(dateTimeLinks(locales))})\.?,? )?)`;
  const weekday = String.raw`(?:(?<!\p{L})(?:${anyOf(weekdayNames(locales))})\.?,?[ \t])?`;
  // A short word may stand between the parts, as in "1 de marzo de 2024".
  const between = String.raw`(?:[-/]|,?[ \t](?:(?:de|of) )?)`;
  const dates = [
    String.raw`${YEAR}[-/.年년] ?(?<month>\d\d?)[-/.月월] ?(?<day>\d\d?)(?![\d:]|\.\d)[日일]?`,
    String.raw`(?<first>\d\d?)(?<mark>[-/]|\. ?)(?<middle>\d\d?)\k<mark>(?<year>[12]\d{3}|(?<=/|\d\d.\d\d.)\d\d)(?![\d:]|[-./]\d)`,
    String.raw`(?<day>\d\d?)${ORDINAL}${between}${name}(?:${between}(?:${YEAR}|(?<=[-/])(?<short>\d\d)\b))?`,
    String.raw`${name}[ \t](?<day>\d\d?)(?![\d:])${ORDINAL}(?:,?[ \t]${YEAR})?`,
    String.raw`${name}${between}${YEAR}`,
    String.raw`(?<month>\d\d?)[月월] ?(?<day>\d\d?)[日일]`,
  ];
  const patternOf = (body: string): RegExp => new RegExp(String.raw`(?<!\d[-.:/,]?|[a-z]-(?=\d))${body}`, 'giu');
  const order = new Intl.DateTimeFormat(locales[0]).formatToParts(0).map(({ type }) => type);
  return {
    months,
    periods,
    patterns: [...dates.map((date) => patternOf(`${weekday}${date}(?:${link}${time})?`)), patternOf(time)],
    isDayFirst: order.indexOf('day') < order.indexOf('month'),
  };
});

const numberOf = (digits: string | undefined): number | undefined => (digits === undefined ? undefined : Number(digits));
const isValid = ({ month = 1, day = 1, hour = 0 }: TimeFields): boolean =>
  month >= 1 && month <= 12 && day >= 1 && day <= 31 && hour < 24;

function offsetOf(zone: string): number {
  const [, sign = '+', hours = '0', minutes = '0'] = /([-+])(\d\d?):?(\d\d)?/.exec(zone) ?? [];
  return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** A date of numbers alone has two readings, unless the page shows which comes first. */
function daysOf(groups: Groups, { dayFirst, locales }: Conventions): Omit<DateTime, 'type'>[] {
  const { months, isDayFirst } = grammarOf(locales);
  const written = numberOf(groups.year ?? groups.short);
  const year = written === undefined || written > 99 ? written : written + (written < 70 ? 2000 : 1900);
  if (groups.first === undefined) {
    const month = groups.name === undefined ? numberOf(groups.month) : months.get(nameKey(groups.name));
    return [{ fields: { year, month, day: numberOf(groups.day) } }];
  }
  const [first, middle] = [Number(groups.first), Number(groups.middle)];
  const orders = [
    { year, day: first, month: middle },
    { year, day: middle, month: first },
  ];
  const [usual, other] = ((dayFirst ?? isDayFirst) ? orders : orders.toReversed()).filter(isValid);
  const isOpen = other && dayFirst === undefined && first !== middle;
  return usual ? [{ fields: usual }, ...(isOpen ? [{ fields: other, isUnusual: true }] : [])] : [];
}

function readingsOf(groups: Groups, conventions: Conventions): Reading[] {
  const { zone } = groups;
  const isAfternoon = grammarOf(conventions.locales).periods.get(nameKey(groups.period ?? groups.early ?? ''));
  const [written, minute, second] = [groups.hour, groups.minute, groups.second].map(numberOf);
  const hour = written === undefined || isAfternoon === undefined ? written : (written % 12) + (isAfternoon ? 12 : 0);
  const days = daysOf(groups, conventions);
  const dates = days.flatMap((day): DateTime[] => {
    const fields = { ...day.fields, hour, minute: hour === undefined ? undefined : (minute ?? 0), second };
    if (!isValid(fields)) return [];
    if (zone === undefined) return [{ ...day, type: 'date', fields }];
    const local = wallClock(timeOf(fields, conventions.now) - offsetOf(zone), conventions.zone);
    return [
      { ...day, type: 'date', fields: fieldsAt(local, fields), hasZone: true },
      { ...day, type: 'date', fields, hasZone: true, ignoresZone: true },
    ];
  });
  const isTimeOfDay = days[0]?.fields.month !== undefined || isAfternoon !== undefined || zone !== undefined;
  if (written === undefined || minute === undefined || isTimeOfDay) return dates;
  // "1:30" may be a duration too, of minutes or of hours.
  const [seconds, steps] = second === undefined ? [written * 60 + minute, [1, 60]] : [(written * 60 + minute) * 60 + second, [1]];
  return [
    ...dates,
    ...steps.map((step): Reading => ({ type: 'quantity', written, amount: seconds * step, step, unit: 'seconds' })),
  ];
}

/** Dates and times, in numbers or with the names of the page's languages. */
export const dates: Parser = function* (text, conventions) {
  for (const pattern of grammarOf(conventions.locales).patterns)
    yield* valuesMatching(text, pattern, (groups) => readingsOf(groups, conventions));
};
