import { h } from "preact";
import type { GameMenu } from "../definition.ts";
import { text } from "../language/index.ts";
import { linkTo, recordKeyAt } from "./link.ts";
import { CampaignPoster, LivePicture, ModesPoster } from "./posters.tsx";
import { solo } from "./solo.tsx";

export const snakeMenu: GameMenu = {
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
    "page=looks": async () => ({ Page: (await import("./looks/page.tsx")).LooksPage }),
    "page=editor": async () => ({ Page: (await import("./editor/page.tsx")).EditorPage }),
  },
  home() {
    const link = linkTo("standard");
    return {
      play: { link, recordKey: recordKeyAt(link), picture: h(LivePicture, {}), Settings: solo.Settings },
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
      tools: [
        { link: { page: "looks" }, title: text.looks.title, icon: "shapes" },
        { link: { page: "editor" }, title: text.editor.title, icon: "pencil" },
      ],
    };
  },
};
