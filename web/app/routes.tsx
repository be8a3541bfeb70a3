// Every link that the site knows, and the ways in from the home screen. A screen's code is fetched when it is first wanted.

import { paintPoster } from "../paint/shooter/poster.ts";
import { text } from "./language/index.ts";
import type { FindRoute, Route } from "./route.ts";
import { Canvas } from "./screens/controls.tsx";
import type { HomeEntries } from "./screens/home.tsx";
import { recordKeyOf as shooterKeyOf } from "./shooter/records.ts";
import { shooterSettings } from "./shooter/settings.ts";
import { linkTo, planOf } from "./snake/link.ts";
import { CampaignPoster, LivePicture, ModesPoster } from "./snake/posters.tsx";
import { solo } from "./snake/solo.tsx";

/** By the link's `game` or `page`. Any `room` has the same route. */
const ROUTES: Readonly<Record<string, () => Route | Promise<Route>>> = {
  "game=snake": () => solo,
  "game=level": async () => (await import("./snake/level.tsx")).level,
  "game=rivals": async () => (await import("./snake/rivals/screen.tsx")).rivals,
  "game=arena": async () => (await import("./snake/arena/screen.tsx")).arena,
  "game=autopilot": async () => (await import("./snake/autopilot.tsx")).autopilot,
  "game=showpiece": async () => (await import("./snake/showpiece/screen.tsx")).showpiece,
  "game=shooter": async () => (await import("./shooter/solo.tsx")).shooter,
  "game=daily": async () => (await import("./daily/screen.tsx")).daily,
  "game=replay": async () => (await import("./replays/route.ts")).replay,
  room: async () => (await import("./online/screen.tsx")).room,
  "page=campaign": async () => ({ Page: (await import("./snake/campaign/page.tsx")).CampaignPage }),
  "page=modes": async () => ({ Page: (await import("./snake/modes/page.tsx")).ModesPage }),
  "page=rivals": async () => ({ Page: (await import("./snake/rivals/page.tsx")).RivalsPage }),
  "page=editor": async () => ({ Page: (await import("./snake/editor/page.tsx")).EditorPage }),
  "page=online": async () => ({ Page: (await import("./online/page.tsx")).OnlinePage }),
  "page=daily": async () => ({ Page: (await import("./daily/page.tsx")).DailyPage }),
  "page=records": async () => ({ Page: (await import("./records/page.tsx")).RecordsPage, listsUnfinished: true }),
  "page=bench": async () => ({ Page: (await import("../bench/page/page.tsx")).BenchPage }),
};

/** A game's route that has loaded once is given at once from then on. */
export function createRouteFinder(): FindRoute {
  const loaded = new Map<string, Route>();
  return ({ room, game, page }) => {
    const name = room !== undefined ? "room" : game !== undefined ? `game=${game}` : `page=${page}`;
    const route = loaded.get(name) ?? ROUTES[name]?.();
    if (!(route instanceof Promise)) return route;
    return route.then((found) => {
      if ("open" in found) loaded.set(name, found);
      return found;
    });
  };
}

export function homeEntries(): HomeEntries {
  return {
    play: { link: linkTo("standard"), recordKey: planOf(linkTo("standard")).recordKey, picture: <LivePicture /> },
    tiles: [
      {
        link: { game: "shooter" },
        title: text.shooter.title,
        caption: text.shooter.caption,
        recordKey: shooterKeyOf(shooterSettings.value),
        picture: <Canvas paint={paintPoster} />,
      },
      {
        link: { page: "campaign" },
        title: text.campaign.title,
        caption: text.home.campaign,
        picture: <CampaignPoster />,
      },
      { link: { page: "modes" }, title: text.snakeModes.title, caption: text.home.modes, picture: <ModesPoster /> },
    ],
    ways: [
      { link: { page: "rivals" }, title: text.rivals.title, icon: "people" },
      { link: { page: "online" }, title: text.online.title, icon: "globe" },
      { link: { page: "daily" }, title: text.daily.title, icon: "calendar" },
    ],
    shortcuts: [
      { link: { game: "autopilot" }, title: text.autopilot.title, icon: "compass" },
      { link: { page: "records" }, title: text.records.title, icon: "cup" },
      { link: { page: "editor" }, title: text.editor.title, icon: "pencil" },
      { link: { page: "bench" }, title: text.home.benchmark, icon: "chart" },
    ],
  };
}

/** The settings that the home screen offers are those of the game behind "Play". */
export const HomeSettings = solo.Settings;
