// Guests against the server's own round, over a simulated network and on a simulated clock.
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { SERVER_LIMITS } from "../../../cli/online/limits.ts";
import { Round } from "../../../cli/online/round.ts";
import { Move, playReplay } from "../../../web/engine/index.ts";
import { Guest } from "../../../web/engine/online/guest.ts";
import { PROTOCOL } from "../../../web/engine/online/protocol.ts";
import { FIRST_RULES } from "../../../web/engine/online/rules.ts";
import { DIRECTIONS } from "../../../web/engine/snake/names.ts";
import { delayMs } from "../../support/network.ts";

const FRAME_MS = 16;

function generator(seed) {
  return () => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
    return seed / 2 ** 32;
  };
}

class Table {
  now = 0;
  ticks = [];
  #mail = [];

  constructor({ players = 2, spectators = 0, rules = {}, seed = 1, delay = delayMs } = {}) {
    this.random = generator(seed);
    // The round's seed and its bots' come from here.
    const random = vi.spyOn(Math, "random").mockImplementation(this.random);
    onTestFinished(() => random.mockRestore());
    this.delay = () => delay(this.random);
    this.seats = Array.from({ length: players + spectators }, (_, index) => this.#seat(index + 1));
    const clock = vi.spyOn(performance, "now").mockReturnValue(0);
    const botColours = new Array(rules.bots ?? 0).fill(7);
    const setup = { round: 1, number: 1, rules: { ...FIRST_RULES, ...rules }, rotation: 0, botColours };
    this.round = new Round(setup, this.seats.slice(0, players), SERVER_LIMITS);
    clock.mockRestore();
    for (const seat of this.seats) {
      seat.guest.receive({ type: "welcome", protocol: PROTOCOL, you: seat.id, token: "t", addresses: [] });
      seat.tell(this.round.message);
    }
  }

  #seat(id) {
    const way = () => {
      let last = 0;
      return (deliver) => {
        last = Math.max(last, this.now + this.delay());
        this.#mail.push({ at: last, deliver });
      };
    };
    const [up, down] = [way(), way()];
    const seat = {
      id,
      name: "",
      presence: "here",
      isWaitedFor: () => true,
      events: [],
      jumps: 0,
      sent: [],
      isHidden: false,
    };
    seat.tell = (message) => down(() => seat.guest.receive(seat.tamper?.(message) ?? message));
    const hear = (message) => {
      seat.sent.push(message);
      if (message.type === "ping") seat.tell({ type: "pong", sent: message.sent, received: this.now });
      if (message.type === "resync") seat.tell(this.round.message);
      if (message.type !== "turn") return;
      const turned = this.round.steer(seat, message);
      expect(turned).toMatchObject({ type: "turned", snake: id - 1 });
      for (const other of this.seats) if (other !== seat) other.tell(turned);
    };
    // Each machine's clock has a zero of its own.
    seat.guest = new Guest(
      (message) => up(() => hear(message)),
      () => this.now - id * 123_456,
    );
    seat.watcher = {
      jump: () => seat.jumps++,
      beforeTick() {},
      afterTick: (events) => seat.events.push(...events),
    };
    return seat;
  }

  /** `act` is called every millisecond. */
  pass(ms, act = () => {}) {
    for (const end = this.now + ms; this.now < end; this.now++) {
      const due = this.#mail.filter(({ at }) => at <= this.now);
      this.#mail = this.#mail.filter(({ at }) => at > this.now);
      for (const { deliver } of due) deliver();
      if (this.round.game.status === "running" && this.now >= this.round.due && !this.isStopped) {
        const tick = this.round.play(this.now);
        this.ticks.push(tick);
        for (const seat of this.seats) seat.tell(tick);
      }
      for (const seat of this.seats) {
        if (this.now % (this.ticks.length > 0 ? 1000 : 200) === 0) seat.guest.ping();
        if (this.now % FRAME_MS === 0 && !seat.isHidden) seat.guest.advance(seat.watcher);
      }
      act();
    }
  }

  passUntilTick(tick, seat = this.seats[0]) {
    while (!seat.guest.round || shown(seat).tick < tick) this.pass(1);
  }

  finish(act) {
    while (this.round.game.status === "running") this.pass(100, act);
    this.pass(1500);
  }

  expectAgreement() {
    for (const seat of this.seats) {
      expect(seat.guest.round.prediction.isSettled).toBe(true);
      expect(shown(seat).hash()).toBe(this.round.game.hash());
      expect(shown(seat).replay()).toBe(this.round.game.replay());
    }
  }
}

function shown(seat) {
  return seat.guest.round.prediction.game;
}

function leftOf(seat) {
  return DIRECTIONS[(Move[shown(seat).snakes[seat.id - 1].direction] + 3) % 4];
}

/** Each player turns in the last millisecond in which the screen still shows the tick. Gives the turns that were made. */
function turnAtTheLastMoment(table, players) {
  const made = [];
  table.finish(() => {
    if ((table.now + 1) % FRAME_MS !== 0) return;
    for (const seat of table.seats.slice(0, players)) {
      const { round, time } = seat.guest;
      const game = round?.prediction.game;
      if (!game?.tick || time + FRAME_MS < round.prediction.next || game.tick > 150) continue;
      const safe = game.safeMoves(round.own);
      const direction = safe[Math.floor(table.random() * safe.length)];
      if (direction && !round.prediction.queuedTurn(round.own) && seat.guest.turn(direction))
        made.push({ snake: round.own, tick: game.tick + 1, direction });
    }
  });
  return made.filter(({ tick }) => tick <= table.ticks.length);
}

const ZEN = { mode: "zen" };

describe("over 150 ms of round trip with jitter", () => {
  it.each([
    ["two players", { players: 2, rules: ZEN, seed: 1 }],
    ["eight players", { players: 8, spectators: 1, seed: 2 }],
    ["players and bots under changing speeds", { players: 3, rules: { mode: "blitz", bots: 3 }, seed: 3 }],
  ])("every turn made in time on screen is played in that tick, and all end on one board: %s", (_, setting) => {
    const table = new Table(setting);
    const made = turnAtTheLastMoment(table, setting.players);
    expect(made.length).toBeGreaterThan(5);
    expect(
      made.filter(({ snake, tick, direction }) => +table.ticks[tick - 1].moves[snake] !== Move[direction]),
    ).toEqual([]);
    table.expectAgreement();
    expect(playReplay(shown(table.seats[0]).replay()).hash()).toBe(table.round.game.hash());
  });

  it("shows one's own turn with the next tick, before the server has played it", () => {
    const table = new Table({ rules: ZEN });
    const [seat] = table.seats;
    table.passUntilTick(5);
    const direction = leftOf(seat);
    seat.guest.turn(direction);
    expect(seat.guest.round.prediction.queuedTurn(0)).toBe(direction);
    table.passUntilTick(6);
    expect(shown(seat).snakes[0].direction).toBe(direction);
    expect(table.round.game.tick).toBeLessThan(6);
  });

  it("winds back a wrong guess about another player", () => {
    const table = new Table({ rules: ZEN });
    const [watcher, turner] = table.seats;
    table.passUntilTick(5, turner);
    table.pass(110);
    const [before, direction] = [shown(turner).snakes[1].direction, leftOf(turner)];
    turner.guest.turn(direction);
    table.passUntilTick(6, watcher);
    expect(shown(watcher).snakes[1].direction).toBe(before);
    table.pass(200);
    expect(shown(watcher).snakes[1].direction).toBe(direction);
  });

  it("plays a turn that a stall made late in a later tick, and shows it so", () => {
    let stall = 0;
    const table = new Table({ rules: { switches: ["wrap", "peaceful", "sprint"] }, delay: () => 75 + stall });
    const [seat] = table.seats;
    table.passUntilTick(5);
    const direction = leftOf(seat);
    stall = 400;
    seat.guest.turn(direction);
    stall = 0;
    table.pass(1500);
    const turns = table.ticks.filter(({ moves }) => +moves[0] !== Move.none);
    expect(turns.map(({ tick, moves }) => [tick > 6, +moves[0]])).toEqual([[true, Move[direction]]]);
    table.finish();
    table.expectAgreement();
  });

  it("shows a spectator only what has happened, each event once", () => {
    const table = new Table({ players: 2, spectators: 1, rules: { bots: 4 } });
    const spectator = table.seats[2];
    const happened = [];
    let ahead = 0;
    let seen = 0;
    table.finish(() => {
      if (spectator.guest.round) ahead = Math.max(ahead, shown(spectator).tick - table.round.game.tick);
      if (table.round.game.tick > seen) happened.push(...table.round.game.events());
      seen = table.round.game.tick;
    });
    expect(ahead).toBe(0);
    expect(spectator.events).toEqual(happened);
    expect(spectator.guest.turn("up")).toBe(false);
  });

  it("sounds a death once, however often its tick is played again", () => {
    const table = new Table({ players: 3 });
    table.finish();
    for (const seat of table.seats) {
      const deaths = seat.events.filter(({ type, snake }) => type === "died" && snake === seat.id - 1);
      expect(deaths).toHaveLength(table.round.game.snakes[seat.id - 1].alive ? 0 : 1);
    }
  });
});

describe("a guest", () => {
  it("on a quick network shows the turns of bots and others in their own tick", () => {
    const table = new Table({ rules: { ...ZEN, bots: 4 }, delay: () => 1 });
    const [watcher, turner] = table.seats;
    const headings = (game) => game.snakes.map(({ direction }) => direction).join();
    const [seen, played] = [[], []];
    table.passUntilTick(2);
    table.pass(10_000, () => {
      // In the middle of every third tick.
      if (table.now % 420 === (SERVER_LIMITS.countdownMs + 30) % 420) turner.guest.turn(leftOf(turner));
      seen[shown(watcher).tick] ??= headings(shown(watcher));
      played[table.round.game.tick] ??= headings(table.round.game);
    });
    expect(new Set(played).size).toBeGreaterThan(20);
    expect(seen.slice(2, 60)).toEqual(played.slice(2, 60));
  });

  it("may change its first turn during the countdown", () => {
    const table = new Table({ rules: ZEN });
    const [seat] = table.seats;
    table.pass(1000);
    const left = leftOf(seat);
    const right = DIRECTIONS[(Move[left] + 2) % 4];
    expect([seat.guest.turn(left), seat.guest.turn(right)]).toEqual([true, true]);
    table.pass(2500);
    expect(table.ticks.slice(0, 2).map(({ moves }) => +moves[0])).toEqual([Move[right], Move.none]);
  });

  it.each([
    ["other moves", (tick, seat) => ({ ...tick, moves: `${Move[leftOf(seat)]}${Move.none}` })],
    ["a tick out of order", (tick) => ({ ...tick, tick: tick.tick + 1 })],
    ["too few moves", (tick) => ({ ...tick, moves: "4" })],
  ])("is set right after %s", (_, spoil) => {
    const table = new Table({ rules: { switches: ["wrap", "peaceful", "sprint"] } });
    const [seat] = table.seats;
    seat.tamper = (message) => (message.type === "tick" && message.tick === 3 ? spoil(message, seat) : message);
    table.finish();
    expect(seat.sent.filter(({ type }) => type === "resync")).toHaveLength(1);
    table.expectAgreement();
  });

  it("leaps to the present when its tab shows again", () => {
    const table = new Table({ rules: ZEN });
    const [seat] = table.seats;
    table.passUntilTick(3);
    seat.isHidden = true;
    table.pass(20_000);
    seat.isHidden = false;
    table.pass(FRAME_MS);
    expect(seat.jumps).toBe(1);
    expect(Math.abs(shown(seat).tick - table.round.game.tick)).toBeLessThan(4);
  });

  it("guesses no further than a second beyond a silent server", () => {
    const table = new Table({ rules: ZEN });
    table.passUntilTick(3);
    table.isStopped = true;
    table.pass(10_000);
    expect(shown(table.seats[0]).tick - table.round.game.tick).toBe(1 + Math.floor(1000 / table.round.game.tickMs));
  });
});
