import * as v from "valibot";
import { PREFIX, parseJson, unwrap } from "../shell/storage/envelope.ts";
import { Stored } from "../shell/storage/stored.ts";

const SEAT_VERSION = 1;

/** What the player is called in rooms. An import fills it in only if none was chosen here. */
export const playerName = new Stored("name", 1, v.string(), "", (own, imported) => own || imported);

function seatKey(room: string): string {
  return `${PREFIX}seat.${room}`;
}

/** The token of this tab's seat. It outlasts a reload, and another tab is another player. */
export function seatIn(room: string): string | undefined {
  try {
    const found = unwrap(parseJson(sessionStorage.getItem(seatKey(room)) ?? ""), SEAT_VERSION, v.string());
    return typeof found === "object" ? found.value : undefined;
  } catch {
    return undefined;
  }
}

export function keepSeat(room: string, token: string | undefined): void {
  try {
    if (token === undefined) sessionStorage.removeItem(seatKey(room));
    else sessionStorage.setItem(seatKey(room), JSON.stringify({ version: SEAT_VERSION, data: token }));
  } catch {
    // Without storage the seat outlasts a drop, and not a reload.
  }
}
