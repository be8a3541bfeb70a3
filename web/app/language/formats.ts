export interface Formats {
  number(value: number): string;
  /** With exactly this many decimals. */
  decimal(value: number, digits: number): string;
  /** Such as 1.2M: to two digits. */
  compact(value: number): string;
  percent(fraction: number): string;
  date(at: number | string, timeZone?: string): string;
  dateAndTime(at: number): string;
  list(items: readonly string[]): string;
  /** The form that goes with `count`. */
  plural(count: number, forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }): string;
}

/** What a catalogue writes its numbers, dates, lists and plurals with. */
export function formatsOf(locale: string): Formats {
  const plurals = new Intl.PluralRules(locale);
  return {
    number: new Intl.NumberFormat(locale).format,
    decimal: (value, digits) =>
      value.toLocaleString(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
    compact: (value) => value.toLocaleString(locale, { notation: "compact", maximumSignificantDigits: 2 }),
    percent: new Intl.NumberFormat(locale, { style: "percent" }).format,
    date: (at, timeZone) => new Date(at).toLocaleDateString(locale, { dateStyle: "medium", timeZone }),
    dateAndTime: (at) =>
      new Date(at).toLocaleString(locale, { month: "short", day: "numeric", hour: "numeric", minute: "numeric" }),
    list: (items) => new Intl.ListFormat(locale).format(items),
    plural: (count, forms) => forms[plurals.select(count)] ?? forms.other,
  };
}

/** As a speedrunner's timer shows it, to a hundredth of a second. */
export function splitTime(ms: number): string {
  return `${clock(ms)}.${String(Math.floor(ms / 10) % 100).padStart(2, "0")}`;
}

/** Seconds behind, or with a minus ahead. */
export function splitLead(ms: number): string {
  return `${ms < 0 ? "−" : "+"}${(Math.abs(ms) / 1000).toFixed(Math.abs(ms) < 10_000 ? 2 : 0)}`;
}

/** As a media player shows it, which is the same in every language. */
export function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number): string => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
