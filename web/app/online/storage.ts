import * as v from "valibot";
import { rulesSchema } from "../../engine/online/rules.ts";
import { PREFIX, parseJson, unwrap } from "../storage/format.ts";
import { Stored } from "../storage/stored.ts";

const SEAT_KEY = `${PREFIX}seat`;
const SEAT_VERSION = 1;
const REMEMBERED_ROOMS = 8;

const seatSchema = v.object({
  room: v.string(),
  token: v.string(),
  /** The round whose result the player has left for the lobby. */
  dismissed: v.optional(v.number()),
  /** The room as it was last seen, since a server that restarts forgets it. */
  last: v.optional(
    v.object({ instance: v.string(), rules: rulesSchema, isHost: v.boolean(), isUnderWay: v.boolean() }),
  ),
});
/** The latest seat, and those in other rooms, where wins may be waiting. */
const seatsSchema = v.object({ ...seatSchema.entries, earlier: v.optional(v.array(seatSchema), []) });

export type Seat = v.InferOutput<typeof seatSchema>;

/** A tab's own seat outlasts a reload. The browser's is the last that any tab had, and outlasts a closed tab. */
type StorageName = "sessionStorage" | "localStorage";

/** What the player is called in rooms. An import fills it in only if none was chosen here. */
export const playerName = new Stored("name", 1, v.string(), "", (own, imported) => own || imported);

function seatsIn(storage: StorageName): Seat[] {
  try {
    const found = unwrap(parseJson(globalThis[storage].getItem(SEAT_KEY) ?? ""), SEAT_VERSION, seatsSchema);
    if (typeof found !== "object") return [];
    const { earlier, ...latest } = found.value;
    return [latest, ...earlier];
  } catch {
    return [];
  }
}

export function seatIn(room: string, storage: StorageName): Seat | undefined {
  return seatsIn(storage).find((seat) => seat.room === room);
}

export function keepSeat(seat: Seat): void {
  try {
    for (const storage of ["sessionStorage", "localStorage"] as const) {
      const others = seatsIn(storage).filter(({ room }) => room !== seat.room);
      const earlier = others.slice(0, REMEMBERED_ROOMS - 1).map(({ room, token }) => ({ room, token }));
      globalThis[storage].setItem(SEAT_KEY, JSON.stringify({ version: SEAT_VERSION, data: { ...seat, earlier } }));
    }
  } catch {
    // Without storage the seat outlasts a drop, and not a reload.
  }
}
