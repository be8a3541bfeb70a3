// Our own icons and display type: single round strokes, like the snake.

import type { JSX } from "preact";
import { text } from "../language/index.ts";

const STROKES = {
  home: "M4 11.5 12 4.5l8 7M6.5 10v9.5h11V10",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  restart: "M5.5 13a6.7 6.7 0 1 0 2.2-5.8L5 9.5M5 4.8v4.7h4.7",
  settings: "M4 7.5h8m6 0h2M4 16.5h2m6 0h8M15 5a2.5 2.5 0 1 0 .01 0M9 14a2.5 2.5 0 1 0 .01 0",
  close: "M6.5 6.5l11 11m0-11-11 11",
  map: "M4 6.5 9.3 4.5l5.4 2L20 4.5v13l-5.3 2-5.4-2-5.3 2zM9.3 4.5v13m5.4-11v13",
  bolt: "M13.5 3.5 5.5 13.5h6l-1 7 8-10h-6z",
  chart: "M5 19.5v-6m7 6v-15m7 15v-10",
  pencil: "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5",
  folder: "M4 18.5v-13h5.5l2 3H20v10z",
  share: "M12 14.5V4M8 7.5l4-4 4 4M5.5 12v7.5h13V12",
  star: "m12 4 2.5 5.2 5.6.8-4.1 4 1 5.6-5-2.7-5 2.7 1-5.6-4.1-4 5.6-.8z",
  shapes: "M7.5 4.5a3 3 0 1 0 .01 0M14 13.5h6v6h-6zM17 4.5l3.5 6h-7zM4.5 16.5h6m-3-3v6",
  people: "M9 5a3 3 0 1 0 .01 0M3.5 19c.5-6 10.5-6 11 0M16 5.5c3 .8 3 4.2 0 5m2 4.2c1.5.8 2.3 2.2 2.5 4.3",
  rewind: "M11.5 7v10L4 12zM20 7v10l-7.5-5z",
  previous: "M17.5 6.5v11L9.5 12zM6.5 6.5v11",
  next: "M6.5 6.5v11l8-5.5zM17.5 6.5v11",
  ghost: "M5.5 20v-9a6.5 6.5 0 0 1 13 0v9l-3.3-2.5L12 20l-3.2-2.5zM9.7 10.5v1m4.6-1v1",
  back: "M19 12H5m6-6-6 6 6 6",
  calendar: "M4.5 6.5h15v13h-15zM4.5 11h15M8.5 4v4m7-4v4",
  cup: "M7.5 4.5h9V10a4.5 4.5 0 0 1-9 0zM7.5 6.5H4c0 3 1.5 4.5 3.7 4.7m8.8-4.7H20c0 3-1.5 4.5-3.7 4.7M12 14.5v5m-3.5 0h7",
  compass: "M12 4a8 8 0 1 0 .01 0M15.5 8.5l-2 5-5 2 2-5z",
  gamepad:
    "M7 6.5h10c3 0 4.5 5 4.5 9 0 3-3 3.5-5.5 0H8c-2.5 3.5-5.5 3-5.5 0 0-4 1.5-9 4.5-9zM6.5 11h3M8 9.5v3M15 10h.01M17 12h.01",
  globe: "M12 4a8 8 0 1 0 .01 0M4 12h16M12 4c-4.5 4-4.5 12 0 16m0-16c4.5 4 4.5 12 0 16",
  check: "m5 12.5 4.5 4.5L19 7.5",
  eye: "M3 12c4-7.5 14-7.5 18 0-4 7.5-14 7.5-18 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  crown: "M5.5 18 4 8l4.7 3.7L12 5.5l3.3 6.2L20 8l-1.5 10z",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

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
