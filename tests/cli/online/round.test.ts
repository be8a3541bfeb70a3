import { describe, expect, it, onTestFinished, vi } from "vitest";
import { SERVER_LIMITS } from "../../../cli/online/limits.ts";
import { Participant } from "../../../cli/online/roster.ts";
import { Round } from "../../../cli/online/round.ts";
import { Overload } from "../../../cli/online/scheduler.ts";
import { Move, playReplay } from "../../../web/engine/index.ts";
import { LIMITS } from "../../../web/engine/limits.ts";
import { FIRST_RULES } from "../../../web/engine/online/rules.ts";
import { playRound, startRooms, startRound } from "../../support/rooms.ts";
import {
  FROZEN,
  LONG,
  levelOf,
  ONE_WINS,
  openLevel,
  PEACEFUL,
  QUICK,
  refusalsOf,
  setRules,
  startUnrotated,
} from "./settings.ts";

const NONE = String(Move.none);

describe("a round", () => {
  it("ends on the same board for everyone, with its last tick and then the room", async () => {
    const { join, joinAll } = await startRooms(QUICK);
    const [ann, bob] = await joinAll(2);
    const fan = await join({ watch: true });
    await setRules(ann, { bots: 2, strength: "easy", switches: ["sprint"] });
    const room = await playRound(ann, bob);
    await fan.room(({ results }) => results.length);
    const last = ann.all("tick").at(-1);
    for (const client of [ann, bob, fan]) {
      expect(client.game().status).not.toBe("running");
      expect(client.game().hash()).toBe(last?.hash);
    }
    expect(ann.log.slice(-2)).toEqual([last, room]);
    expect(ann.all("tick").filter(({ tick, hash }) => tick % 8 === 0 && !hash)).toEqual([]);
    expect(room.members.map(({ ready }) => ready)).toEqual([false, false, false]);

    fan.send({ type: "replay", round: 1 });
    expect(playReplay((await fan.next("replay")).replay).hash()).toBe(last?.hash);
  });

  it("gives snakes to all who are seated, and to bots as far as there is room", async () => {
    const { joinAll } = await startRooms(FROZEN);
    const players = await joinAll(6, { name: "P" });
    await setRules(players[0], { bots: 6 });
    const { entrants } = await startRound(...players);
    const bots = [0, 1].map((bot) => ({ bot, name: "", colour: 7 - bot }));
    expect(entrants).toEqual([
      ...players.map(({ id }, colour) => ({ member: id, name: colour ? `P ${id}` : "P", colour })),
      ...bots,
    ]);
    expect(await players[0].room()).toMatchObject({ inRound: true, bots: [{ wins: 0 }, { wins: 0 }] });
  });

  it("plays a turn at its tick, or a late one in the next that is free, and for its sender alone", async () => {
    const { join, joinAll } = await startRooms(LONG);
    const [ann, bob] = await joinAll(2);
    const fan = await join({ watch: true });
    await setRules(ann, PEACEFUL);
    const { round } = await startRound(ann, bob);
    bob.send({ type: "turn", round, tick: 50, direction: "left" });
    bob.send({ type: "turn", round, tick: 50, direction: "down" });
    bob.send({ type: "turn", round: round + 1, tick: 40, direction: "up" });
    fan.send({ type: "turn", round, tick: 40, direction: "up" });
    await ann.next("tick", ({ tick }) => tick === 3);
    ann.send({ type: "turn", round, tick: 1, direction: "up" });
    await ann.next("tick", ({ tick }) => tick === 52);
    expect(ann.all("tick").filter(({ moves }) => moves !== NONE + NONE)).toMatchObject([
      { moves: Move.up + NONE },
      { moves: NONE + Move.left, tick: 50 },
      { moves: NONE + Move.down, tick: 51 },
    ]);
    expect([await refusalsOf(bob), await refusalsOf(fan)]).toEqual([[], ["turn"]]);
    const passedOn = [ann, bob, fan].map((each) => each.all("turned").map(({ snake, direction }) => snake + direction));
    expect(passedOn).toEqual([["1left", "1down"], ["0up"], []]);
  });

  it("plays a turn but does not pass it on, while ticks are late", async () => {
    const noted = vi.spyOn(Overload.prototype, "noteTick");
    vi.spyOn(Overload.prototype, "isActive").mockReturnValue(true);
    onTestFinished(() => vi.restoreAllMocks());
    const { joinAll } = await startRooms(LONG);
    const [ann, bob] = await joinAll(2);
    await setRules(ann, PEACEFUL);
    const { round } = await startRound(ann, bob);
    await ann.next("tick");
    bob.send({ type: "turn", round, tick: 1, direction: "up" });
    await ann.next("tick", ({ moves }) => moves === NONE + Move.up);
    expect(ann.all("turned")).toEqual([]);
    expect(noted.mock.calls[0][0]).toBeGreaterThanOrEqual(0);
  });

  it("passes turns on again once the server has had time to catch up", () => {
    const overload = new Overload(8);
    overload.noteTick(7, 1000);
    expect(overload.isActive(1000)).toBe(false);
    overload.noteTick(50, 1000);
    overload.noteTick(8, 1010);
    expect([overload.isActive(1099), overload.isActive(1100)]).toEqual([true, false]);
    overload.noteTick(600_000, 2000);
    expect([overload.isActive(2249), overload.isActive(2250)]).toEqual([true, false]);
  });

  it("counts down on the clock that pongs tell", async () => {
    const { joinAll, clock } = await startRooms();
    const [ann, bob] = await joinAll(2);
    const before = await ann.sync();
    clock.tick(1);
    const { next } = await startRound(ann, bob);
    clock.tick(1);
    const after = await ann.sync();
    expect(next - 3000).toBeGreaterThan(before.received);
    expect(next - 3000).toBeLessThan(after.received);
  });

  it("is sent whole to a latecomer, who plays from the next, and to one who asks again", async () => {
    const { join, joinAll } = await startRooms(LONG);
    const [ann, bob] = await joinAll(2);
    await setRules(ann, PEACEFUL);
    await startRound(ann, bob);
    await ann.next("tick", ({ tick }) => tick === 3);
    const late = await join();
    bob.send({ type: "resync" });
    for (const client of [late, bob]) {
      const { moves, entrants } = await client.next("round", ({ moves }) => moves);
      expect(entrants).toHaveLength(2);
      const checked = await client.next("tick", ({ tick, hash }) => hash && tick > moves.length / 2);
      expect(client.game().tick).toBeGreaterThanOrEqual(checked.tick);
    }
    expect(late.log.slice(0, 4).map(({ type }) => type)).toEqual(["welcome", "rules", "room", "round"]);
    expect((await late.room()).members[2]).toMatchObject({ id: late.id, playing: true });
  });
});

describe("a round's schedule", () => {
  function roundOf(rules = {}) {
    const people = [new Participant(1), new Participant(2)];
    const botColours = new Array(rules.bots ?? 0).fill(7);
    const setup = { round: 1, number: 1, rules: { ...FIRST_RULES, ...PEACEFUL, ...rules }, rotation: 0, botColours };
    return { people, round: new Round(setup, people, SERVER_LIMITS) };
  }

  it("does not drift when ticks are a little late, and shifts after a stall", () => {
    const { round } = roundOf();
    const start = round.due;
    for (let tick = 1; tick <= 10; tick++) expect(round.play(round.due + 30).next).toBeCloseTo(start + tick * 140);
    expect(round.play(start + 9000).next).toBeCloseTo(start + 9140);
  });

  it("follows the game's own pace", () => {
    const { round } = roundOf({ switches: ["specials"], level: openLevel(20, 20, "tick: 90") });
    while (round.game.status === "running") {
      const { due } = round;
      expect(round.play(due).next - due).toBeCloseTo(round.game.tickMs);
    }
  });

  it("hurries once all who are alive have been absent for long", () => {
    const { people, round } = roundOf();
    for (const person of people) person.absentSince = round.due - SERVER_LIMITS.waitedForMs + 1;
    const lengths = [0, 1].map(() => -round.due + round.play(round.due).next);
    expect(lengths).toEqual([expect.closeTo(140), expect.closeTo(17.5)]);
  });

  it("hurries once no person's snake is alive", () => {
    const rows = ["#########", "#>#>#####", "#########", "..>......", ".........", ".........", "......<.."];
    const { round } = roundOf({ mode: undefined, bots: 2, level: levelOf(rows, "tick: 160") });
    const { due } = round;
    const { next } = round.play(due);
    expect(round.game.snakes.map(({ alive }) => alive)).toEqual([false, false, true, true]);
    expect(next - due).toBeCloseTo(20);
  });
});

describe("a match", () => {
  it("adds up wins until it is decided, and the next round begins a rematch", async () => {
    startUnrotated();
    const { joinAll } = await startRooms(QUICK);
    const [ann, bob] = await joinAll(2);
    await setRules(ann, { level: ONE_WINS, target: 2 });
    expect(await playRound(ann, bob)).toMatchObject({ decided: false, members: [{ wins: 1 }, { wins: 0 }] });
    // The better start goes round.
    expect(await playRound(ann, bob)).toMatchObject({ decided: false, members: [{ wins: 1 }, { wins: 1 }] });
    expect(await playRound(ann, bob)).toMatchObject({
      decided: true,
      members: [{ wins: 2 }, { wins: 1 }],
      results: [ann, bob, ann].map(({ id }, at) => ({ round: at + 1, number: at + 1, winner: { member: id } })),
    });
    expect(await playRound(ann, bob)).toMatchObject({
      decided: false,
      members: [{ wins: 1 }, { wins: 0 }],
      results: [{ round: 4, number: 1, winner: { member: ann.id } }],
    });
  });

  it("gives the better start to either seat in its first round", async () => {
    const { joinAll } = await startRooms(QUICK);
    const [ann, bob] = await joinAll(2);
    await setRules(ann, { level: ONE_WINS, target: 1 });
    const random = vi.spyOn(Math, "random");
    onTestFinished(() => random.mockRestore());
    await playRound(ann, bob);
    for (const [drawn, { id }] of [ann, bob].entries()) {
      random.mockReturnValue(drawn / 2 ** 32);
      expect((await playRound(ann, bob)).results).toMatchObject([{ winner: { member: id } }]);
    }
  });

  it.each(["leave", "drop"] as const)("counts a stand-in's win for nobody, after a %s", async (way) => {
    startUnrotated();
    const { joinAll } = await startRooms({ ...QUICK, countdownMs: 500 });
    const [ann, bob] = await joinAll(2);
    await setRules(ann, { level: ONE_WINS, target: 1 });
    await startRound(ann, bob);
    await ann[way]();
    const room = await bob.room(({ results }) => results.length);
    expect(bob.game().winner).toBe(0);
    expect([room.results, room.decided]).toEqual([[{ round: 1, number: 1, standIn: true }], false]);
    expect(room.members.filter(({ wins }) => wins > 0)).toEqual([]);
  });

  it("counts a bot's win", async () => {
    startUnrotated();
    const { joinAll } = await startRooms(QUICK);
    const [ann, bob] = await joinAll(2);
    await setRules(ann, { bots: 1, level: levelOf(["#>#>###", "#######", ".......", "..>....", "......."]) });
    expect(await playRound(ann, bob)).toMatchObject({ bots: [{ wins: 1 }], results: [{ winner: { bot: 0 } }] });
  });

  it("keeps the replays of its latest rounds", async () => {
    const { joinAll } = await startRooms(QUICK);
    const [ann, bob] = await joinAll(2);
    await setRules(ann, { level: levelOf(["#####", "#..>#", "#####", "#..>#", "#####"], "foods: 0") });
    for (let round = 0; round <= LIMITS.room.keptRounds; round++) await playRound(ann, bob);
    const { results } = await ann.room();
    expect([results.length, results[0]]).toEqual([LIMITS.room.keptRounds, { round: 2, number: 2 }]);
    for (const round of [1, 2]) ann.send({ type: "replay", round });
    expect(await refusalsOf(ann)).toEqual(["no-replay"]);
    expect(ann.all("replay")).toMatchObject([{ round: 2 }]);
  });

  it("begins anew when the rules change, and not when they are said again", async () => {
    const { joinAll } = await startRooms(QUICK);
    const [ann, bob] = await joinAll(2);
    await setRules(ann, { level: ONE_WINS });
    await playRound(ann, bob);
    bob.send({ type: "ready", ready: true });
    await setRules(ann, { level: ONE_WINS });
    expect((await ann.room(({ members }) => members[1].ready)).results).toHaveLength(1);
    await setRules(ann, { target: 5 });
    await bob.next("rules", ({ rules }) => rules.target === 5);
    expect((await bob.room(({ results }) => !results.length)).members).toMatchObject([{ wins: 0 }, { ready: false }]);
  });

  it("takes rules only from the host, between rounds, and only if they make a game", async () => {
    const { joinAll } = await startRooms(FROZEN);
    const [ann, bob] = await joinAll(2);
    await setRules(bob, { bots: 1 });
    await setRules(ann, { level: "#&#" });
    await setRules(ann, { level: openLevel(2), bots: 6 });
    expect((await startRound(ann, bob)).entrants).toHaveLength(2);
    await setRules(ann, { bots: 1 });
    expect([await refusalsOf(ann), await refusalsOf(bob)]).toEqual([["level", "level", "in-round"], ["not-host"]]);
    expect(bob.all("rules")).toHaveLength(1);
  });

  it("goes on after a level has proved too small for those who came later", async () => {
    const { join, joinAll } = await startRooms({ ...FROZEN, retryMs: 200 });
    const ann = await join();
    await setRules(ann, { level: openLevel(2, 2, "foods: 0") });
    const players = [ann, ...(await joinAll(4))];
    for (const player of players) player.send({ type: "ready", ready: true });
    for (const player of players) expect((await player.next("refused")).why).toBe("level");
    expect((await ann.room(({ members }) => members.every(({ ready }) => !ready))).inRound).toBe(false);
    await setRules(ann, {});
    expect((await startRound(...players)).entrants).toHaveLength(5);
  });
});
