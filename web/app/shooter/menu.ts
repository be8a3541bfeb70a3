import { h } from "preact";
import { paintPoster } from "../../paint/shooter/poster.ts";
import type { GameMenu } from "../definition.ts";
import { text } from "../language/index.ts";
import { Canvas } from "../screens/controls.tsx";
import { recordKeyOf } from "./record-keys.ts";
import { settings } from "./settings.ts";

export const shooterMenu: GameMenu = {
  routes: { "game=shooter": async () => (await import("./solo.tsx")).shooter },
  home() {
    const { title, caption } = text.shooter;
    const [recordKey, picture] = [recordKeyOf(settings()), h(Canvas, { paint: paintPoster })];
    return { tiles: [{ link: { game: "shooter" }, title, caption, recordKey, picture, featured: true }] };
  },
};
