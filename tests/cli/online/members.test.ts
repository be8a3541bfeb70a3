import { describe, expect, it } from "vitest";
import { core } from "../../../web/engine/core.ts";
import { Move } from "../../../web/engine/index.ts";
import { FIRST_RULES } from "../../../web/engine/online/rules.ts";
import { playRound, startRooms, startRound } from "../../support/rooms.ts";
import { FIRST_WINS, FROZEN, fateOf, LONG, PEACEFUL, QUICK, refusalsOf, setRules } from "./settings.ts";

const NEVER = 3_600_000;

describe("the lobby", () => {
  it("welcomes the first as host, and keeps rooms apart", async () => {
    const { join } = await startRooms();
    const ann = await join({ name: " <b>Ann\n\u202e</b> " });
    await join({}, "蛇");
    await ann.sync();
    const member = { id: 1, name: "<b>Ann </b>", playing: true, ready: false, presence: "here", wins: 0 };
    expect(ann.log.slice(0, -1)).toEqual([
      { type: "welcome", protocol: 1, you: 1, token: expect.stringMatching(/^[\w-]{24}$/), addresses: [] },
      { type: "rules", rules: FIRST_RULES },
      { type: "room", host: 1, members: [member], botWins: [], inRound: false, decided: false, results: [] },
    ]);
  });

  it("lets people move between seats and spectators, but not out of their round", async () => {
    const { joinAll } = await startRooms(FROZEN);
    const [ann, bob, cat] = await joinAll(3);
    ann.send({ type: "watch", watch: true });
    ann.send({ type: "ready", ready: true });
    await ann.sync();
    expect((await startRound(bob, cat)).entrants.map(({ member }) => member)).toEqual([bob.id, cat.id]);
    expect((await bob.room()).members[2]).toMatchObject({ id: ann.id, playing: false, ready: false });
    bob.send({ type: "watch", watch: true });
    ann.send({ type: "watch", watch: false });
    expect(await refusalsOf(bob)).toEqual(["in-round"]);
    await bob.room(({ members }) => members.every(({ playing }) => playing));
  });

  it("tells of many changes at once", async () => {
    const { joinAll, clock } = await startRooms({ roomNewsMs: 500 });
    const [ann, bob] = await joinAll(2);
    for (let i = 1; i <= 40; i++) {
      bob.send({ type: "name", name: `Bob ${i}` });
      await clock.sleep(1);
    }
    await ann.room(({ members }) => members[1]?.name === "Bob 40");
    expect(ann.all("room").length).toBeLessThan(15);
  });
});

describe("whom a round waits for", () => {
  it("is everyone who is here, and a second player", async () => {
    const { join, joinAll } = await startRooms({ ...FROZEN, waitedForMs: 0 });
    const ann = await join();
    ann.send({ type: "ready", ready: true });
    expect((await ann.room(({ members }) => members[0].ready)).inRound).toBe(false);
    const [bob, cat] = await joinAll(2);
    bob.send({ type: "ready", ready: true });
    expect((await ann.room(({ members }) => members[1]?.ready)).inRound).toBe(false);
    await cat.leave();
    expect((await ann.next("round")).entrants).toHaveLength(2);
  });

  it.each(["away", "dropped"])("is a player who is %s, for a while", async (presence) => {
    const { joinAll } = await startRooms({ ...FROZEN, waitedForMs: 300 });
    const [ann, bob, cat] = await joinAll(3);
    const { received } = await ann.sync();
    if (presence === "away") cat.send({ type: "away", away: true });
    else cat.drop();
    const { entrants, next } = await startRound(ann, bob);
    expect(entrants).toHaveLength(3);
    expect(next - FROZEN.countdownMs - received).toBeGreaterThanOrEqual(300);
  });

  it("counts the mark of one who is away, but not of one who dropped", async () => {
    const { join, joinAll } = await startRooms({ ...FROZEN, waitedForMs: 0 });
    const [ann, bob] = await joinAll(2);
    bob.send({ type: "ready", ready: true });
    await bob.sync();
    bob.drop();
    await ann.room(({ members }) => members[1]?.presence === "dropped");
    ann.send({ type: "ready", ready: true });
    ann.send({ type: "away", away: true });
    expect((await ann.room(({ members }) => members[0].presence === "away")).inRound).toBe(false);
    await (await join({ token: bob.token })).next("round");
  });
});

describe("a seat", () => {
  it("goes back to its token, with its wins and the round that was missed", async () => {
    const { join, joinAll } = await startRooms(QUICK);
    const [ann, bob] = await joinAll(2, { name: "A" });
    await setRules(ann, { level: FIRST_WINS });
    await playRound(ann, bob);
    ann.drop();
    await bob.room(({ members }) => members[0].presence === "dropped");
    const back = await join({ token: ann.token });
    await back.next("round");
    expect(back.game().hash()).toBe(bob.game().hash());
    expect(await back.room()).toMatchObject({ host: ann.id, members: [{ name: "A", wins: 1, presence: "here" }, {}] });

    const stranger = await join({ token: "unknown" });
    await stranger.sync();
    expect([stranger.id, stranger.all("round")]).toEqual([3, []]);
  });

  it("is taken from a socket that is still open", async () => {
    const { join } = await startRooms(QUICK);
    const old = await join();
    const fresh = await join({ token: old.token });
    expect(await fateOf(old)).toMatch(/^replaced/);
    fresh.send({ type: "ready", ready: true });
    expect((await fresh.room(({ members }) => members[0].ready)).members).toMatchObject([{ id: 1, presence: "here" }]);
  });

  it.each(["away", "dropped"])("has a bot while its player is %s, and is kept through the round", async (presence) => {
    const { join, joinAll } = await startRooms({ ...LONG, seatKeptMs: 0 });
    const [ann, bob] = await joinAll(2);
    await setRules(ann, PEACEFUL);
    await startRound(ann, bob);
    bob.send({ type: "turn", round: 1, tick: 60, direction: "up" });
    await bob.sync();
    if (presence === "away") bob.send({ type: "away", away: true });
    else bob.drop();
    await ann.next("tick", ({ moves }) => moves[1] !== String(Move.none));
    const back = presence === "away" ? bob : await join({ token: bob.token });
    back.send({ type: "away", away: false });
    const { received } = await back.sync();
    await ann.next("tick", ({ tick, next }) => tick > 60 && next > received + 200);
    const since = ann.all("tick").filter(({ tick }, i, all) => tick > 1 && all[i - 1].next > received);
    expect([back.id, ...new Set(since.map(({ moves }) => moves))]).toEqual([bob.id, `${Move.none}${Move.none}`]);
  });

  it("is freed at once by one who leaves, and later by one who drops", async () => {
    const { join, joinAll } = await startRooms({ ...QUICK, seatKeptMs: 1000 });
    const [ann, bob, cat] = await joinAll(3);
    await bob.leave();
    cat.drop();
    const { members } = await ann.room(({ members }) => members.at(-1)?.presence === "dropped");
    expect(members.map(({ id }) => id)).toEqual([ann.id, cat.id]);
    await ann.room(({ members }) => members.length === 1);
    expect([(await join({ token: bob.token })).id, (await join({ token: cat.token })).id]).toEqual([4, 5]);
  });

  it("is freed after the round by one who leaves during it", async () => {
    const { joinAll } = await startRooms({ ...QUICK, countdownMs: 500 });
    const [ann, bob] = await joinAll(2);
    await startRound(ann, bob);
    await bob.leave();
    expect((await ann.next("room", ({ members }) => members[1]?.presence === "dropped")).inRound).toBe(true);
    expect((await ann.next("room", ({ results }) => results.length)).members).toHaveLength(1);
  });

  it("is dropped when its socket stops answering, and not while it is only quiet", async () => {
    const { joinAll, clock } = await startRooms({ ...QUICK, heartbeatMs: 150 });
    const [ann, bob] = await joinAll(2);
    bob.socket.pause();
    await ann.room(({ members }) => members[1]?.presence === "dropped");
    await clock.sleep(300);
    expect(await refusalsOf(ann)).toEqual([]);
  });
});

describe("the host", () => {
  it("is followed by the longest-present player, and else by a spectator", async () => {
    const { join, joinAll } = await startRooms({ ...QUICK, hostKeptMs: NEVER });
    const ann = await join();
    const fan = await join({ watch: true });
    const [bob, cat] = await joinAll(2);
    for (const [leaver, heir] of [
      [ann, bob],
      [bob, cat],
      [cat, fan],
    ]) {
      await leaver.leave();
      expect((await fan.room(({ members }) => members.every(({ id }) => id !== leaver.id))).host).toBe(heir.id);
    }
  });

  it("stays host through a reload, but no longer", async () => {
    const { join, joinAll } = await startRooms({ ...QUICK, hostKeptMs: 500 });
    const [ann, bob] = await joinAll(2);
    ann.drop();
    expect((await bob.next("room", ({ members }) => members[0].presence === "dropped")).host).toBe(ann.id);
    await bob.room(({ host }) => host === bob.id);
    expect((await (await join({ token: ann.token })).room()).host).toBe(bob.id);
  });
});

describe("an empty room", () => {
  it("is freed at once with its game and bots, even in a round", async () => {
    const { joinAll, health } = await startRooms(LONG);
    const before = core.bytesInUse();
    const [ann, bob] = await joinAll(2);
    await setRules(ann, { ...PEACEFUL, bots: 2 });
    await startRound(ann, bob);
    await ann.next("tick");
    await Promise.all([ann.leave(), bob.leave()]);
    await expect.poll(health).toMatchObject({ rooms: 0, connections: 0 });
    expect(core.bytesInUse()).toBeLessThanOrEqual(before);
  });

  it("waits for those who dropped", async () => {
    const { join, health } = await startRooms({ seatKeptMs: 1000 });
    (await join()).drop();
    await expect.poll(health).toMatchObject({ rooms: 1, connections: 0 });
    await expect.poll(health).toMatchObject({ rooms: 0 });
  });
});

describe("a room that would be stuck", () => {
  it("gives a seat back for a spare token only while it is empty", async () => {
    const { join, joinAll } = await startRooms();
    const [ann, bob] = await joinAll(2);
    expect((await join({ spare: bob.token })).id).toBe(3);
    bob.drop();
    await ann.room(({ members }) => members[1]?.presence === "dropped");
    expect((await join({ spare: bob.token })).id).toBe(bob.id);
  });

  it("starts without those who are not ready, when the host says so and two are", async () => {
    const [ann, bob, idle] = await (await startRooms()).joinAll(3);
    ann.send({ type: "ready", ready: true });
    ann.send({ type: "start" });
    await ann.sync();
    bob.send({ type: "ready", ready: true });
    bob.send({ type: "start" });
    expect((await bob.next("refused")).why).toBe("not-host");
    expect(bob.all("round")).toEqual([]);
    ann.send({ type: "start" });
    expect((await idle.next("round")).entrants.map(({ member }) => member)).toEqual([ann.id, bob.id]);
    expect((await idle.room()).members[2]).toMatchObject({ id: idle.id, playing: false });
  });

  it("gives way to a new one on a full server, if nobody is connected to it", async () => {
    const { join, health } = await startRooms({ rooms: 2 });
    const [kept, gone] = [await join({}, "one"), await join({}, "two")];
    gone.drop();
    await expect.poll(health).toMatchObject({ rooms: 2, connections: 1 });
    await join({}, "three");
    await kept.sync();
    expect(health()).toMatchObject({ rooms: 2, connections: 2 });
  });
});
