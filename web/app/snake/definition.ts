import { h } from "preact";
import { createSnake, type SnakeOptions } from "../../engine/index.ts";
import { captionSwitches } from "../../engine/snake/presets.ts";
import type { Switch } from "../../engine/snake/rules.ts";
import { paintStill } from "../../paint/snake/painter.ts";
import type { PageGame } from "../definition.ts";
import { text } from "../language/index.ts";
import type { GameScreens } from "../screens/local-stage.tsx";
import { linkTo, planOf } from "./link.ts";
import { CampaignPoster, LivePicture, ModesPoster } from "./posters.tsx";
import { records } from "./records.ts";
import { solo } from "./solo.tsx";
import { snakeScreens } from "./stage.tsx";

/** The length shares no factor with seven, so no weekday always has the same mix. */
const DAILY_MIXES: readonly (readonly Switch[])[] = [
  ["specials", "portals"],
  ["wrap", "walls"],
  ["specials", "obstacles", "sprint"],
  ["wrap", "portals"],
  ["specials", "walls"],
  ["wrap", "obstacles"],
  ["specials", "portals", "sprint"],
  ["obstacles", "walls"],
  ["specials", "wrap", "obstacles"],
  ["walls", "portals"],
  ["specials", "wrap", "sprint"],
];

function dailyMix(day: number): readonly Switch[] {
  return DAILY_MIXES.at(day % DAILY_MIXES.length) as Switch[];
}

export const snake: PageGame<SnakeOptions> = {
  routes: {
    "game=snake": () => solo,
    "game=level": async () => (await import("./level.tsx")).level,
    "game=rivals": async () => (await import("./rivals/screen.tsx")).rivals,
    "game=arena": async () => (await import("./arena/screen.tsx")).arena,
    "game=autopilot": async () => (await import("./autopilot.tsx")).autopilot,
    "game=showpiece": async () => (await import("./showpiece/screen.tsx")).showpiece,
    "page=campaign": async () => ({ Page: (await import("./campaign/page.tsx")).CampaignPage }),
    "page=modes": async () => ({ Page: (await import("./modes/page.tsx")).ModesPage }),
    "page=rivals": async () => ({ Page: (await import("./rivals/page.tsx")).RivalsPage }),
    "page=editor": async () => ({ Page: (await import("./editor/page.tsx")).EditorPage }),
  },
  home() {
    const link = linkTo("standard");
    return {
      play: { link, recordKey: planOf(link).recordKey, picture: h(LivePicture, {}), Settings: solo.Settings },
      tiles: [
        {
          link: { page: "campaign" },
          title: text.campaign.title,
          caption: text.home.campaign,
          picture: h(CampaignPoster, {}),
        },
        {
          link: { page: "modes" },
          title: text.snakeModes.title,
          caption: text.home.modes,
          picture: h(ModesPoster, {}),
        },
      ],
      ways: [{ link: { page: "rivals" }, title: text.rivals.title, icon: "people" }],
      shortcuts: [{ link: { game: "autopilot" }, title: text.autopilot.title, icon: "compass" }],
      tools: [{ link: { page: "editor" }, title: text.editor.title, icon: "pencil" }],
    };
  },
  loadScreens: async () => snakeScreens as unknown as GameScreens,
  caption(options) {
    const { preset = "standard", mode, level, arena, width, height } = options;
    const { names, switches } = text.snakeModes;
    const kind = level ? level.name || text.levelPlay.unnamed : arena && text.rivals.arena;
    return [
      text.replays.snake,
      kind || ((preset !== "standard" || !mode) && text.snake.presets[preset]),
      mode && names[mode],
      ...captionSwitches(options).map((name) => switches[name]),
      width !== undefined && height !== undefined && text.snake.size(width, height),
    ];
  },
  records,
  daily: {
    options(day, seed) {
      const switches = dailyMix(day);
      const rules = Object.fromEntries(switches.map((name) => [name, true]));
      return { seed, width: 19, height: 17, tickMs: 130, food: switches.includes("sprint") ? 5 : 2, ...rules };
    },
    describe: (day) => dailyMix(day).map((name) => text.snakeModes.switches[name]),
    paint(surface, options) {
      const game = createSnake(options);
      paintStill(surface, game, "standard", text);
      game.dispose();
    },
  },
  openDropped: async (dropped) => (await import("./editor/page.tsx")).openInEditor(dropped),
};
