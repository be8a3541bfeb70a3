// Every link that the site knows, and the ways in from the home screen: each game's own, and those that all share.

import type { GameKind } from "../engine/game.ts";
import type { GameMenu } from "./definition.ts";
import { text } from "./language/index.ts";
import type { FindRoute, HomeEntries, Route, Routes } from "./route.ts";
import { shooterMenu } from "./shooter/menu.ts";
import { snakeMenu } from "./snake/menu.ts";

/** In the order in which the home screen lists them. */
const MENUS: Readonly<Record<GameKind, GameMenu>> = { snake: snakeMenu, shooter: shooterMenu };

const SHARED_ROUTES: Routes = {
  "game=daily": async () => (await import("./daily/screen.tsx")).daily,
  "game=replay": async () => (await import("./replays/route.ts")).replay,
  room: async () => (await import("./online/screen.tsx")).room,
  "page=online": async () => ({ Page: (await import("./online/page.tsx")).OnlinePage }),
  "page=daily": async () => ({ Page: (await import("./daily/page.tsx")).DailyPage }),
  "page=records": async () => ({ Page: (await import("./records/page.tsx")).RecordsPage, listsUnfinished: true }),
  "page=match": async () => ({ Page: (await import("./match/page.tsx")).MatchPage }),
  "page=bench": async () => ({ Page: (await import("../bench/page/page.tsx")).BenchPage }),
};

/** A game's route that has loaded once is given at once from then on. */
export function createRouteFinder(): FindRoute {
  const routes: Routes = Object.assign({}, SHARED_ROUTES, ...Object.values(MENUS).map((game) => game.routes));
  const loaded = new Map<string, Route>();
  return ({ room, game, page }) => {
    const name = room !== undefined ? "room" : game !== undefined ? `game=${game}` : `page=${page}`;
    const route = loaded.get(name) ?? routes[name]?.();
    if (!(route instanceof Promise)) return route;
    return route.then((found) => {
      if ("open" in found) loaded.set(name, found);
      return found;
    });
  };
}

export function homeEntries(): HomeEntries {
  const games = Object.values(MENUS).map((game) => game.home());
  return {
    play: games[0].play as HomeEntries["play"],
    tiles: games.flatMap(({ tiles = [] }) => tiles).sort((a, b) => Number(b.featured ?? 0) - Number(a.featured ?? 0)),
    ways: [
      ...games.flatMap(({ ways = [] }) => ways),
      { link: { page: "online" }, title: text.online.title, icon: "globe" },
      { link: { page: "daily" }, title: text.daily.title, icon: "calendar" },
    ],
    shortcuts: [
      ...games.flatMap(({ shortcuts = [] }) => shortcuts),
      { link: { page: "records" }, title: text.records.title, icon: "cup" },
      ...games.flatMap(({ tools = [] }) => tools),
      { link: { page: "bench" }, title: text.home.benchmark, icon: "chart" },
    ],
  };
}
