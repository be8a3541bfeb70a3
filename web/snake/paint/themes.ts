import type { PresetName } from "../../engine/index.ts";
import { flatTheme } from "./flat.ts";
import { gardenTheme } from "./garden/painter.ts";
import { neonColour } from "./neon.ts";
import type { Theme } from "./scene.ts";

/** Each preset's own theme, by its name. Any of them goes with any rules. */
export const THEMES: Readonly<Record<PresetName, Theme>> = {
  standard: gardenTheme,
  classic: flatTheme({ gridLines: "#282828", wall: "#808080", body: "#00d000", food: "#ff0000" }),
  wide: flatTheme({
    wall: "#808080",
    head: "rgb(0,255,0)",
    body: "rgb(45,180,0)",
    food: "#ff0000",
    roundFood: true,
    scoreLine: "#ff0000",
  }),
  box: flatTheme({ wall: "#ff0000", body: "#1e46ff", food: "#00e000" }),
  neon: flatTheme({
    gridLines: "#1c2226",
    wall: "rgb(212,242,231)",
    head: "#0a46ff",
    deadHead: "#ff0000",
    body: "rgb(102,204,255)",
    bodyAt: neonColour,
    food: "rgb(0,255,127)",
    roundFood: true,
  }),
};
