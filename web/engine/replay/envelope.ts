// Finds a replay in what an editor or a chat program made of it, and checks that all of it is there.

import { OuroError } from "../error.ts";
import { looksMisread, readText, SAVE_AS_UTF8, UNSEEN } from "../text.ts";
import { ascii } from "./ascii.ts";
import { altered, cutShort, newer, tooLarge } from "./damage.ts";
import { checksum, FORMAT_VERSION } from "./format.ts";
import { LARGEST_REPLAY_FILE } from "./limits.ts";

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

export function checkReplaySize(size: number): void {
  if (size > LARGEST_REPLAY_FILE) throw tooLarge(`a replay file is at most ${LARGEST_REPLAY_FILE / 2 ** 20} MiB`);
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

function fieldsIn(whole: string): string {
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
  if (checksum(ascii(fields)) !== closing[1]) throw altered("its text does not match its check");
  // A thread of messages may quote the same one again.
  for (const { index, 0: start } of rest.matchAll(ANOTHER)) {
    if (!rest.startsWith(fields, index + start.length))
      throw new OuroError("this holds more than one replay; open one at a time");
  }
  return fields;
}

/** The fields between the first line and the check, each with its semicolon. */
export function openEnvelope(source: unknown): string {
  const whole = readText(source, "a replay", checkReplaySize);
  try {
    return fieldsIn(whole);
  } catch (error) {
    // A replay is ASCII and has a check, so one that opens has lost nothing, whatever became of the text round it.
    if (!(error instanceof OuroError) || !looksMisread(whole)) throw error;
    throw new OuroError(`${error.message}; if the file is text in another encoding, ${SAVE_AS_UTF8}`);
  }
}
