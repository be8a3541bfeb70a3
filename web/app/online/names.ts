// What the page calls the people and bots in a room.

import { LIMITS } from "../../engine/limits.ts";
import { foldName } from "../../engine/online/names.ts";
import type { Entrant, Member } from "../../engine/online/protocol.ts";
import type { Player } from "../../engine/replay/players.ts";
import { text } from "../language/index.ts";

/** The server keeps typed names apart, but only the page knows the names that it gives in its own language. */
function isGivenToAnother(name: string, member: number): boolean {
  const folded = foldName(name);
  const number = Number(/\d+/.exec(folded)?.[0] ?? member);
  const given = Array.from({ length: LIMITS.room.snakes }, (_, bot) => text.rivals.bot(bot));
  if (number !== member) given.push(text.rivals.player(number - 1));
  return given.some((each) => foldName(each) === folded);
}

export function nameOf({ member = 1, bot, name }: Omit<Entrant, "colour">): string {
  if (bot !== undefined) return text.rivals.bot(bot);
  if (!name) return text.rivals.player(member - 1);
  return isGivenToAnother(name, member) ? `${name} (${member})` : name;
}

export function nameOfMember({ id, name }: Member): string {
  return nameOf({ member: id, name });
}

/** For a replay. */
export function playersOf(entrants: readonly Entrant[]): Player[] {
  return entrants.map((entrant) => ({ name: nameOf(entrant), colour: entrant.colour }));
}

export function coloursOf(entrants: readonly { readonly colour: number }[]): number[] {
  return entrants.map(({ colour }) => colour);
}
