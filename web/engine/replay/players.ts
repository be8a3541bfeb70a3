// Who played a replay's snakes. The list follows the replay's check, where a reader that does not know it ignores it.

import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import { cutText } from "../checks.ts";
import { LIMITS } from "../limits.ts";
import { tidyName } from "../online/names.ts";
import { checksum, LINE, NumberReader, writeNumber } from "./format.ts";

export interface Player {
  /** If it is empty, the snake is called by its number. */
  readonly name: string;
  /** The index of a skin. */
  readonly colour: number;
}

const VERSION = 1;
const PLAYER = "(?:[A-Z]{0,3}[\\da-z]){1,64}";
const LIST = new RegExp(`^players${VERSION};list=(${PLAYER}(?:,${PLAYER}){0,${LIMITS.room.snakes - 1}});sum=(\\w{8});`);

const sumOf = (list: string): string => checksum(utf8fromStringLoose(list));
const fitName = (name: string): string => cutText(tidyName(name), LIMITS.room.playerNameLength);

function writePlayer({ name, colour }: Player): string {
  const units = fitName(name).split("");
  return [colour, ...units.map((unit) => unit.charCodeAt(0))].map(writeNumber).join("");
}

function readPlayer(text: string): Player {
  const numbers = new NumberReader(text);
  const colour = numbers.next();
  let name = "";
  while (!numbers.isDone) name += String.fromCharCode(numbers.next());
  return { name: fitName(name), colour };
}

/** `replay` is as `replay()` wrote it, and `players` are its first snakes'. */
export function withPlayers(replay: string, players: readonly Player[] = []): string {
  if (players.length === 0) return replay;
  const list = players.slice(0, LIMITS.room.snakes).map(writePlayer).join();
  return `${replay}players ${VERSION};\n${`list=${list};`.match(LINE)?.join("\n")}\nsum=${sumOf(list)};\n`;
}

/** `text` is what follows the check, without white space. A damaged or newer list names nobody, and the game still plays. */
export function readPlayers(text: string): Player[] {
  const found = LIST.exec(text);
  return found && found[2] === sumOf(found[1]) ? found[1].split(",").map(readPlayer) : [];
}
