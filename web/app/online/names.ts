import type { Entrant, Member } from "../../engine/online/protocol.ts";
import { text } from "../language/index.ts";

export function nameOf({ member = 1, bot, name }: Entrant): string {
  return bot === undefined ? name || text.rivals.player(member - 1) : text.rivals.bot(bot);
}

export function nameOfMember({ id, name }: Member): string {
  return nameOf({ member: id, name });
}

/** The players who are connected, and how many of them are ready. */
export function readiness(members: readonly Member[] = []): { readonly ready: number; readonly all: number } {
  const players = members.filter(({ playing, presence }) => playing && presence !== "dropped");
  return { ready: players.filter(({ ready }) => ready).length, all: players.length };
}
