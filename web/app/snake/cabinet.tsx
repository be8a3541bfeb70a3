import type { SnakeGame } from "../../engine/index.ts";
import type { Cabinet, GameModule, Loaded, Resumed, Shortcut, Tile } from "../cabinet.ts";
import { text } from "../language/index.ts";
import { onDemand } from "../screens/on-demand.tsx";
import { linkTo, optionsOf, planOf } from "./link.ts";
import { LivePicture } from "./menus/pictures.tsx";
import { CampaignPoster, ModesPoster } from "./menus/posters.tsx";
import { recordKeyOf } from "./records.ts";
import { SnakeSession } from "./session.tsx";

const solo: GameModule = {
  Settings: onDemand(async () => (await import("./menus/settings.tsx")).SnakeSettings),
  kept: true,
  open: (link, mixer, resumed?: Resumed<SnakeGame>) => new SnakeSession({ ...planOf(link), ...resumed }, mixer),
};

type Routes = ReadonlyMap<string, () => Loaded | Promise<Loaded>>;

const GAMES: Routes = new Map<string, () => Loaded | Promise<Loaded>>([
  ["snake", () => solo],
  ["level", () => import("./level-play/index.tsx").then(({ levelPlay }) => levelPlay)],
  ["rivals", () => import("./rivals/index.tsx").then(({ rivals }) => rivals)],
  ["arena", () => import("./arena/index.tsx").then(({ arena }) => arena)],
  ["autopilot", () => import("./autopilot/index.tsx").then(({ autopilot }) => autopilot)],
  ["showpiece", () => import("./showpiece/index.ts").then(({ showpiece }) => showpiece)],
]);

const PAGES: Routes = new Map([
  ["campaign", () => import("./campaign/page.tsx").then(({ CampaignPage }) => ({ Page: CampaignPage }))],
  ["modes", () => import("./modes/page.tsx").then(({ ModesPage }) => ({ Page: ModesPage }))],
  ["rivals", () => import("./rivals/index.tsx").then(({ RivalsPage }) => ({ Page: RivalsPage }))],
]);

export const snakeCabinet: Cabinet = {
  tiles: (): Tile[] => [
    {
      link: linkTo("standard"),
      title: text.snake.presets.standard,
      caption: text.snake.captions.standard,
      recordKey: recordKeyOf(optionsOf(linkTo("standard"))),
      Picture: LivePicture,
    },
    { link: { page: "campaign" }, title: text.campaign.title, caption: text.home.campaign, Picture: CampaignPoster },
    { link: { page: "modes" }, title: text.snakeModes.title, caption: text.home.modes, Picture: ModesPoster },
  ],
  shortcuts: (): Shortcut[] => [
    { link: { page: "rivals" }, title: text.rivals.title, icon: "people", featured: true },
    { link: { game: "autopilot" }, title: text.autopilot.title, icon: "compass" },
  ],
  load: ({ game, page }) => (game === undefined ? PAGES.get(page) : GAMES.get(game))?.(),
};
