// Reads a replay: finds it in what an editor or a chat program made of it, and checks its options and commands.
// Nothing unchecked reaches the core.

import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import { describe, OuroError } from "../error.ts";
import type { GameKind } from "../game.ts";
import { type AnyGame, GAMES, isGameKind } from "../games.ts";
import { LIMITS } from "../limits.ts";
import { looksMisread, readText, SAVE_AS_UTF8, UNSEEN } from "../text.ts";
import {
  altered,
  checksum,
  cutShort,
  FORMAT_VERSION,
  newer,
  pastLimit,
  pastTicks,
  readFields,
  tooLarge,
  writeReplay,
} from "./format.ts";
import { type Player, readPlayers } from "./players.ts";
import type { Encoding } from "./recorder.ts";
import { forEachChange } from "./recorder.ts";

/** Spaces and line breaks, the marks of quotes and code, soft hyphens, and the backslash of a Markdown escape. */
const WRAPPING = /[\s>`\\\u00ad]+/g;
const HTML_QUOTE = /&gt;/g;
/** What JSON makes of a line break or a tab, and may make of any character. Markdown escapes no letters. */
const JSON_ESCAPE = /\\(?:[nrt]|u([\da-fA-F]{4}))/g;
const SHARED_LINK = /[?&]game=replay[^#]{0,200}[#&]replay=/;
const MARK = "ouroreplay";
const OPENING = /ouroreplay(\d{1,9});/i;
const ANOTHER = /ouroreplay\d{1,9};(?=game=)/gi;
const CLOSING = /;check=([^;]*);/;
/** What is left of the end when the check's name is damaged. */
const LAST_FIELD = /;commands=[^;]*;[^;]{13,15};|check=[\da-f]{8};/;

export function refuseExcess(excess: string | undefined): void {
  if (excess) throw tooLarge(excess);
}

export function checkReplaySize(size: number): void {
  if (size > LIMITS.replay.fileBytes)
    throw tooLarge(`a replay file is at most ${LIMITS.replay.fileBytes / 2 ** 20} MiB`);
}

function withoutOpening(text: string): OuroError {
  if (text === "") return new OuroError("this is not a replay: it is empty");
  if (MARK.startsWith(text.replace(/\d{1,9}$/, "") || "?")) return cutShort("its end is missing");
  if (SHARED_LINK.test(text)) {
    return new OuroError(
      'this is a link to a replay: for the replay itself, open it in a browser and choose "Share", then "Save as a file"',
    );
  }
  if (!CLOSING.test(text)) return new OuroError('this is not a replay: one begins with "ouro replay"');
  return /ouro[^;]{0,12};game=/i.test(text)
    ? altered("its first line is damaged")
    : cutShort("its beginning is missing");
}

const PIECES_PER_JOIN = 4096;

/** As `replace` with a global pattern, which holds all matches at once: over 600 MB for the largest file. */
function replaceMany(text: string, pattern: RegExp, put: (match: RegExpExecArray) => string = () => ""): string {
  let result = "";
  let pieces: string[] = [];
  let from = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const piece = text.slice(from, match.index) + put(match);
    from = pattern.lastIndex;
    if (piece === "" || pieces.push(piece) < PIECES_PER_JOIN) continue;
    result += pieces.join("");
    pieces = [];
  }
  return result + pieces.join("") + text.slice(from);
}

function unescapeJson(text: string): string {
  return replaceMany(text, JSON_ESCAPE, ({ 1: code }) => (code ? String.fromCharCode(Number.parseInt(code, 16)) : ""));
}

interface Envelope {
  /** Those between the first line and the check, each with its semicolon. */
  readonly fields: string;
  /** What follows the check. */
  readonly after: string;
}

function envelopeIn(whole: string): Envelope {
  const text = [UNSEEN, HTML_QUOTE, WRAPPING].reduce((left, noise) => replaceMany(left, noise), unescapeJson(whole));
  const opening = OPENING.exec(text);
  if (!opening) throw withoutOpening(text);
  const version = Number(opening[1]);
  if (version > FORMAT_VERSION) throw newer("format", version, FORMAT_VERSION);
  if (version === 0) throw altered("there is no format 0");
  const rest = text.slice(opening.index + opening[0].length);
  const closing = CLOSING.exec(rest);
  if (!closing) throw LAST_FIELD.test(rest) ? altered("its last line is damaged") : cutShort("its end is missing");
  const fields = rest.slice(0, closing.index + 1);
  if (checksum(utf8fromStringLoose(fields)) !== closing[1]) throw altered("its text does not match its check");
  // A thread of messages may quote the same one again.
  for (const { index, 0: start } of rest.matchAll(ANOTHER)) {
    if (!rest.startsWith(fields, index + start.length))
      throw new OuroError("this holds more than one replay; open one at a time");
  }
  return { fields, after: rest.slice(closing.index + closing[0].length) };
}

export function openEnvelope(source: unknown): Envelope {
  const whole = readText(source, "a replay", checkReplaySize);
  try {
    return envelopeIn(whole);
  } catch (error) {
    // A replay is ASCII and has a check, so one that opens has lost nothing, whatever became of the text round it.
    if (!(error instanceof OuroError) || !looksMisread(whole)) throw error;
    throw new OuroError(`${error.message}; if the file is text in another encoding, ${SAVE_AS_UTF8}`);
  }
}

/** Pairs each kind with its own options, so that TypeScript narrows on `game`. */
type KindAndOptions<Played = AnyGame> = Played extends AnyGame
  ? { readonly game: Played["kind"]; readonly options: Played["options"] }
  : never;

/** `options` are the rules in force and the seed, as in `game.options`. */
export type Replay = KindAndOptions & {
  readonly encoding: Encoding;
  readonly rules: number;
  readonly ticks: number;
  /** Of the game after the last tick. */
  readonly hash: string;
  /** A tape's `changes`. */
  readonly commands: string;
  /** As `replay()` wrote it. */
  readonly text: string;
  /** By snake, if the replay names them. They are no part of `text`. */
  readonly players: readonly Player[];
};

const HEAD = /^game=(\w{1,40});rules=([1-9]\d{0,8});/;
const FIGURES = /^seed=(\d{1,10});ticks=(\d+);hash=([\da-f]{16});/;
const COMMANDS = "commands=";

function decodeOptions(game: GameKind, text: string, seed: number): AnyGame["options"] {
  try {
    return GAMES[game].decode(readFields(text), seed);
  } catch (error) {
    throw error instanceof OuroError ? refusedOptions(error) : error;
  }
}

export function refusedOptions({ message }: OuroError): OuroError {
  return altered(message.replace(/^the replay has been altered: /, ""));
}

function checkCommands(game: GameKind, commands: string, ticks: number, { bytesPerTick, range }: Encoding): void {
  const { isCommandByte } = GAMES[game];
  forEachChange(commands, range, (slot, byte) => {
    if (slot >= ticks * bytesPerTick) throw altered("it has commands past its last tick");
    if (isCommandByte && !isCommandByte(byte, slot % bytesPerTick)) {
      throw altered(`tick ${Math.floor(slot / bytesPerTick) + 1} has a command that the ${game} does not take`);
    }
  });
}

function readHead(fields: string): { game: GameKind; rules: number; rest: string } {
  const head = HEAD.exec(fields);
  if (!head) throw altered("it does not name its game and rules");
  const game = head[1];
  if (!isGameKind(game)) {
    throw new OuroError(`the replay is from a newer version of Ouro: this one has no game ${describe(game)}`);
  }
  const { rulesVersion } = GAMES[game];
  const rules = Number(head[2]);
  if (rules > rulesVersion) throw newer("rules", rules, rulesVersion);
  return { game, rules, rest: fields.slice(head[0].length) };
}

/** Checks all that can be checked without playing, and makes no game. */
export function readReplay(source: string | Uint8Array | ArrayBuffer): Replay {
  const { fields, after } = openEnvelope(source);
  const { game, rules, rest } = readHead(fields);
  const figures = FIGURES.exec(rest);
  const commandsAt = rest.lastIndexOf(`;${COMMANDS}`) + 1;
  if (!figures || commandsAt === 0) throw altered("it lacks its seed, ticks, hash or commands");
  const [seed, ticks, hash] = [Number(figures[1]), Number(figures[2]), figures[3]];
  const options = rest.slice(figures[0].length, commandsAt);
  const commands = rest.slice(commandsAt + COMMANDS.length, -1);
  refuseExcess(pastLimit("optionsLength", options.length) ?? pastLimit("commandsLength", commands.length));

  const decoded = decodeOptions(game, options, seed);
  const encoding = GAMES[game].encode(decoded);
  refuseExcess(encoding.excess ?? pastTicks(ticks, encoding));
  // Written again, they show any field that is unknown, missing, repeated or spelt another way.
  if (encoding.options !== options) throw altered("its options are not as Ouro writes them");
  if (encoding.rulesVersion !== rules) throw altered(`its options belong to rules ${encoding.rulesVersion}`);
  checkCommands(game, commands, ticks, encoding);
  const text = writeReplay({ game, rules, seed, ticks, hash, options, commands });
  return {
    game,
    options: decoded,
    encoding,
    rules,
    ticks,
    hash,
    commands,
    text,
    players: readPlayers(after),
  } as Replay;
}
