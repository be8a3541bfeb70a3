// Whole numbers as letters and digits, which no editor or chat program changes. A number is any count of capitals,
// which are digits in base 26, and then one of 0-9 and a-z, a digit in base 36.

export const LAST_BASE = 36;
export const LEADING_BASE = 26;
export const CAPITAL_A = 65;

export function writeNumber(number: number): string {
  let text = (number % LAST_BASE).toString(LAST_BASE);
  for (let rest = Math.floor(number / LAST_BASE); rest > 0; rest = Math.floor(rest / LEADING_BASE)) {
    text = String.fromCharCode(CAPITAL_A + (rest % LEADING_BASE)) + text;
  }
  return text;
}
