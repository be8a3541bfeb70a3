import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { SERVER_LIMITS } from "../../../cli/online/limits.ts";
import { Scheduler, Timer } from "../../../cli/online/scheduler.ts";
import { FIRST_RULES, optionsOf } from "../../../web/engine/online/rules.ts";
import { startRooms, startRound } from "../../support/rooms.ts";
import { LONG, openLevel, PEACEFUL, QUICK, setRules } from "./settings.ts";

describe("on a simulated clock", () => {
  let now: number;
  let owed: number;
  let scheduler: Scheduler;
  beforeEach(() => {
    [now, owed] = [0, 0];
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    vi.spyOn(performance, "now").mockImplementation(() => now);
    scheduler = new Scheduler({ ...SERVER_LIMITS, origins: [], mayBeProxy: () => false, onFault: expect.fail });
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });

  /** Time passes for the timers too, but none runs until the work is done. */
  function work(ms: number) {
    now += ms;
    owed += ms;
  }

  function idleUntil(time: number) {
    while (now < time) {
      if (owed > 0) owed--;
      else now++;
      vi.advanceTimersByTime(1);
    }
  }

  /** Returns how late each of the room's ticks was. */
  function startTicking(tickMs: number) {
    const lateness: number[] = [];
    let due = tickMs;
    const timer = new Timer(() => {
      lateness.push(now - due);
      due += tickMs;
      timer.setFor(due);
    }, expect.fail);
    timer.setFor(due);
    scheduler.ticks.add(timer);
    return lateness;
  }

  it("keeps costly jobs away from ticks, and to a fifth of the time", () => {
    const lateness = startTicking(50);
    const job = vi.fn(() => work(18));
    for (let i = 0; i < 1000; i++) scheduler.enqueue("one", job);
    idleUntil(9010);
    expect(lateness).toEqual(new Array(180).fill(0));
    expect(job.mock.calls.length).toBeGreaterThan(60);
    expect(job.mock.calls.length).toBeLessThanOrEqual(101);
  });

  it("does not starve a job on a server with no gap between ticks", () => {
    startTicking(2);
    const times: number[] = [];
    scheduler.enqueue("one", () => times.push(now));
    idleUntil(100);
    expect(times).toEqual([SERVER_LIMITS.workHeldMs]);
  });

  it("lets addresses take turns", () => {
    const order: string[] = [];
    for (const address of "aaaaabc") scheduler.enqueue(address, () => [order.push(address), work(10)]);
    idleUntil(1000);
    expect(order.join("")).toBe("aabcaaa");
  });

  it("goes on soon after a job in which the process was suspended", () => {
    const job = vi.fn();
    scheduler.enqueue("one", () => work(60_000));
    scheduler.enqueue("one", job);
    idleUntil(61_000);
    expect(job).toHaveBeenCalledOnce();
  });

  it("plays ticks within a flood of input that keeps the timers from running", () => {
    const lateness = startTicking(50);
    for (; now < 1010; work(1)) scheduler.catchUp();
    expect(lateness).toHaveLength(20);
    expect(Math.max(...lateness)).toBeLessThanOrEqual(4);
  });
});

describe("with the budget for costly work spent", () => {
  function holdJobs() {
    const jobs: (() => void)[] = [];
    const spy = vi.spyOn(Scheduler.prototype, "enqueue").mockImplementation((_, job) => void jobs.push(job));
    return Object.assign(jobs, { [Symbol.dispose]: () => spy.mockRestore() });
  }

  it("rules wait, with the messages behind them", async () => {
    const ann = await (await startRooms(QUICK)).join();
    using jobs = holdJobs();
    await setRules(ann, { target: 9 });
    ann.send({ type: "ready", ready: true });
    await ann.sync();
    expect([ann.all("rules").length, jobs.length]).toEqual([1, 1]);
    jobs[0]();
    await ann.room(({ members }) => members[0].ready);
    expect(ann.all("rules").at(-1)?.rules.target).toBe(9);
  });

  it("a round waits, and does not start if a player has thought again", async () => {
    const [ann, bob] = await (await startRooms(QUICK)).joinAll(2);
    using jobs = holdJobs();
    for (const player of [ann, bob, ann]) player.send({ type: "ready", ready: true });
    await Promise.all([ann.sync(), bob.sync()]);
    bob.send({ type: "ready", ready: false });
    await bob.sync();
    jobs[0]();
    await ann.sync();
    expect([ann.all("round"), jobs.length]).toEqual([[], 1]);
  });

  it("a round goes on while it has a player, and waits once it is left to bots", async () => {
    const onTick = vi.fn();
    const [ann, bob] = await (await startRooms({ ...LONG, onTick })).joinAll(2);
    await setRules(ann, PEACEFUL);
    await startRound(ann, bob);
    using jobs = holdJobs();
    bob.drop();
    await ann.next("tick", ({ tick }) => tick > 5);
    expect(jobs).toHaveLength(0);
    ann.drop();
    await expect.poll(() => jobs.length).toBe(1);
    onTick.mockClear();
    jobs[0]();
    expect(onTick).toHaveBeenCalledOnce();
  });
});

it("reads a level once for all its rounds and rooms, and keeps only the latest", () => {
  const levelOf = (name: number) => optionsOf({ ...FIRST_RULES, level: openLevel(9, 9, `name: ${name}`) }, 2).level;
  const first = levelOf(0);
  expect(levelOf(0)).toBe(first);
  for (let name = 1; name <= 64; name++) levelOf(name);
  expect(levelOf(0)).not.toBe(first);
});

it("keeps the time of the tests' clock", async () => {
  const { join, clock } = await startRooms();
  const ann = await join();
  clock.hold();
  const before = await ann.sync();
  clock.tick(1234);
  expect((await ann.sync()).received - before.received).toBe(1234);
});
