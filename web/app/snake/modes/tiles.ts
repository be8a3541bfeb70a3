// The tiles of Modes, in their groups.

import { MODE_NAMES, PRESET_NAMES, TWISTS } from "../../../engine/snake/presets.ts";
import { text } from "../../language/index.ts";
import type { Link } from "../../link.ts";
import type { Tile } from "../../screens/controls.tsx";
import { linkTo, recordKeyAt } from "../link.ts";
import { arenaKey } from "../record-keys.ts";
import { modeScene, presetScene, SCENES, type Scene, twistScene } from "./scenes.ts";

const HUGE_SIDE = "1024";

interface ModeTile extends Tile {
  readonly scene: Scene;
}

function solo(link: Link, title: string, caption: string, scene: Scene): ModeTile {
  return { link, title, caption, scene, recordKey: recordKeyAt(link) };
}

export function tileGroups(): Record<keyof typeof text.snakeModes.groups, ModeTile[]> {
  const { snake, snakeModes: words } = text;
  const huge = { ...linkTo("standard"), width: HUGE_SIDE, height: HUGE_SIDE };
  return {
    twists: [
      ...TWISTS.map((twist) =>
        solo({ game: "snake", with: twist }, words.switches[twist], words.twists[twist], twistScene(twist)),
      ),
      {
        link: { game: "rivals", with: "trail", bots: "2" },
        title: words.cycles.name,
        caption: words.cycles.caption,
        scene: SCENES.cycles,
      },
    ],
    variations: MODE_NAMES.map((mode) =>
      solo({ game: "snake", mode }, words.names[mode], words.captions[mode], modeScene(mode)),
    ),
    classics: PRESET_NAMES.filter((preset) => preset !== "standard").map((preset) =>
      solo(linkTo(preset), snake.presets[preset], snake.captions[preset], presetScene(preset)),
    ),
    giants: [
      {
        link: { game: "arena" },
        title: text.rivals.arena,
        caption: words.giants.arena,
        scene: SCENES.arena,
        recordKey: arenaKey(),
      },
      solo(huge, snake.hugeBoard, words.giants.huge, SCENES.huge),
      {
        link: { game: "showpiece" },
        title: snake.showpiece.title,
        caption: words.giants.showpiece,
        scene: SCENES.showpiece,
      },
    ],
  };
}
