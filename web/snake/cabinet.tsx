import type { ComponentType } from "preact";
import type { PresetName } from "../engine/index.ts";
import { PRESET_NAMES } from "../engine/snake/names.ts";
import { text } from "../language/index.ts";
import type { Cabinet, GameModule, Shortcut } from "../shell/cabinet.ts";
import { linkTo, optionsOf, recordKeyOf } from "./link.ts";
import { LivePicture, StillPicture } from "./menus/pictures.tsx";
import { SnakeSettings } from "./menus/settings.tsx";
import { SnakeSession } from "./session.ts";

const HUGE_SIDE = "1024";

const module: GameModule = {
  Settings: SnakeSettings,
  open: (link, mixer) => new SnakeSession(optionsOf(link), mixer),
};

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
    { link: { ...linkTo("standard"), width: HUGE_SIDE, height: HUGE_SIDE }, title: text.snake.hugeBoard, icon: "map" },
    { link: { game: "showpiece" }, title: text.snake.showpiece.title, icon: "bolt" },
  ],
  load({ game }) {
    if (game === "showpiece") return import("./showpiece/index.ts").then(({ showpiece }) => showpiece);
    return game === "snake" ? module : undefined;
  },
};
