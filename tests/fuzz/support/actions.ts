// What a program may do to the package, well and badly. Each action checks its own result.

import assert from "node:assert/strict";
import {
  createAutopilot,
  createBatch,
  createBots,
  createShooter,
  createSnake,
  Move,
} from "../../../web/engine/index.ts";
import { DIRECTIONS } from "../../../web/engine/snake/names.ts";
import { attempt, isRefusal, type Reach } from "./fuzz.ts";
import { editBytes, pick } from "./mutate.ts";
import { Subject } from "./subjects.ts";

export class World {
  readonly subjects: Subject[] = [];
  readonly snapshots = [];
  /** Bots and autopilots, each with its subject. */
  readonly helpers = [];
  readonly batches = [];

  add(isSnake: boolean, options): void {
    const game = attempt(() => (isSnake ? createSnake : createShooter)(options));
    if (!isRefusal(game)) this.subjects.push(new Subject(isSnake, options, game));
  }

  dispose(): void {
    for (const each of this.subjects) each.dispose();
    for (const { helper } of this.helpers) helper.dispose();
    for (const { batch, twin } of this.batches) for (const each of [batch, twin]) each.dispose();
  }
}

/** No method takes any of these. */
const BAD = [
  ...[null, -200, 1.5, Number.NaN, 2 ** 60, 1n, "?", "north", "__proto__", true, Symbol("x"), () => 0, new Map()],
  ...[{ length: 1 }, [[]], ["sideways"], new Array(60_000).fill(9), Int8Array.of(0, -1), new ArrayBuffer(8)],
  ...[Uint8Array.of(0, 1, 255), new DataView(new ArrayBuffer(8)), new Error("x"), new String("up")],
];

function refused(work: () => unknown, words = /./): void {
  const outcome = attempt(work);
  assert(isRefusal(outcome), `${work} was not refused`);
  assert.match(outcome.message, words);
}

function numbersFrom(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) % limit;
  };
}

interface Turn {
  readonly world: World;
  readonly subject: Subject;
  readonly game;
  readonly random: (limit: number) => number;
  readonly reach: Reach;
}

function restoreInto({ subject, game, reach }: Turn, { bytes, options, history }): void {
  if (subject.depth > 0) {
    refused(() => game.restore(bytes), /inside lookAhead/);
    return;
  }
  const rulesOf = ({ seed: _seed, record: _record, ...rules }) => JSON.stringify(rules);
  const mustFit = rulesOf(options) === rulesOf(subject.options) && (options.record || !subject.options.record);
  const outcome = attempt(() => game.restore(bytes));
  if (isRefusal(outcome)) {
    assert(!mustFit, outcome.message);
    reach("foreign");
  } else {
    subject.become(history);
    reach("restored");
  }
}

/** Under other luck no twin can follow, so only the core's assertions watch. */
function playBlind({ isSnake, game }: Subject, random: Turn["random"]): void {
  for (let left = random(40); left > 0; left--) {
    game.step(isSnake ? game.snakes.map((_, index) => pick(game.safeMoves(index), random(12))) : random(128));
  }
}

const ON_A_GAME: Record<string, (turn: Turn) => void> = {
  step({ subject, game, random }) {
    for (let left = 1 + random(20); left > 0; left--) {
      if (subject.isSnake) {
        const moves = game.snakes.map((_, index) => pick(game.safeMoves(index), random(12)));
        game.step(moves.length === 1 ? moves[0] : moves);
        subject.follow([moves.map((move) => Move[move ?? "none"])]);
      } else {
        const command = [random(128), random(255) - 127, random(255) - 127];
        game.step(...command);
        subject.follow([command]);
      }
    }
  },
  run({ subject, game, random }) {
    const [lanes, range, most] = subject.isSnake ? [game.snakes.length, 5, 12] : [1, 128, 400];
    const commands = Array.from({ length: random(most) }, () => Array.from({ length: lanes }, () => random(range)));
    const before = game.tick;
    assert.equal(game.run(Uint8Array.from(commands.flat())), game.tick - before);
    subject.follow(commands);
  },
  reset({ subject, game, random }) {
    if (subject.depth > 0) return refused(() => game.reset(), /inside lookAhead/);
    const seed = random(2) ? random(1000) : undefined;
    game.reset(seed);
    subject.become({ seed: seed ?? subject.history.seed, commands: [] });
  },
  /** Anything may happen inside, to any game. */
  lookAhead({ world, subject, game, random, reach }) {
    const { history } = subject;
    const before = game.snapshot();
    const failure = random(3) === 0 ? new Error("the caller's own") : undefined;
    subject.depth++;
    try {
      game.lookAhead(() => {
        for (let left = random(6); left > 0; left--) {
          const whom = random(4) ? world.subjects.indexOf(subject) : random(99);
          act(world, [random(999), whom, random(2 ** 24)], reach);
          subject.checkHash();
        }
        if (!subject.isDisposed) game.lookAhead(() => playBlind(subject, random), { seed: random(1000) });
        if (failure) throw failure;
      });
      assert(!failure);
    } catch (error) {
      if (error !== failure) throw error;
    }
    subject.depth--;
    if (subject.isDisposed) return;
    assert.deepEqual(game.snapshot(), before);
    subject.become(history);
    reach("ahead");
  },
  clone({ world, subject: { isSnake, optionsOfCopy, history }, game }) {
    world.subjects.push(new Subject(isSnake, optionsOfCopy, game.clone(), history));
  },
  sibling({ world, subject: { isSnake, options }, random }) {
    world.add(isSnake, { ...options, seed: random(1000), record: random(2) === 0 });
  },
  save({ world, subject: { optionsOfCopy, history }, game }) {
    world.snapshots.push({ bytes: game.snapshot(), options: optionsOfCopy, history });
  },
  restore(turn) {
    const { snapshots } = turn.world;
    if (snapshots.length > 0) restoreInto(turn, pick(snapshots, turn.random(99)));
  },
  restoreDamaged({ subject, game, random, reach }) {
    const whole = game.snapshot();
    const bytes = editBytes(whole, [random(6), random(random(2) ? 64 : whole.length), random(256)]);
    if (Buffer.compare(bytes, whole) === 0) return;
    refused(() => game.restore(bytes), subject.depth > 0 ? /inside lookAhead/ : /snapshot/);
    reach("damaged");
  },
  misuse({ subject, game, random }) {
    const bad = pick(BAD, random(999));
    const calls = [() => game.step(bad), () => game.run(bad), () => game.reset(bad), () => game.restore(bad)];
    calls.push(() => game.lookAhead(() => game.step(), { seed: bad }));
    const ofSnake = [
      ...[() => game.cell(bad, 0), () => game.owner(0, bad), () => game.cell(0, game.height)],
      ...[() => game.safeMoves(bad), () => game.snakes[0].body(bad), () => game.snakes[0].body(0, bad)],
      ...[() => createBots(game, bad), () => createBots(game, "easy", { seed: bad }), () => createBots(bad, "easy")],
      ...[() => createAutopilot(game, bad), () => createAutopilot(game, { snake: game.snakes.length })],
    ];
    const ofShooter = [() => game.step(0, bad), () => game.step(0, 0, bad), () => createAutopilot(game)];
    refused(pick([...calls, ...(subject.isSnake ? ofSnake : ofShooter)], random(999)));
  },
  hire({ world, subject, game, random }) {
    if (!subject.isSnake) return;
    const snake = random(game.snakes.length);
    const strengths = game.snakes.map(() => pick(["easy", "medium", "hard", "expert", undefined], random(5)));
    const helper = random(2) ? createAutopilot(game, { snake }) : createBots(game, strengths, { seed: 1 });
    world.helpers.push({ subject, helper, snake });
  },
  batch({ world, subject: { isSnake, options }, random }) {
    if (!isSnake) return;
    const own = { count: 1 + random(20), vision: random(4) || undefined, maxSteps: 1 + random(30), record: false };
    const batch = attempt(() => createBatch({ ...options, ...own }));
    if (!isRefusal(batch)) world.batches.push({ batch, twin: createBatch({ ...options, ...own }) });
  },
  look: ({ subject }) => subject.checkAll(),
  dispose: ({ subject, random }) => random(2) && subject.dispose(),
};

function useHelper({ world, random, reach }: Turn): void {
  const entry = pick(world.helpers, random(99));
  if (!entry) return;
  const { subject, helper, snake } = entry;
  const { game } = subject;
  if (random(10) === 0) {
    helper.dispose();
    entry.isDisposed = true;
  }
  if (entry.isDisposed || subject.isDisposed) {
    refused(() => (helper.moves ?? helper.path).call(helper), /dispose/);
    return;
  }
  for (let left = 1 + random(30); left > 0; left--) {
    const moves = helper.moves?.() ?? new Uint8Array(game.snakes.length).fill(Move.none);
    if (helper.next) {
      moves[snake] = Move[helper.next() ?? "none"];
      for (const { x, y } of helper.path()) game.cell(x, y);
      assert.equal(helper.next(), DIRECTIONS[moves[snake]]);
      refused(() => helper.run(pick(BAD, random(999))));
    }
    if (helper.run && moves.length === 1) helper.run(1);
    else game.run(moves);
    subject.follow([[...moves]]);
  }
  reach(helper.next ? "autopilot" : "bots");
}

const RESULTS = ["observations", "rewards", "terminated", "truncated", "seeds", "safeMoves", "alive", "ended"];

/** Its twin gets the good calls only. */
function useBatch({ world, random, reach }: Turn): void {
  const entry = pick(world.batches, random(99));
  if (!entry) return;
  const { batch, twin } = entry;
  const actions = () => Uint8Array.from({ length: batch.count * batch.agents }, () => random(5));
  if (random(10) === 0) {
    batch.dispose();
    entry.isDisposed = true;
  }
  if (entry.isDisposed) {
    refused(() => batch.step(actions()), /dispose/);
    return;
  }
  refused(() => batch[pick(["step", "reset"], random(2))](pick(BAD, random(999))));
  refused(() => batch.step(actions().fill(5, -1)));
  if (random(5) === 0) for (const each of [batch, twin]) each.reset(7);
  for (let left = random(20); left > 0; left--) {
    const taken = actions();
    for (const each of [batch, twin]) each.step(taken);
  }
  for (const name of RESULTS) assert.deepEqual(batch.results[name], twin.results[name]);
  reach("batch");
}

function useDisposed({ game, random, reach }: Turn): void {
  const name = pick(
    ["step", "reset", "clone", "snapshot", "restore", "hash", "events", "replay", "toString"],
    random(9),
  );
  refused(() => game[name](), /dispose/);
  game.dispose();
  reach("disposed");
}

const OFTEN = ["step", "save", "restore", "hire"].map((name) => ON_A_GAME[name]);
const ACTIONS = [...Object.values(ON_A_GAME), ...OFTEN, useHelper, useHelper, useHelper, useBatch, useBatch];

export function act(world: World, [kind, whom, seed]: number[], reach: Reach): void {
  const subject = pick(world.subjects, whom);
  if (!subject) return;
  const action = pick(ACTIONS, kind);
  const turn = { world, subject, game: subject.game, random: numbersFrom(seed), reach };
  if (subject.isDisposed && action !== useHelper && action !== useBatch) useDisposed(turn);
  else action(turn);
}
