// Figures to three digits, since no measurement here is better than that.

const DIGITS = { maximumSignificantDigits: 3 };
const TIME_UNITS = ["ns", "µs", "ms", "s"];

export const figure: (value: number) => string = new Intl.NumberFormat("en", DIGITS).format;
export const compact: (value: number) => string = new Intl.NumberFormat("en", { ...DIGITS, notation: "compact" })
  .format;

export function duration(ns: number): string {
  const rounded = Number(ns.toPrecision(3));
  const step = Math.min(Math.max(Math.floor(Math.log10(rounded) / 3), 0), TIME_UNITS.length - 1);
  return `${figure(rounded / 1000 ** step)} ${TIME_UNITS[step]}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
