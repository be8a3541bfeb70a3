import assert from "node:assert/strict";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import fc from "fast-check";
import { packReplay, replayIn } from "../../web/app/replays/link.ts";
import { linkToDropped } from "../../web/app/replays/open.ts";
import { pack, unpack } from "../../web/app/sharing/pack.ts";
import { optionsOf as shooterOptionsOf } from "../../web/app/shooter/link.ts";
import { readLevel } from "../../web/app/snake/level-files.ts";
import { levelOf } from "../../web/app/snake/level-link.ts";
import { planOf } from "../../web/app/snake/link.ts";
import { matchOf, roundOptions } from "../../web/app/snake/rivals/match.ts";
import { createShooter, parseLevel } from "../../web/engine/index.ts";
import { readReplay } from "../../web/engine/replay/read.ts";
import { LEVEL_TEXTS, SAMPLE_PACKED, SAMPLE_TEXT } from "../support/levels.ts";
import { SAMPLE_REPLAY } from "../support/replays.ts";
import { attempt, fuzz, isRefusal, refusal } from "./support/fuzz.ts";
import { among, editBytes, edits, mutatedText } from "./support/mutate.ts";
import { playsOrRefuses } from "./support/play.ts";

const WORDS = [
  ...["&", "=", ",", "-", "+", "%", "%0A", "%00", "%C2%9B", "%E2%80%A8", "%ff", "1", "0", "true", "0x2", "1e1"],
  ...["box", "neon", "zen", "chaos", "walls", "wrap", "portals", "hard", "original", "&campaign=3", "&width=3"],
];
const linksLike = (...queries: string[]) =>
  mutatedText(among(queries), WORDS, 2).map((query) => Object.fromEntries(new URLSearchParams(query)));
const BOTH = { reaches: { opened: 0.1, refused: 0.1 } };

const snakeLinks = linksLike(
  "preset=box&seed=7&width=20&height=12&mode=feast&with=portals,sprint",
  "preset=neon&with=wrap,walls,obstacles",
  "seed=1&width=4&height=4&mode=chaos",
);

fuzz("links: Snake", BOTH, snakeLinks, (link, reach) => {
  const plan = attempt(() => planOf(link));
  if (isRefusal(plan)) return reach("refused");
  assert.match(plan.recordKey, /^snake\/[a-z]+\/\d+x\d+\/\d+ms\/\d+food(\/[a-z,]+)*$/);
  if (link.seed !== undefined) assert.equal(plan.options.seed, Number(link.seed));
  if (plan.options.width * plan.options.height < 1e5 && playsOrRefuses(plan.options)) reach("opened");
});

const matchLinks = linksLike(
  "people=2&bots=2&strength=hard&target=3&wins=1-0-2-0&mode=warp&seed=5",
  "bots=4&campaign=7&with=peaceful",
  `people=2&level=${SAMPLE_PACKED}`,
);

fuzz("links: matches and levels", BOTH, matchLinks, (link, reach) => {
  const linked = attempt(() => levelOf(link));
  if (linked && !isRefusal(linked)) assert(linked.title && linked.level.starts.length > 0);
  const match = attempt(() => matchOf(link));
  const options = isRefusal(match) ? match : attempt(() => roundOptions(link, match));
  if (isRefusal(options)) return reach("refused");
  assert.equal(match.wins.length, match.people + match.bots);
  assert(match.wins.every((wins) => Number.isInteger(wins) && wins >= 0 && wins <= match.target));
  if (playsOrRefuses(options)) reach("opened");
});

const shooterLinks = linksLike(
  "mode=campaign&difficulty=easy&stage=3&seed=9&practice=1",
  "mode=endless&practice=false",
);

fuzz("links: the shooter", BOTH, shooterLinks, (link, reach) => {
  const options = attempt(() => shooterOptionsOf(link));
  if (isRefusal(options)) return reach("refused");
  const game = createShooter(options);
  assert.deepEqual([game.seed, game.stage], [Number(link.seed ?? game.seed), Number(link.stage ?? 1)]);
  game.dispose();
  reach("opened");
});

const CARGO = { name: "thing", mostBytes: 4000 };
const TEXTS = [SAMPLE_TEXT, SAMPLE_REPLAY, LEVEL_TEXTS.nsnake, "#".repeat(CARGO.mostBytes), ""];
const damaged = among(TEXTS).chain((text) =>
  fc.tuple(fc.constant(text), mutatedText(fc.constant(pack(CARGO, text)), WORDS)),
);

fuzz("links: packed and damaged", { reaches: { refused: 0.3, whole: 0.03 } }, damaged, ([text, packed], reach) => {
  const bytes = attempt(() => unpack(CARGO, packed));
  reach(isRefusal(bytes) ? "refused" : "whole");
  if (!isRefusal(bytes)) assert.equal(Buffer.from(bytes).toString(), text);
});

/** Any bytes as a link's body, with the length and the checksum that fit them. */
function wrap(bytes: Uint8Array): string {
  const body = Buffer.from(bytes).toString("base64url");
  let sum = 0x811c9dc5;
  for (const byte of Buffer.from(body)) sum = Math.imul(sum ^ byte, 0x01000193) >>> 0;
  return `1${body.length.toString(36).padStart(4, "0")}${body}${sum.toString(36).padStart(7, "0")}`;
}

function byZlib(bytes: Uint8Array): Buffer | undefined {
  try {
    return inflateRawSync(bytes, { maxOutputLength: CARGO.mostBytes });
  } catch {
    return undefined;
  }
}

const forged = fc
  .tuple(among(TEXTS), among([0, 1, 9]), edits(2))
  .map(([text, level, list]) => list.reduce(editBytes, deflateRawSync(text, { level })));

fuzz("links: packed and forged", { weight: 2, ...BOTH }, forged, (deflated, reach) => {
  const bytes = attempt(() => unpack(CARGO, wrap(deflated)));
  reach(isRefusal(bytes) ? "refused" : "opened");
  const expected = byZlib(deflated);
  if (expected) assert.deepEqual(Buffer.from(bytes), expected);
  attempt(() => levelOf({ level: wrap(deflated) }));
  attempt(() => readReplay(replayIn({ replay: wrap(deflated) })));
});

const ADDRESS = "https://example.org/ouro/?game=";
const pasted = mutatedText(
  among([`${ADDRESS}snake#level=${SAMPLE_PACKED}`, `<${ADDRESS}replay#replay=${packReplay(SAMPLE_REPLAY)}>`]),
  WORDS,
);

fuzz("links: pasted", { reaches: { level: 0.02, replay: 0.01 } }, pasted, async (text, reach) => {
  const level = await readLevel(text).catch(refusal);
  // A link that has lost its form is read as a map, if it looks like one.
  if (!isRefusal(level) && level.name === parseLevel(SAMPLE_TEXT).name) {
    assert.deepEqual(level, parseLevel(SAMPLE_TEXT));
    reach("level");
  }
  const link = await linkToDropped(text).catch(refusal);
  if (isRefusal(link)) return;
  assert.equal(replayIn(link), SAMPLE_REPLAY);
  reach("replay");
});
