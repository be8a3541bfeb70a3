import assert from "node:assert/strict";
import fc from "fast-check";
import { core } from "../../web/engine/core.ts";
import { playReplay } from "../../web/engine/index.ts";
import { checksum } from "../../web/engine/replay/format.ts";
import { ReplayRunner } from "../../web/engine/replay/play.ts";
import { Playback } from "../../web/engine/replay/playback.ts";
import { openEnvelope, type Replay, readReplay } from "../../web/engine/replay/read.ts";
import { SAMPLE_NAMES, sample } from "../support/replays.ts";
import { attempt, fuzz, isRefusal } from "./support/fuzz.ts";
import { among, asFile, choice, mutatedText } from "./support/mutate.ts";

const WORDS = [
  ..."0123459azABZ;=,",
  ...["wrap=true;", "arena=true;", "peaceful=true;", "walls=true;", "border=true;", "level=true;", "practice=true;"],
  ...["snakes=3;", "portals=2;", "obstacles=9;", "goal=2;", "foods=none;", "specials=flip;", "snake", "shooter"],
  ...["endless", "original", "campaign", "hard", "neon", "zen", "check=", "commands=", "\\n", "\\u0041", "&gt;"],
];
const TEXTS = SAMPLE_NAMES.map(sample);
/** So that a case stays quick. tests/limits has the long and the large. */
const MOST_TICKS = 400;
const MOST_CELLS = 512 ** 2;

const seal = (fields: string) => `ouro replay 1;${fields}check=${checksum(Buffer.from(fields))};`;
const isSmall = ({ options: { width = 1, height = 1 } }) => width * height <= MOST_CELLS;

fuzz(
  "replays: damaged",
  { reaches: { refused: 0.5, whole: 0.004 } },
  among(TEXTS).chain((text) => fc.tuple(fc.constant(text), asFile(mutatedText(fc.constant(text), WORDS)))),
  ([text, file], reach) => {
    const replay = attempt(() => readReplay(file));
    reach(isRefusal(replay) ? "refused" : "whole");
    if (!isRefusal(replay)) assert.equal(replay.text, text);
  },
);

/** The start of its game, with the commands and the hash that go with that. */
function shortened(replay: Replay): string {
  const player = new ReplayRunner(replay);
  while (!player.isDone && player.game.tick < MOST_TICKS) player.playTo(player.game.tick + 1);
  const { game, tape } = player;
  const fields = openEnvelope(replay.text)
    .fields.replace(/ticks=\d+;hash=\w+/, `ticks=${game.tick};hash=${game.hash()}`)
    .replace(/commands=\w*;$/, `commands=${tape.changes};`);
  game.dispose();
  return fields;
}

function checkHolds(text: string, seekTo: number): void {
  const replay = readReplay(text);
  const game = playReplay(text);
  assert.deepEqual([game.tick, game.hash()], [replay.ticks, replay.hash]);
  assert.equal(readReplay(game.replay()).encoding.options, replay.encoding.options);
  const playback = new Playback(replay);
  for (const _ of playback.prepare());
  playback.seek(seekTo % (replay.ticks + 1));
  const fork = playback.fork();
  const forked = playReplay(fork.replay());
  assert.equal(forked.hash(), playback.game.hash());
  playback.seek(replay.ticks);
  assert.equal(playback.game.hash(), replay.hash);
  assert.deepEqual([fork.work, playback.game.work], [forked.work, game.work]);
  for (const each of [game, playback, fork, forked]) each.dispose();
}

for (const game of ["snake", "shooter"]) {
  const replays = TEXTS.map((text) => readReplay(text)).filter((replay) => replay.game === game && isSmall(replay));
  const cases = fc.tuple(mutatedText(among(replays.map(shortened)), WORDS, 2), choice);
  fuzz(`replays: ${game}, forged`, { reaches: { refused: 0.2, held: 0.05 } }, cases, ([fields, seekTo], reach) => {
    const replay = attempt(() => readReplay(seal(fields)));
    if (isRefusal(replay)) return reach("refused");
    assert.equal(readReplay(replay.text).text, replay.text);
    if (!isSmall(replay)) return;
    const before = core.bytesInUse();
    if (replay.ticks <= MOST_TICKS) attempt(() => playReplay(replay.text).dispose());
    // With its hash made right too, it is a true replay of some other game.
    const mended = attempt(() => shortened(replay));
    if (!isRefusal(mended)) {
      checkHolds(seal(mended), seekTo);
      reach("held");
    }
    assert.equal(core.bytesInUse(), before);
  });
}
