// Our own display type: single round strokes, like the snake.

import type { JSX } from "preact";
import { text } from "../language/index.ts";

const DIGITS = [
  "M6 2C3.2 2 2 4.5 2 8.5S3.2 15 6 15s4-2.5 4-6.5S8.8 2 6 2z",
  "M3.5 4.5 7 2v13",
  "M2.3 4.8C2.8 1 9.7 1 9.7 5.5 9.7 8.5 4.5 11 2.3 15H10",
  "M2.5 3.7C4.5 .8 9.5 1.8 9.5 5 9.5 7 7.7 8.1 5.7 8.1 8 8.1 10 9.2 10 11.5 10 15.5 4 16 2.2 13.2",
  "M8.5 15V2L1.7 11.5h9",
  "M9.3 2H3.5L2.8 7.8C6 6 10 7 10 10.8 10 15.5 4 16 2.2 13.3",
  "M8.5 2.2C4.5 1.3 2 5 2 10.5 2 16.5 10 16.5 10 11 10 6 3 6 2.1 10",
  "M2 2h8C7.5 6 5.7 10 5.2 15",
  "M6 8C1.3 8 1.3 2 6 2s4.7 6 0 6c-5.4 0-5.4 7 0 7s5.4-7 0-7z",
  "M3.5 14.8C7.5 15.7 10 12 10 6.5 10 .5 2 .5 2 6 2 11 9 11 9.9 7",
];
const DIGIT_WIDTH = 12.5;
/** Sets off each group of three digits. */
const GROUP_GAP = 3.5;

export function Numeral({ value }: { readonly value: number }): JSX.Element {
  const digits = [...String(value)];
  const gapsAfter = (place: number): number => Math.floor((digits.length - 1 - place) / 3);
  const left = (place: number): number => place * DIGIT_WIDTH + (gapsAfter(0) - gapsAfter(place)) * GROUP_GAP;
  return (
    <span class="numeral">
      <svg viewBox={`0 0 ${left(digits.length - 1) + DIGIT_WIDTH} 17`} aria-hidden="true">
        {digits.map((digit, place) => (
          <path key={place} d={DIGITS[Number(digit)]} transform={`translate(${left(place)})`} />
        ))}
      </svg>
      <span class="unseen">{text.number(value)}</span>
    </span>
  );
}

const LETTERS = "M86 34v18a17 17 0 0 0 34 0V34M144 69V34m0 19c0-12 7-19 19-19M198 33a18 18 0 1 0 .01 0";
const RING = "M33 17A27 27 0 1 0 62.5 33";

/** The name, whose first letter is a snake about to catch its tail. */
export function Wordmark(): JSX.Element {
  return (
    <svg class="wordmark" viewBox="0 0 226 84" role="img" aria-label={text.name}>
      <g class="wordmark-shade" transform="translate(0 3.5)">
        <path d={LETTERS + RING} />
      </g>
      <path d={LETTERS + RING} />
      <ellipse class="wordmark-skin" cx="44" cy="18.5" rx="14" ry="11.5" transform="rotate(22 44 18.5)" />
      <path class="wordmark-tongue" d="m57 20 6-1.5m0 0 2.5-3m-2.5 3 3.5 1.5" />
      <circle class="wordmark-eye" cx="44" cy="13" r="6" />
      <circle class="wordmark-pupil" cx="45.8" cy="14.2" r="3.1" />
    </svg>
  );
}
