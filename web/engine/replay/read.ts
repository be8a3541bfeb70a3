// A replay's text becomes checked options and checked commands, and nothing else ever reaches the core.

import { Button } from "../../../assembly/shooter/layout.ts";
import { describe, OuroError } from "../error.ts";
import type { ShooterOptions } from "../shooter/types.ts";
import type { SnakeOptions } from "../snake/types.ts";
import { altered, newer, tooLarge } from "./damage.ts";
import { openEnvelope } from "./envelope.ts";
import { RULES_VERSIONS, writeReplay } from "./format.ts";
import { type GameName, LONGEST_COMMANDS, LONGEST_OPTIONS, overLimit } from "./limits.ts";
import { NumberReader } from "./number-reader.ts";
import { type Opened, readShooterOptions, readSnakeOptions } from "./read-options.ts";
import type { Script } from "./script.ts";

type Setting =
  ({ readonly game: "snake" } & Opened<SnakeOptions>) | ({ readonly game: "shooter" } & Opened<ShooterOptions>);

/** `options` make the same game at tick 0. Their `preset` and Snake's `mode` are only names: the rest overrides them. */
export type Replay = Setting & {
  readonly rules: number;
  readonly ticks: number;
  /** Of the game after the last tick. */
  readonly hash: string;
  /** A tape's `changes`. */
  readonly commands: string;
  /** As `replay()` wrote it. */
  readonly text: string;
};

const HEAD = /^game=(\w{1,40});rules=([1-9]\d{0,8});/;
const FIGURES = /^seed=(\d{1,10});ticks=(\d+);hash=([\da-f]{16});/;
const COMMANDS = "commands=";
/** As a signed byte it is -128, one past a full stick. */
const BAD_STICK = 128;

function readSetting(game: GameName, text: string, seed: number): Setting {
  try {
    return game === "snake" ? { game, ...readSnakeOptions(text, seed) } : { game, ...readShooterOptions(text, seed) };
  } catch (error) {
    throw error instanceof OuroError ? refusedOptions(error) : error;
  }
}

export function refusedOptions({ message }: OuroError): OuroError {
  return altered(message.replace(/^the replay has been altered: /, ""));
}

function checkCommands(commands: string, ticks: number, { game, lanes, range }: Script): void {
  let slot = -1;
  for (const numbers = new NumberReader(commands); !numbers.isDone; ) {
    const change = numbers.next();
    const byte = change % range;
    slot += 1 + (change - byte) / range;
    if (slot >= ticks * lanes) throw altered("it has commands past its last tick");
    if (game === "shooter" && (slot % lanes === 0 ? byte > Button.all : byte === BAD_STICK)) {
      throw altered(`tick ${Math.floor(slot / lanes) + 1} has a command that the shooter does not take`);
    }
  }
}

function readHead(fields: string): { game: GameName; rules: number; rest: string } {
  const head = HEAD.exec(fields);
  if (!head) throw altered("it does not name its game and rules");
  if (!Object.hasOwn(RULES_VERSIONS, head[1])) {
    throw new OuroError(`the replay is from a newer version of Ouro: this one has no game ${describe(head[1])}`);
  }
  const game = head[1] as GameName;
  const rules = Number(head[2]);
  if (rules > RULES_VERSIONS[game]) throw newer("rules", rules, RULES_VERSIONS[game]);
  return { game, rules, rest: fields.slice(head[0].length) };
}

/** Checks all that can be checked without playing, and makes no game. */
export function readReplay(source: string | Uint8Array | ArrayBuffer): Replay {
  const { game, rules, rest } = readHead(openEnvelope(source));
  const figures = FIGURES.exec(rest);
  const commandsAt = rest.lastIndexOf(`;${COMMANDS}`) + 1;
  if (!figures || commandsAt === 0) throw altered("it lacks its seed, ticks, hash or commands");
  const [seed, ticks, hash] = [Number(figures[1]), Number(figures[2]), figures[3]];
  const options = rest.slice(figures[0].length, commandsAt);
  const commands = rest.slice(commandsAt + COMMANDS.length, -1);
  if (options.length > LONGEST_OPTIONS) throw tooLarge(overLimit("characters of options", LONGEST_OPTIONS));
  if (commands.length > LONGEST_COMMANDS) throw tooLarge(overLimit("characters of commands", LONGEST_COMMANDS));

  const setting = readSetting(game, options, seed);
  const { script } = setting;
  if (script.excess) throw tooLarge(script.excess);
  if (ticks > script.mostTicks) throw tooLarge(overLimit("ticks of this game", script.mostTicks));
  // Written again, they show any field that is unknown, missing, repeated or spelt another way.
  if (script.options !== options) throw altered("its options are not as Ouro writes them");
  checkCommands(commands, ticks, script);
  const text = writeReplay({ game, rules, seed, ticks, hash, options, commands });
  return { ...setting, rules, ticks, hash, commands, text };
}
