import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OuroError, playReplay } from "../../../web/engine/index.ts";
import { writeNumber } from "../../../web/engine/replay/format.ts";
import { readReplay } from "../../../web/engine/replay/read.ts";
import { expectRefusal } from "../../support/refusals.ts";
import { forge, SAMPLE_LINK, sample } from "../../support/replays.ts";

const text = sample("snake-level");
const ship = sample("shooter-original");
const utf16 = (source: string) => Buffer.from(source, "utf16le");

test.each(
  Object.entries({
    "a byte order mark and CRLF": Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
    "UTF-16": utf16(`\ufeff${text}`),
    "UTF-16, high byte first": utf16(`\ufeff${text}`).swap16(),
    "words in Latin-1 round it": Buffer.from(`À toi !\n${text}À bientôt`, "latin1"),
    "an ArrayBuffer": new TextEncoder().encode(text).buffer,
    "one line": text.replaceAll("\n", " "),
    "narrow lines": text.replace(/.{7}/g, "$&\n"),
    "an indent": text.replace(/^/gm, "\t\u00a0 "),
    "a code fence": `\`\`\`text\n${text}\`\`\``,
    "a wrapped quote of a quote": text.replace(/.{30}/g, "$&\n").replace(/^/gm, "> > "),
    "a quote in HTML": text.replace(/^/gm, "&gt; "),
    "Markdown's escapes": text.replace(/[=;]/g, "\\$&"),
    "JSON's escapes": JSON.stringify({ replay: text.replaceAll("\n", "\r\n\t") }),
    "JSON's escapes twice": JSON.stringify(JSON.stringify(text)),
    "JSON that is safe in HTML": JSON.stringify(text).replaceAll("=", "\\u003d"),
    "unseen breaks": text.replace(/.{9}/g, "$&\u200b\u00ad"),
    "a capital from a phone": text.replace("ouro", "Ouro"),
    "words round it": `Here is my Ouro replay; beat it!\n${text}\nÀ bientôt; check=it;`,
    "the same replay quoted after it": text + text.replaceAll(/^/gm, "> "),
  }),
)("it opens with %s", (_, source) => {
  expect(readReplay(source).text).toBe(text);
});

test("two different replays in one text are refused", () => {
  expect(() => readReplay(text + ship)).toThrow("more than one replay");
});

test.each(
  Object.entries({
    "UTF-16 without a mark": utf16(text),
    "UTF-16 without a mark, high byte first": utf16(text).swap16(),
    "Latin-1, indented by no-break spaces": Buffer.from(text.replace(/^/gm, "\u00a0"), "latin1"),
  }),
)("in %s, the message says to save it as UTF-8", (_, source) => {
  expectRefusal(() => readReplay(source), "save it as UTF-8");
});

test("cut at any place, it is cut short", () => {
  for (let end = 1; end < text.trimEnd().length; end++)
    expectRefusal(() => readReplay(text.slice(0, end)), "cut short");
  for (let start = 1; start < text.indexOf("check") - 1; start++) {
    expectRefusal(() => readReplay(text.slice(start)), "cut short: its beginning is missing");
  }
});

test("with any character changed, dropped or doubled, it is altered", () => {
  for (let at = text.indexOf("game"); at < text.trimEnd().length - 1; at++) {
    if (text[at] === "\n") continue;
    for (const other of [text[at] === "x" ? "y" : "x", "", text[at] + text[at]]) {
      const changed = text.slice(0, at) + other + text.slice(at + 1);
      expectRefusal(() => readReplay(changed), "has been altered");
    }
  }
});

describe("each fault has its own message", () => {
  const commands = (...changes: number[]) => `commands=${changes.map(writeNumber).join("")};`;

  test.each([
    ["", "not a replay: it is empty"],
    ["ouro level 1\nmap:\n#>.#", 'not a replay: one begins with "ouro replay"'],
    [Uint8Array.of(0x89, 0x50, 0, 0xff, 7), "not a replay"],
    [`http://localhost/${SAMPLE_LINK}\n`, "this is a link to a replay"],
    [SAMPLE_LINK.replace("#", "&as=race#"), 'choose "Share", then "Save as a file"'],
    [7, "a replay must be a string or a Uint8Array, not 7"],
    ["ouro replay 2; anything", "newer version of Ouro: it has format 2, and this one knows up to 1"],
    [forge(text, "rules=1", "rules=3"), "newer version of Ouro: it has rules 3"],
    [forge(text, "game=snake", "game=constructor"), 'newer version of Ouro: this one has no game "constructor"'],
    [forge(text, "peaceful=true", "peaceful=true;moon=true"), "altered: its options are not as Ouro writes them"],
    [text.replace("replay 1", "replay 0"), "altered: there is no format 0"],
    [text.replace("replay 1", "repay 1"), "altered: its first line is damaged"],
    [text.replace(/\nlevelWalls.*/, ""), "altered: its text does not match its check"],
    [forge(text, /hash=\w+;/, ""), "altered: it lacks its seed, ticks, hash or commands"],
    [forge(text, /seed=\d+/, "seed=4294967296"), "altered: seed must be"],
    [forge(text, "width=11", "width=5"), "altered: level.walls[4].x must be"],
    [forge(text, "levelStarts=111", "levelStarts=11"), "altered: a list of numbers in it cannot be read"],
    [forge(text, /commands=/, "commands=ZZZZZZZZZZZZ"), "altered: a list of numbers in it cannot be read"],
    [forge(text, /ticks=\d+/, "ticks=3"), "altered: it has commands past its last tick"],
    [forge(ship, /commands=.*/, commands(128)), "altered: tick 1 has a command that the shooter does not take"],
    [forge(ship, /commands=.*/, commands(4 * 256 + 128)), "altered: tick 2 has a command"],
  ])("%#: seen without playing", (source, words) => {
    expectRefusal(() => readReplay(source as never), words);
  });

  test.each([
    [forge(text, "levelStarts=111", "levelStarts=001"), "altered: snakes: the body lies on a wall at (0, 0)"],
    [forge(text, /ticks=\d+/, "ticks=99"), "altered: its game ends at tick 27, not at 99"],
    [forge(text, /hash=\w+/, "hash=0000000000000000"), "altered: its commands lead to the hash"],
    [forge(text, /seed=\d+/, "seed=1"), "altered: its"],
  ])("%#: seen in play", (source, words) => {
    expect(readReplay(source).game).toBe("snake");
    expectRefusal(() => playReplay(source), words);
  });
});

test("whatever it is given, there is a game or an OuroError", () => {
  const names = ["snake-level", "snake-listed", "snake-rivals", "snake-classic", "snake-chaos", "shooter-stick"];
  const value = fc.oneof(
    fc.stringMatching(/^[0-9a-zA-C]{0,12}$/),
    fc.nat(40).map(String),
    fc.string(),
    fc.constant("true"),
  );
  // These pass the check, and so reach the options, the commands and the core.
  const forged = fc
    .tuple(fc.constantFrom(...names), fc.nat(), fc.nat(), value, fc.boolean())
    .map(([name, n, at, put, whole]) => {
      const fields = sample(name).replace(/\s/g, "").split(";").slice(1, -2);
      const field = `${fields[n % fields.length]};`;
      const cut = field.indexOf("=") + 1 + (whole ? 0 : at % (field.length - field.indexOf("=") - 1));
      const changed = `${field.slice(0, cut)}${put.replaceAll("$", "#")}${whole ? ";" : field.slice(cut + put.length)}`;
      return changed === field ? sample(name) : forge(sample(name), field, changed);
    });
  let played = 0;
  fc.assert(
    fc.property(
      fc.oneof({ arbitrary: forged, weight: 8 }, fc.string({ unit: "binary" }), fc.uint8Array()),
      (source) => {
        try {
          playReplay(source).dispose();
        } catch (error) {
          if (!(error instanceof OuroError)) throw error;
          if (/its (commands lead|game ends)/.test(error.message)) played++;
        }
      },
    ),
    { numRuns: 4000 },
  );
  expect(played).toBeGreaterThan(100);
});
