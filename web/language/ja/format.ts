import { formatsOf } from "../formats.ts";

export const { number, decimal, compact, percent, date, dateAndTime, list } = formatsOf("ja");
