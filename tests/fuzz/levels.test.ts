import assert from "node:assert/strict";
import fc from "fast-check";
import { formatLevel, type Level, parseLevel } from "../../web/engine/index.ts";
import { inspectLevel } from "../../web/engine/level/inspect.ts";
import { LEVEL_TEXTS } from "../support/levels.ts";
import { attempt, fuzz, isRefusal } from "./support/fuzz.ts";
import { among, asFile, editData, edits, mutatedText } from "./support/mutate.ts";
import { playsOrRefuses } from "./support/play.ts";

const WORDS = [
  ..."#.*$+-%~?!^v<>@xXABab01 ┃━▶▲RSsQ",
  ...["start\n", "end\n", "map:\n", "name = ", "ouro level 1\n", "portal: 1,1 2,2\n", "foods: 99\n", "par: 3 2\n"],
  ...["switches: wrap\n", "specials: all\n", "obstacles", "portals", "sprint", "off", "```\n", "> ", '"\\u0000"'],
];
const { own, plain, nsnake, nibbles } = LEVEL_TEXTS;
const SAMPLES = {
  "our own format": [own],
  "plain maps": [plain, `Den\n${plain}`, plain.replace(/[# ]/g, (cell) => `${Number(cell === "#")},`)],
  nSnake: [nsnake],
  Nibbles: [nibbles],
};

/** What JSON would keep of it, since a rule that is undefined is one that is left out. */
const content = ({ warnings: _, ...level }: Level) => JSON.parse(JSON.stringify(level));

for (const [format, samples] of Object.entries(SAMPLES)) {
  const plan = { weight: format === "Nibbles" ? 0.2 : 1, reaches: { played: 0.05, refused: 0.05 } };
  fuzz(`levels: ${format}`, plan, asFile(mutatedText(among(samples), WORDS)), (file, reach) => {
    const level = attempt(() => parseLevel(file));
    if (isRefusal(level)) return reach("refused");
    assert.deepEqual(content(parseLevel(formatLevel(level))), content(level));
    attempt(() => inspectLevel(level));
    if (playsOrRefuses({ level, snakes: level.starts.length })) reach("played");
  });
}

const objects = fc.tuple(among([own, nsnake].map((text) => parseLevel(text))), edits(2));

fuzz("levels: as objects", { reaches: { written: 0.1, played: 0.1, refused: 0.1 } }, objects, ([from, list], reach) => {
  const level = editData(from, list);
  const text = attempt(() => formatLevel(level));
  reach(isRefusal(text) ? "refused" : "written");
  if (!isRefusal(text)) assert.equal(formatLevel(parseLevel(text)), text);
  if (playsOrRefuses({ level })) reach("played");
});
