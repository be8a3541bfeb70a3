import { describe, expect, it } from "vitest";
import { core } from "../../../web/engine/core.ts";
import { Move } from "../../../web/engine/index.ts";
import { FIRST_RULES } from "../../../web/engine/online/rules.ts";
import { playRound, type SocketClient, startRooms, startRound } from "../../support/rooms.ts";
import { FROZEN, fateOf, LONG, ONE_WINS, PEACEFUL, QUICK, refusalsOf, setRules, startUnrotated } from "./settings.ts";

describe("the lobby", () => {
  it("welcomes the first as host, and keeps rooms apart", async () => {
    const { join } = await startRooms();
    const ann = await join({ name: " <b>Ann\n\u202e</b> " });
    await join({}, "蛇");
    await ann.sync();
    const member = { id: 1, name: "<b>Ann </b>", colour: 0, playing: true, ready: false, presence: "here", wins: 0 };
    expect(ann.log.slice(0, -1)).toEqual([
      {
        type: "welcome",
        protocol: 3,
        you: 1,
        token: expect.stringMatching(/^[\w-]{24}$/),
        instance: expect.any(String),
        addresses: [],
      },
      { type: "rules", rules: FIRST_RULES },
      {
        type: "room",
        host: 1,
        members: [member],
        bots: [{ colour: 7, wins: 0 }],
        inRound: false,
        decided: false,
        results: [],
      },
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

  it("keeps names apart, and takes none that is blank", async () => {
    const { join } = await startRooms(QUICK);
    const blank = ["\u3164", "\u115f\u1160", "\u2800 \uffa0", "\u200b\u2060\ufe0f", "\u0301", "\u{e0041}"];
    const typed = ["Ann", "ann", "Ａ\u200bnn", "Ann\u3164", "W".repeat(16), "W".repeat(16), "👩‍🚀", ...blank];
    let last: SocketClient;
    for (const name of typed) last = await join({ name });
    const names = ["Ann", "ann 2", "Ａ\u200bnn 3", "Ann 4", "W".repeat(16), `${"W".repeat(14)} 2`, "👩‍🚀"];
    expect((await last.room()).members.map(({ name }) => name)).toEqual([...names, ...blank.map(() => "")]);
  });

  it("gives an earned snake to the first who asks for it, and keeps it in the round", async () => {
    const { join } = await startRooms(FROZEN);
    const [ann, bob] = [await join({ colour: 11 }), await join({ colour: 11 })];
    expect((await startRound(ann, bob)).entrants.slice(0, 2).map(({ colour }) => colour)).toEqual([11, 0]);
  });

  it("lets each player choose a free colour, and keep it whoever leaves", async () => {
    const { join } = await startRooms(FROZEN);
    const [ann, bob, cat] = [await join({ colour: 7 }), await join({ colour: 7 }), await join()];
    await setRules(ann, { bots: 2 });
    // Bots take their colours when the room is announced.
    await bob.room(({ bots }) => bots.length === 2);
    cat.send({ type: "colour", colour: 7 });
    cat.send({ type: "colour", colour: 6 });
    const coloursIn = ({ members, bots }) => [...members, ...bots].map(({ colour }) => colour);
    expect(coloursIn(await bob.room(({ members }) => members[2]?.colour === 6))).toEqual([7, 0, 6, 4, 5]);
    await ann.leave();
    expect((await startRound(bob, cat)).entrants.map(({ colour }) => colour)).toEqual([0, 6, 4, 5]);
    cat.send({ type: "colour", colour: 1 });
    expect(await refusalsOf(cat)).toEqual(["colour", "in-round"]);
    expect((await (await join({ token: ann.token })).room()).members[2].colour).toBe(7);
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
  it("is nobody else, for one who is alone: a bot fills in until a friend comes, and again when they quit", async () => {
    const { join } = await startRooms(QUICK);
    const ann = await join();
    await setRules(ann, { level: ONE_WINS });
    const entrantsWith = async (...others) => {
      await playRound(ann, ...others);
      return ann
        .all("round")
        .at(-1)
        .entrants.map(({ member }) => member ?? "bot");
    };
    expect(await entrantsWith()).toEqual([1, "bot"]);
    const bob = await join();
    expect(await entrantsWith(bob)).toEqual([1, 2]);
    await bob.leave();
    expect(await entrantsWith()).toEqual([1, "bot"]);
    expect((await ann.room()).results).toHaveLength(3);
  });

  it("is everyone who is here", async () => {
    const { joinAll } = await startRooms({ ...FROZEN, waitedForMs: 0 });
    const [ann, bob, cat] = await joinAll(3);
    ann.send({ type: "ready", ready: true });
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
    ann.send({ type: "away", away: true });
    expect((await ann.room(({ members }) => members[0].presence === "away")).inRound).toBe(false);
    await (await join({ token: bob.token })).next("round");
  });
});

describe("a seat", () => {
  it("goes back to its token, with its wins and the round that was missed", async () => {
    startUnrotated();
    const { join, joinAll } = await startRooms(QUICK);
    const [ann, bob] = await joinAll(2, { name: "A" });
    await setRules(ann, { level: ONE_WINS });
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
    fresh.send({ type: "name", name: "Ann" });
    expect((await fresh.room(({ members }) => members[0].name)).members).toMatchObject([{ id: 1, presence: "here" }]);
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
    const { joinAll } = await startRooms({ ...QUICK, seatKeptMs: 1000 });
    const [ann, bob, cat] = await joinAll(3);
    await bob.leave();
    cat.drop();
    const { members } = await ann.room(({ members }) => members.at(-1)?.presence === "dropped");
    expect(members.map(({ id }) => id)).toEqual([ann.id, cat.id]);
    await ann.room(({ members }) => members.length === 1);
  });

  it.each(["leave", "drop"] as const)("is freed after a %s, but its wins are kept for the match", async (way) => {
    startUnrotated();
    const { join, joinAll } = await startRooms({ ...QUICK, seatKeptMs: 100 });
    const [ann, bob] = await joinAll(2);
    await setRules(ann, { level: ONE_WINS });
    await playRound(ann, bob);
    await ann[way]();
    await bob.room(({ members }) => members.length === 1);
    const back = await join({ token: ann.token });
    expect((await back.room()).members[1]).toMatchObject({ id: ann.id, wins: 1, playing: true });

    await back.leave();
    await bob.room(({ members, host }) => members.length === 1 && host === bob.id);
    await setRules(bob, { target: 5 });
    expect((await (await join({ token: ann.token })).room()).members[1]).toMatchObject({ id: ann.id, wins: 0 });
  });

  it("is remembered for only so many, and longest for those with wins", async () => {
    startUnrotated();
    const { join, joinAll } = await startRooms({ ...QUICK, formerMembers: 2 });
    const [ann, bob] = await joinAll(2);
    await setRules(ann, { level: ONE_WINS });
    await playRound(ann, bob);
    const leavers = [ann, ...(await joinAll(2))];
    for (const leaver of leavers) {
      await leaver.leave();
      await bob.room(({ members }) => members.every(({ id }) => id !== leaver.id));
    }
    const ids = [];
    for (const { token } of leavers) ids.push((await join({ token })).id);
    expect(ids).toEqual([1, 5, 4]);
  });

  it("is freed after the round by one who leaves during it", async () => {
    const { joinAll } = await startRooms({ ...QUICK, countdownMs: 500 });
    const [ann, bob] = await joinAll(2);
    await startRound(ann, bob);
    await bob.leave();
    expect((await ann.next("room", ({ members }) => members[1]?.presence === "left")).inRound).toBe(true);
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
    const { join, joinAll } = await startRooms(QUICK);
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

  it("stays host while their seat is kept, and is host again on coming back later", async () => {
    const { join, joinAll, clock } = await startRooms({ ...QUICK, heartbeatMs: 600_000 });
    const [ann, bob] = await joinAll(2);
    ann.drop();
    await bob.next("room", ({ members }) => members[0].presence === "dropped");
    clock.tick(50_000);
    await bob.sync();
    expect((await bob.room()).host).toBe(ann.id);
    clock.tick(16_000);
    await bob.room(({ host }) => host === bob.id);
    expect((await (await join({ token: ann.token })).room()).host).toBe(ann.id);
  });

  it("of a room that the server lost gets it back from whoever came first, but not from another host", async () => {
    const { join } = await startRooms(QUICK);
    const hostAfter = async (room, ...hellos) => {
      let last: SocketClient;
      for (const wasHost of hellos) last = await join({ token: "lost", wasHost }, room);
      return (await last.room()).host;
    };
    expect(await hostAfter("lost", false, false, true, true)).toBe(3);
    expect(await hostAfter("new", undefined, false, true)).toBe(3);
    expect(await hostAfter("taken", true, true)).toBe(1);
  });

  it("of a room that the server lost does not get it back from a newcomer who chose rules or has settled in", async () => {
    const { join, clock } = await startRooms({ ...QUICK, seatKeptMs: 1000 });
    const hostOnReturn = async (room) => (await (await join({ wasHost: true }, room)).room()).host;
    await setRules(await join({}, "chosen"), { target: 5 });
    expect(await hostOnReturn("chosen")).toBe(1);
    await join({}, "settled");
    await clock.sleep(1000);
    expect(await hostOnReturn("settled")).toBe(1);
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

  it("keeps a match for one who played alone and quit, for a while", async () => {
    const { join, health, clock } = await startRooms(QUICK);
    const ann = await join();
    await setRules(ann, { level: ONE_WINS });
    const { results } = await playRound(ann);
    await ann.leave();
    await expect.poll(health).toMatchObject({ connections: 0 });
    clock.tick(1_700_000);
    const back = await join({ token: ann.token });
    expect(await back.room()).toMatchObject({ host: ann.id, results });
    await back.leave();
    await expect.poll(health).toMatchObject({ connections: 0 });
    clock.tick(1_800_001);
    expect(health().rooms).toBe(0);
  });

  it("waits for those who dropped", async () => {
    const { join, health } = await startRooms({ seatKeptMs: 500, roomKeptMs: 500 });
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

  it("starts without those who are not ready, when the host says so", async () => {
    const [ann, bob, idle] = await (await startRooms()).joinAll(3);
    ann.send({ type: "start" });
    ann.send({ type: "ready", ready: true });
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
