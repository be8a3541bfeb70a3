import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatLevel, OuroError, parseLevel } from "../../../web/engine/index.ts";
import { LEVEL_TEXTS } from "../../support/levels.ts";
import { expectRefusal } from "../../support/refusals.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");
const eachLine = (change) => (text) => text.replace(/^.+$/gm, change);
const SAVINGS = {
  "with a BOM": (text) => Buffer.from(`\ufeff${text}`),
  "as a string with a BOM": (text) => `\ufeff${text}`,
  "as an ArrayBuffer": (text) => new TextEncoder().encode(text).buffer,
  "in UTF-16LE with a BOM": (text) => utf16(`\ufeff${text}`),
  "in UTF-16BE with a BOM": (text) => utf16(`\ufeff${text}`).swap16(),
  "with CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "with CR": (text) => text.replaceAll("\n", "\r"),
  "without a last line end": (text) => text.trimEnd(),
  "with trailing spaces": eachLine("$& \t "),
  "with blank lines round it": (text) => `\n \n${text}\n\n`,
  "double-spaced": eachLine("$&\n"),
  "with a blank line in the map": (text) => text.replace(/(\n.*){3}\n$/, "\n$&"),
  "with no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "with colour codes": eachLine("\x1b[1;32m$&\x1b[0m"),
  "indented by spaces": eachLine("    $&"),
  "indented by a tab": eachLine("\t$&"),
  "with names in capitals": (text) => text.replace(/^(ouro level|start|end|\w+ ?[:=])/gm, (name) => name.toUpperCase()),
  "in a code fence": (text) => `\`\`\`\n${text}\`\`\`\n`,
};

describe.for(Object.entries(LEVEL_TEXTS))("%s", ([, clean]) => {
  const level = parseLevel(clean);
  test.for(Object.keys(SAVINGS))("reads the same %s", (name) => {
    const read = parseLevel(SAVINGS[name](clean));
    expect(formatLevel(read)).toBe(formatLevel(level));
    expect(read.warnings.length).toBe(level.warnings.length);
  });

  test.for(["My level", "# My level", '"My level",', "My level\n========", "=== My level ===\n"])(
    "reads below the title %j",
    (title) => {
      expect(formatLevel(parseLevel(`${title}\n${clean}`))).toBe(
        formatLevel({ ...level, name: level.name || "My level" }),
      );
    },
  );
});

const NOT_UTF8 = "save it as UTF-8";
const bytesOf = (text) => Buffer.from(text, "latin1");

describe.for([
  ["Latin-1", "Caf\xe9"],
  ["EUC-KR", "\xb9\xec"],
  ["Shift JIS", "\x83\x77\x83\x72"],
  ["Shift JIS with bytes that are a map's symbols", "\x83\x40\x83\x5e"],
  ["GBK", "\xc9\xdf"],
])("a name in %s", ([, name]) => {
  test.for([
    `ouro level 1\nname: ${name}\nmap:\n${LEVEL_TEXTS.plain}`,
    `name: ${name}\n${LEVEL_TEXTS.plain}`,
    `${name}\n${LEVEL_TEXTS.plain}`,
    `name=${name}\nstart\n${LEVEL_TEXTS.plain}end`,
  ])("gets a warning, and its map opens: %#", (text) => {
    const { walls, warnings } = parseLevel(bytesOf(text));
    expect(walls).toEqual(parseLevel(LEVEL_TEXTS.plain).walls);
    expect(warnings).toMatchObject([{ message: expect.stringContaining(NOT_UTF8) }]);
  });
});

test.for([
  ["UTF-16LE without a BOM", utf16(LEVEL_TEXTS.plain)],
  ["UTF-16BE without a BOM", utf16(LEVEL_TEXTS.nibbles).swap16()],
  ["UTF-32", Buffer.from(Uint32Array.from(`\ufeff${LEVEL_TEXTS.plain}`, (symbol) => symbol.charCodeAt(0)).buffer)],
  ["the blocks of code page 437", bytesOf(LEVEL_TEXTS.plain.replaceAll("#", "\xdb"))],
  ["the full-width walls of Shift JIS", bytesOf(LEVEL_TEXTS.plain.replaceAll("#", "\x81\x94"))],
  ["the dots of Latin-1", bytesOf(LEVEL_TEXTS.plain.replaceAll(" ", "\xb7"))],
])("a map in %s is refused, and the message says what to do", ([, file]) => {
  expectRefusal(() => parseLevel(file), NOT_UTF8);
});

test("whatever it is given, the reader returns a level that survives its format, or an OuroError with a place", () => {
  const piece = fc.constantFrom(
    ..."#=. \t\n\n\r\"',;[]@>*Aa01┃▶Rs",
    "start\n",
    "end\n",
    "map:\n",
    "name:",
    "####\n",
    "ouro level 1\n",
  );
  const scrap = fc.string({ unit: piece, maxLength: 60, size: "max" });
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.string({ unit: piece, maxLength: 3 })), { maxLength: 4 });
  const damaged = fc
    .tuple(fc.constantFrom(...Object.values(LEVEL_TEXTS)), edits)
    .map(([sample, list]) =>
      list.reduce(
        (text, [at, cut, put]) =>
          text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut),
        sample,
      ),
    );
  let read = 0;
  fc.assert(
    fc.property(fc.oneof(scrap, damaged, fc.string({ unit: "binary" }), fc.uint8Array()), (input) => {
      let level: ReturnType<typeof parseLevel>;
      try {
        level = parseLevel(input);
      } catch (error) {
        expect(error).toBeInstanceOf(OuroError);
        return void expect((error as Error).message).toMatch(/^line \d+, column \d+: /);
      }
      read++;
      expect(parseLevel(formatLevel(level))).toEqual({ ...level, warnings: [] });
    }),
    { numRuns: 2000 },
  );
  expect(read).toBeGreaterThan(100);
});
