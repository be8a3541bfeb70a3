import type { ComponentType } from "preact";
import type { PresetName, SnakeGame } from "../../engine/index.ts";
import { PRESET_NAMES } from "../../engine/snake/names.ts";
import { text } from "../language/index.ts";
import type { Cabinet, GameModule, Loaded, Resumed, Shortcut } from "../shell/cabinet.ts";
import { linkTo, optionsOf, planOf, recordKeyOf } from "./link.ts";
import { LivePicture, StillPicture } from "./menus/pictures.tsx";
import { SnakeSettings } from "./menus/settings.tsx";
import { SnakeSession } from "./session.tsx";

const HUGE_SIDE = "1024";

const solo: GameModule = {
  Settings: SnakeSettings,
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

function pictureOf(preset: PresetName): ComponentType {
  return preset === "standard" ? LivePicture : () => <StillPicture preset={preset} />;
}

const pictures = PRESET_NAMES.map(pictureOf);

export const snakeCabinet: Cabinet = {
  tiles: () =>
    PRESET_NAMES.map((preset, index) => ({
      link: linkTo(preset),
      title: text.snake.presets[preset],
      caption: text.snake.captions[preset],
      recordKey: recordKeyOf(optionsOf(linkTo(preset))),
      Picture: pictures[index],
    })),
  shortcuts: (): Shortcut[] => [
    { link: { page: "campaign" }, title: text.campaign.title, icon: "star", featured: true },
    { link: { page: "modes" }, title: text.snakeModes.title, icon: "shapes", featured: true },
    { link: { page: "rivals" }, title: text.rivals.title, icon: "people", featured: true },
    { link: { page: "online" }, title: text.online.title, icon: "globe", featured: true },
    { link: { game: "arena" }, title: text.rivals.arena, icon: "crown", featured: true },
    { link: { game: "autopilot" }, title: text.autopilot.title, icon: "compass" },
    { link: { ...linkTo("standard"), width: HUGE_SIDE, height: HUGE_SIDE }, title: text.snake.hugeBoard, icon: "map" },
    { link: { game: "showpiece" }, title: text.snake.showpiece.title, icon: "bolt" },
  ],
  load: ({ game, page }) => (game === undefined ? PAGES.get(page) : GAMES.get(game))?.(),
};
