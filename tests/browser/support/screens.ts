// The screens, dialogs and cards of the page, and how to get there. The ways use links, keys and structure and no
// words, so they hold in any language. They need a page whose frames are stepped.

import type { Settings } from "../../../cli/online/limits.ts";
import { createSiteServer } from "../../../cli/site.ts";
import { packReplay } from "../../../web/app/replays/link.ts";
import { STORED_RUNS } from "../../support/bench-runs.ts";
import { SAMPLE_LINK, sample } from "../../support/replays.ts";
import { startRooms } from "../../support/rooms.ts";
import { hazardousRound, watchedMatch } from "../../support/watched-match.ts";
import { SITE } from "./browser.ts";
import { serveLog } from "./match.ts";
import type { Open, Visit } from "./page.ts";
import { eventually, type User } from "./user.ts";

type Rooms = Awaited<ReturnType<typeof startRooms>>;

interface Screen {
  name: string;
  link: string;
  /** What local storage holds at first. */
  stored?: Record<string, string>;
  /** Set if it needs a server with rooms: that server's settings. */
  rooms?: Partial<Settings>;
  /** Set if its link leads into a match that is being played. */
  inMatch?: boolean;
  /** What to do once the link is open. */
  reach?(user: User, rooms: Rooms): Promise<unknown>;
  /** Console errors that belong to it. */
  logs?: RegExp;
  /** Something that only this screen shows, so that a way which has gone stale fails. */
  shows: string;
}

export const SIZES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  tablet: { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true },
  phone: { viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true },
};

const SNAKE = "?game=snake&seed=1";
const SHOOTER = "?game=shooter&seed=1";
const BENCH = "?page=bench";
const EDITOR = "?page=editor";
const RIVALS = "?game=rivals&bots=3&seed=1";
const CROWD = "?game=rivals&people=4&bots=4&seed=1";
const ARENA = "?game=arena&seed=1";
const DAILY = "?game=daily&kind=snake";
const ROOM = "?room=den";
const ROUND_REPLAY = `?game=replay&tick=20#replay=${packReplay(sample("snake-rivals"))}`;
const HAZARDS_REPLAY = `?game=replay&tick=3#replay=${packReplay(hazardousRound())}`;
const QUICK_ROUNDS = { countdownMs: 0, speed: 50 };
const LEVEL = "?game=level&campaign=1";
export const SCREEN_PAD = { "ouro.preferences": '{"version":1,"data":{"screenPad":true}}' };
const STORED = {
  "ouro.campaign": '{"version":1,"data":{"first-bite":3,"four-stones":2}}',
};

const shown = (user: User, selector: string) =>
  eventually(() => user.page.locator(selector).count()).toBeGreaterThan(0);
const tap = async (user: User, selector: string) => {
  await shown(user, selector);
  await user.page.locator(selector).first().dispatchEvent("click");
};
const settings = (user: User) => tap(user, "button:has(.icon-settings)");
const settingsTab = (name: string) => (user: User) => settings(user).then(() => tap(user, `[role=tab][id$=${name}]`));
const key = (name: string) => (user: User) => user.press(name);

async function play(user: User, ms: number) {
  await user.press("Space");
  await user.pass(ms);
}

async function flyWithPad(user: User) {
  await settingsTab("controls")(user);
  await tap(user, ".controls-panel [type=checkbox]");
  await user.press("Escape");
  await eventually(() => user.page.locator("dialog").count()).toBe(0);
  await play(user, 100);
}

/** Steps the game itself to a score, since a phone may show the board turned, and the keys turn with it. */
async function feed(user: User, score = 1) {
  await user.page.evaluate((score) => {
    const { game } = ouro;
    while (game.score < score && game.status === "running") {
      const [{ head }, food] = [game.snakes[0], game.food()[0]];
      const gain = { up: head.y - food.y, right: food.x - head.x, down: food.y - head.y, left: head.x - food.x };
      game.step(game.safeMoves().sort((a, b) => gain[b] - gain[a])[0]);
    }
  }, score);
  await user.frames(1, 0);
}

async function lose(user: User) {
  await user.press("Space");
  await feed(user);
  await user.crash();
  await user.pass(700);
}

async function playOut(user: User) {
  await user.press("Space");
  while ((await user.screen()) !== "over") await user.frames(20, 150);
  await user.pass(700);
}

/** Steps the game itself to its end, which is quicker than by frames. `idle` is a command that steers nobody. */
const skipToEnd = (idle?: number) => async (user: User) => {
  await play(user, 700);
  await user.page.evaluate((idle) => {
    while (ouro.game.status === "running") ouro.game.step(idle);
  }, idle);
  await user.pass(700);
};

async function loseDaily(user: User) {
  await user.press("Space");
  await feed(user);
  await skipToEnd()(user);
}

async function winLevel(user: User) {
  await user.press("Space");
  await feed(user, await user.page.evaluate(() => ouro.game.goal));
  await user.pass(700);
}

const takeOver = (key: string) => async (user: User) => {
  await user.press(key);
  await shown(user, ".ready");
};
const takeOverAndEnd = (key: string) => (user: User) => takeOver(key)(user).then(() => skipToEnd()(user));

/** The tallest cards, each also with the pad. */
const TALL_CARDS: Screen[] = [
  { name: "daily-over", link: DAILY, reach: loseDaily, shows: ".card .daily-result button" },
  { name: "arena-over", link: ARENA, reach: skipToEnd(), shows: ".card .standings" },
  { name: "rivals-crowd", link: CROWD, reach: skipToEnd(), shows: ".card .standings li:nth-child(8)" },
  {
    name: "rivals-decided",
    link: `${CROWD}&target=1&strength=easy`,
    reach: playOut,
    shows: ".card .standings li:nth-child(8)",
  },
  { name: "shooter-over", link: SHOOTER, reach: skipToEnd(0), shows: ".more-actions" },
].flatMap((screen) => [screen, { ...screen, name: `${screen.name}-pad`, stored: SCREEN_PAD }]);

/** The page is host of a full room with spectators, where all have the longest and widest names. */
async function fillRoom(user: User, rooms: Rooms) {
  await shown(user, ".roster input");
  const others = await rooms.joinAll(9, { name: "W".repeat(16) });
  for (const other of others) other.send({ type: "ready", ready: true });
  await eventually(() => user.page.locator("[data-mark=ready]").count()).toBe(7);
}

async function startOnline(user: User, rooms: Rooms) {
  await fillRoom(user, rooms);
  await user.press("Space");
}

async function playOnline(user: User, rooms: Rooms) {
  await startOnline(user, rooms);
  await eventually(() => user.frames(1, 200).then(() => user.screen())).toBe("over");
}

export const SCREENS: Screen[] = [
  { name: "home", link: "", shows: ".home" },
  { name: "home-settings", link: "", reach: settings, shows: "dialog select" },
  { name: "settings-general", link: "", reach: settingsTab("general"), shows: ".volume" },
  { name: "settings-controls", link: "", reach: settingsTab("controls"), shows: ".key-row" },
  { name: "shooter-pad", link: SHOOTER, reach: flyWithPad, shows: ".pad-buttons" },
  { name: "home-notice", link: "?game=none", shows: ".notice" },
  {
    name: "home-best",
    // The board that Play opens on this screen.
    link: "?game=snake",
    reach: (user) => lose(user).then(() => user.press("n")),
    shows: ".home .badge",
  },
  {
    name: "home-kept",
    link: SNAKE,
    reach: (user) => play(user, 300).then(() => tap(user, "button:has(.icon-home)")),
    shows: ".notice.calm",
  },
  { name: "modes", link: "?page=modes", shows: ".modes-legend" },
  { name: "campaign", link: "?page=campaign", shows: ".campaign-card" },
  { name: "rivals", link: "?page=rivals", shows: ".choice" },
  { name: "daily", link: "?page=daily", shows: ".daily-games" },
  { name: "looks", link: "?page=looks", stored: STORED, shows: ".shelf" },
  {
    name: "speedrun",
    link: `${SNAKE}&with=portals,keys,statues,dark`,
    stored: { "ouro.preferences": '{"version":1,"data":{"speedrun":true}}' },
    shows: ".split",
  },
  { name: "records-empty", link: "?page=records", shows: ".records[aria-busy=false]" },
  {
    name: "records",
    link: SNAKE,
    async reach(user) {
      await lose(user);
      await user.press("r", "Space");
      await feed(user);
      await user.goTo("?page=records");
      await tap(user, "li button:has(.icon-close)");
    },
    shows: "dialog.question",
  },
  { name: "bench", link: BENCH, shows: ".bench-empty" },
  { name: "bench-results", link: BENCH, stored: STORED_RUNS, shows: ".bench-chart" },
  {
    name: "bench-details",
    link: BENCH,
    stored: STORED_RUNS,
    async reach(user) {
      for (const part of ["options", "card", "frames"]) await tap(user, `.bench-${part} summary`);
    },
    shows: "[open] .bench-table",
  },
  { name: "editor", link: EDITOR, shows: ".editor-board" },
  { name: "editor-foods", link: EDITOR, reach: (user) => tap(user, ".editor-tool.food"), shows: ".editor-food" },
  {
    name: "editor-pieces",
    link: EDITOR,
    reach: (user) => tap(user, ".editor-tool.piece"),
    shows: ".editor-piece-help",
  },
  { name: "editor-note", link: `${EDITOR}&level=none`, shows: ".editor-note.failed" },
  { name: "editor-rules", link: EDITOR, reach: key("n"), shows: "dialog .editor-columns" },
  { name: "editor-shelf", link: EDITOR, reach: (user) => user.press("k", "m"), shows: ".editor-levels li" },
  {
    name: "editor-removed",
    link: EDITOR,
    reach: (user) => user.press("k", "m").then(() => tap(user, ".editor-levels li button:has(.icon-close)")),
    shows: ".editor-removed li",
  },
  { name: "editor-share", link: EDITOR, reach: key("c"), shows: "dialog textarea" },
  { name: "snake-ready", link: SNAKE, shows: ".ready" },
  { name: "snake-settings", link: SNAKE, reach: settings, shows: "dialog select" },
  { name: "snake-playing", link: `${SNAKE}&mode=chaos`, reach: (user) => play(user, 100), shows: ".strip" },
  { name: "snake-pad", link: SNAKE, stored: SCREEN_PAD, reach: key("Space"), shows: ".screen-pad" },
  { name: "snake-paused", link: SNAKE, reach: (user) => user.press("Space", "p"), shows: ".card" },
  { name: "snake-resuming", link: SNAKE, reach: (user) => user.press("Space", "p", "p"), shows: ".wait-bar" },
  { name: "snake-over", link: SNAKE, reach: lose, shows: ".more-actions" },
  {
    name: "snake-share",
    link: SNAKE,
    reach: (user) => lose(user).then(() => user.press("c")),
    shows: "dialog textarea",
  },
  { name: "classic", link: `${SNAKE}&preset=classic`, shows: ".ready" },
  { name: "huge", link: `${SNAKE}&width=1024&height=1024`, shows: ".ready" },
  { name: "level-ready", link: LEVEL, shows: ".brief" },
  { name: "level-settings", link: LEVEL, reach: settings, shows: "dialog dl" },
  { name: "level-over", link: LEVEL, reach: playOut, shows: ".more-actions" },
  { name: "level-won", link: LEVEL, reach: winLevel, shows: ".stars .earned" },
  { name: "rivals-ready", link: RIVALS, shows: ".wins" },
  { name: "rivals-over", link: RIVALS, reach: playOut, shows: ".card .standings" },
  { name: "rivals-result", link: "?game=rivals&people=4&bots=4&wins=1-3-2", shows: ".card .standings li:nth-child(8)" },
  { name: "arena", link: ARENA, shows: ".leaders" },
  { name: "daily-ready", link: DAILY, shows: ".ready" },
  { name: "autopilot", link: "?game=autopilot&seed=1", reach: (user) => user.pass(300), shows: ".speed-panel" },
  { name: "showpiece", link: "?game=showpiece", shows: ".speed-panel" },
  { name: "replay", link: SAMPLE_LINK, shows: ".playback" },
  { name: "replay-of-several", link: ROUND_REPLAY, shows: ".scoreboard" },
  { name: "replay-with-health", link: HAZARDS_REPLAY, shows: ".scoreboard .health" },
  { name: "match", link: "?page=match", inMatch: true, shows: ".match-fault" },
  { name: "match-game", link: "?game=replay&number=3&tick=4", inMatch: true, shows: ".match-actions" },
  { name: "match-ended", link: "?page=match&match=0", logs: /status of 404/, shows: ".match-ended:not(:empty)" },
  { name: "practice", link: SAMPLE_LINK, reach: takeOver("t"), shows: ".brief" },
  { name: "practice-over", link: SAMPLE_LINK, reach: takeOverAndEnd("t"), shows: ".more-actions" },
  { name: "race", link: SAMPLE_LINK, reach: takeOver("g"), shows: ".brief" },
  { name: "race-over", link: SAMPLE_LINK, reach: takeOverAndEnd("g"), shows: ".race-result" },
  { name: "online-door", link: "?page=online", rooms: {}, shows: ".join-room" },
  { name: "online-alone", link: ROOM, rooms: {}, shows: ".roster input" },
  { name: "online-lobby", link: ROOM, rooms: {}, reach: fillRoom, shows: ".spectators" },
  { name: "online-round", link: ROOM, rooms: { countdownMs: 60_000 }, reach: startOnline, shows: ".room-gauges" },
  { name: "online-over", link: ROOM, rooms: QUICK_ROUNDS, reach: playOnline, shows: ".room-result" },
  {
    name: "online-replays",
    link: ROOM,
    rooms: QUICK_ROUNDS,
    reach: (user, rooms) => playOnline(user, rooms).then(() => tap(user, ".room-result button")),
    shows: ".room-replays",
  },
  { name: "online-refused", link: ROOM, rooms: { rooms: 0 }, shows: ".card [role=alert]" },
  { name: "online-static", link: ROOM, logs: /status of 404/, shows: ".needs-server" },
  { name: "shooter-ready", link: SHOOTER, shows: ".lobby .choice" },
  { name: "shooter-settings", link: SHOOTER, reach: settings, shows: "dialog .choice" },
  { name: "shooter-playing", link: SHOOTER, reach: (user) => play(user, 600), shows: "[data-screen=playing]" },
  { name: "shooter-paused", link: SHOOTER, reach: (user) => user.press("Space", "p"), shows: ".card" },
  ...TALL_CARDS,
];

/** Changes the language as the browser's setting does, which is quicker than opening the screen again. */
export async function prefer({ page }: User, tag: string) {
  await page.evaluate((tag) => {
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, tag);
  await page.waitForSelector(`html[lang=${tag}]`, { state: "attached" });
}

/** Shows a screen in a fresh profile. */
export async function openScreen(open: Open, screen: Screen, visit: Visit = {}): Promise<User> {
  const rooms = screen.rooms && (await startRooms(screen.rooms, createSiteServer(SITE)));
  const stored = { ...STORED, ...screen.stored, ...visit.stored };
  const match = screen.inMatch ? watchedMatch(4) : undefined;
  const url = match ? (await serveLog(match)).url : rooms?.url.href;
  const user = await open(screen.link + (match ? `&match=${match.id}` : ""), {
    logs: screen.logs,
    url,
    ...visit,
    stored,
  });
  await screen.reach?.(user, rooms);
  await shown(user, screen.shows);
  await user.frames(1);
  return user;
}
