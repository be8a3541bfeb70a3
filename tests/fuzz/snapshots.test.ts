// Snapshots that were changed and then given a checksum that fits.

import assert from "node:assert/strict";
import fc from "fast-check";
import { core } from "../../web/engine/core.ts";
import { readReplay } from "../../web/engine/replay/read.ts";
import { anyShooterOptions, anySnakeOptions } from "../support/arbitraries.ts";
import { choices } from "../support/model/games.ts";
import { HEADER_BYTES, resealed, viewOfBytes, withTape } from "../support/snapshots.ts";
import { SHOOTER, SNAKE, Trial } from "./support/forged.ts";
import { attempt, fuzz, isRefusal } from "./support/fuzz.ts";
import { choice, editBytes, edits, NUMBERS, pick } from "./support/mutate.ts";

const EXTREMES = [0, 1, 2, 3, 5, 8, 255, 256, 65_535, 65_536, 2 ** 28, 2 ** 30, 2 ** 31 - 1, 2 ** 31, -2, -1];
/** In bytes. A crowded sky would take minutes, and only has more of the same. */
const MOST_SWEPT = 1300;

function flipped(bytes: Uint8Array, bit: number): Uint8Array {
  return bytes.with(bit >> 3, bytes[bit >> 3] ^ (1 << (bit & 7)));
}

/** `other` is the body of another snapshot with the same options. */
function editBody(body: Uint8Array, other: Uint8Array, [kind, where, what]: number[]): Uint8Array {
  if (body.length < 4) return body;
  // Half of the changes fall among the first numbers, which a board or many bullets would outweigh.
  const at = (where >> 1) % (where % 2 ? Math.min(body.length - 3, 300) : body.length - 3);
  const withWord = (value: (old: number) => number) => {
    const copy = Uint8Array.from(body);
    viewOfBytes(copy).setInt32(at & ~3, value(viewOfBytes(body).getInt32(at & ~3, true)), true);
    return copy;
  };
  const beside = (at + 1 + (what % 24)) % body.length;
  const spliced = (length: number) => body.map((byte, i) => (i >= at && i < at + length ? (other[i] ?? 0) : byte));
  const ways = [
    () => flipped(body, 8 * at + (what % 8)),
    () => withWord(() => pick(EXTREMES, what)),
    () => withWord((old) => old + pick([-1, 1], what)),
    () => body.with(at, body[beside]).with(beside, body[at]),
    () => spliced(1 + (what % 64)),
    () => Buffer.concat([body.subarray(0, at), other.subarray(at)]),
    () => (what % 2 ? Buffer.concat([body, new Uint8Array(what % 24)]) : body.subarray(0, body.length - (what % 24))),
    () => editBytes(body, [what, at, what >> 3]),
  ];
  return pick(ways, kind)();
}

const play = choices(12, 12);

for (const [name, kind, options, small] of [
  ["Snake", SNAKE, anySnakeOptions(14), anySnakeOptions(6)],
  ["the shooter", SHOOTER, anyShooterOptions, anyShooterOptions],
] as const) {
  fuzz(
    `forged snapshots: ${name}`,
    { weight: kind === SNAKE ? 1 : 0.3, reaches: { "some taken": 0.3, "half refused": 0.5 } },
    fc.tuple(options, play, play, choice, fc.array(edits(2), { minLength: 12, maxLength: 12 })),
    ([options, list, otherList, otherSeed, forgeries], reach) => {
      const before = core.bytesInUse();
      {
        using trial = new Trial(kind, options, list);
        using other = new Trial(kind, otherSeed % 2 ? { ...options, seed: otherSeed } : options, otherList);
        const [body, otherBody] = [trial, other].map(({ snapshot }) => snapshot.subarray(HEADER_BYTES));
        const outcomes = forgeries
          .map((changes) => changes.reduce((bytes, change) => editBody(bytes, otherBody, change), body))
          .filter((forged) => Buffer.compare(forged, body) !== 0)
          .map((forged) =>
            trial.offer(resealed(Buffer.concat([trial.snapshot.subarray(0, HEADER_BYTES), forged])), 160),
          );
        const taken = outcomes.filter(Boolean).length;
        if (taken > 0) reach("some taken");
        if (outcomes.length - taken >= forgeries.length / 2) reach("half refused");
      }
      assert.equal(core.bytesInUse(), before);
    },
  );

  fuzz(
    `forged snapshots: every bit of ${name}`,
    { weight: kind === SNAKE ? 0.01 : 0.002, reaches: { both: 1 } },
    fc.noShrink(fc.noBias(fc.tuple(small, play))),
    ([options, list], reach) => {
      using trial = new Trial(kind, options, list);
      const outcomes = new Set<boolean>();
      for (let bit = 8 * HEADER_BYTES; bit < 8 * Math.min(trial.snapshot.length, MOST_SWEPT); bit++) {
        outcomes.add(trial.offer(resealed(flipped(trial.snapshot, bit)), kind === SNAKE ? 48 : 4));
      }
      if (outcomes.size === 2) reach("both");
    },
  );
}

function editTape(tape, [kind, where, what]: number[]): object {
  const number = (old: number) => (where % 2 ? pick(NUMBERS, what) : old + (what % 5) - 2);
  const at = where % (tape.changes.length + 1);
  const put = pick([..."0123459azAZ;=\n é", "", "ZZZZZZZZZ"], what);
  const ways = [
    () => ({ ticks: number(tape.ticks) }),
    () => ({ nextSlot: number(tape.nextSlot) }),
    () => ({ held: editBytes(tape.held, [where, what, what >> 3]) }),
    () => ({ changes: tape.changes.slice(0, at) + put + tape.changes.slice(at + (what % 2)) }),
    () => ({ changes: tape.changes.slice(0, at) + String(what % 4) + tape.changes.slice(at + 1) }),
  ];
  return pick(ways, kind)();
}

const recorded = fc.oneof(
  fc.tuple(fc.constant(true), anySnakeOptions(9)),
  fc.tuple(fc.constant(false), anyShooterOptions),
);

fuzz(
  "forged snapshots: tapes",
  { reaches: { taken: 0.03, refused: 0.5 } },
  fc.tuple(recorded, play, edits(1)),
  ([[isSnake, options], list, [change]], reach) => {
    const kind = isSnake ? SNAKE : SHOOTER;
    using game = kind.create({ ...options, record: true });
    kind.advance(game, list.with(1, list[1] % 300));
    const snapshot = game.snapshot();
    game.restore(snapshot);
    const forged = withTape(snapshot, (tape) => editTape(tape, change));
    const isRefused = isRefusal(attempt(() => game.restore(forged)));
    reach(isRefused ? "refused" : "taken");
    if (isRefused) return assert.deepEqual(game.snapshot(), snapshot);
    kind.advance(game, list.with(1, 20));
    game.restore(game.snapshot());
    // Only playing it shows whether other commands lead to this state. The reader also knows the shooter's buttons.
    const replay = attempt(() => readReplay(game.replay()));
    if (isRefusal(replay)) assert.match(replay.message, /a command that the shooter does not take/);
    else assert.equal(replay.ticks, game.tick);
  },
);
