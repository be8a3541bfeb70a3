import { formatsOf } from "../formats.ts";

export const { number, decimal, compact, percent } = formatsOf("en");
// Dates and lists are British, as the spelling is. Its compact numbers are not: "1.2m" reads as metres.
export const { date, dateAndTime, list, plural } = formatsOf("en-GB");
