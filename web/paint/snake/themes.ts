import { flatTheme } from "./flat/painter.ts";
import { gardenTheme } from "./garden/painter.ts";
import { neonColour } from "./neon.ts";
import type { Theme } from "./scene.ts";
import type { ThemeName } from "./theme-names.ts";

/** Those that can be chosen, and the one for high contrast. Any of them goes with any rules. */
export const THEMES: Readonly<Record<ThemeName | "contrast", Theme>> = {
  standard: gardenTheme,
  contrast: flatTheme({
    gridLines: "#303030",
    wall: "#c8c8c8",
    head: "#ffffff",
    body: "#ffe600",
    food: "#ff6a5c",
    roundFood: true,
    marked: true,
  }),
  classic: flatTheme({ gridLines: "#282828", wall: "#808080", body: "#00d000", food: "#ff0000" }),
  wide: flatTheme({
    wall: "#808080",
    head: "#00ff00",
    body: "#2db400",
    food: "#ff0000",
    roundFood: true,
    scoreLine: "#ff0000",
  }),
  box: flatTheme({ wall: "#ff0000", body: "#1e46ff", food: "#00e000" }),
  neon: flatTheme({
    gridLines: "#1c2226",
    wall: "#d4f2e7",
    head: "#0a46ff",
    deadHead: "#ff0000",
    body: "#66ccff",
    bodyAt: neonColour,
    food: "#00ff7f",
    roundFood: true,
  }),
};
