import * as v from "valibot";
import { PREFIX, parseJson, unwrap } from "../storage/format.ts";
import { Stored } from "../storage/stored.ts";

const SEAT_KEY = `${PREFIX}seat`;
const SEAT_VERSION = 1;

/** `dismissed` is the round whose result the player has left for the lobby. */
const seatSchema = v.object({ room: v.string(), token: v.string(), dismissed: v.optional(v.number()) });

export type Seat = v.InferOutput<typeof seatSchema>;

/** A tab's own seat outlasts a reload. The browser's is the last that any tab had, and outlasts a closed tab. */
type StorageName = "sessionStorage" | "localStorage";

/** What the player is called in rooms. An import fills it in only if none was chosen here. */
export const playerName = new Stored("name", 1, v.string(), "", (own, imported) => own || imported);

export function seatIn(room: string, storage: StorageName): Seat | undefined {
  try {
    const found = unwrap(parseJson(globalThis[storage].getItem(SEAT_KEY) ?? ""), SEAT_VERSION, seatSchema);
    return typeof found === "object" && found.value.room === room ? found.value : undefined;
  } catch {
    return undefined;
  }
}

export function keepSeat(seat: Seat): void {
  try {
    for (const storage of [sessionStorage, localStorage])
      storage.setItem(SEAT_KEY, JSON.stringify({ version: SEAT_VERSION, data: seat }));
  } catch {
    // Without storage the seat outlasts a drop, and not a reload.
  }
}
