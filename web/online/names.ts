import type { Round } from "../../online/client/guest.ts";
import type { Entrant, FromServer } from "../../online/protocol.ts";
import { text } from "../language/whole.ts";

export function nameOf({ member = 1, bot, name }: Entrant): string {
  return bot === undefined ? name || text.rivals.player(member - 1) : text.rivals.bot(bot);
}

/** By snake. */
export function winsIn({ entrants }: Round, room: FromServer<"room"> | undefined): number[] {
  return entrants.map(
    ({ member, bot }) =>
      (bot === undefined ? room?.members.find(({ id }) => id === member)?.wins : room?.botWins[bot]) ?? 0,
  );
}
