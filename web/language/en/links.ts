import { number } from "./format.ts";

/** Why a link that holds a level or a replay cannot be made or opened. Each is the reason within another sentence. */
export const links = {
  cargoes: { level: "level", replay: "replay" },
  altered: (cargo: string): string => `the ${cargo}’s link has been altered; ask for it again`,
  cutShort: (cargo: string): string => `the ${cargo}’s link is cut short; copy the whole of it`,
  newer: (cargo: string): string => `the ${cargo}’s link was made by a newer Ouro; reload the page or update it`,
  tooLong: (cargo: string, most: number): string =>
    `the ${cargo}’s link would pass the limit of ${number(most)} characters`,
  tooLarge: (cargo: string, most: number): string =>
    `the ${cargo}’s link holds more than the limit of ${number(most)} bytes`,
};
