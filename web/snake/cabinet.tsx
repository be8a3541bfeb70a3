import type { ComponentType } from "preact";
import type { PresetName } from "../engine/index.ts";
import { PRESET_NAMES } from "../engine/snake/names.ts";
import { text } from "../language/index.ts";
import type { Cabinet, GameModule } from "../shell/cabinet.ts";
import { linkTo, optionsOf, recordKeyOf } from "./link.ts";
import { LivePicture, StillPicture } from "./menus/pictures.tsx";
import { SnakeSettings } from "./menus/settings.tsx";
import { SnakeSession } from "./session.ts";
import { SNAKE_TUNE } from "./sounds.ts";

const module: GameModule = {
  tune: SNAKE_TUNE,
  Settings: SnakeSettings,
  open: (link, mixer) => new SnakeSession(optionsOf(link), mixer),
};

function pictureOf(preset: PresetName): ComponentType {
  return preset === "standard" ? LivePicture : () => <StillPicture preset={preset} />;
}

const pictures = PRESET_NAMES.map(pictureOf);

export const snakeCabinet: Cabinet = {
  id: "snake",
  tiles: () =>
    PRESET_NAMES.map((preset, index) => ({
      link: linkTo(preset),
      title: text.snake.presets[preset],
      caption: text.snake.captions[preset],
      recordKey: recordKeyOf(optionsOf(linkTo(preset))),
      Picture: pictures[index],
    })),
  load: () => module,
};
