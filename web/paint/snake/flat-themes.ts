// The colours of the flat themes.

import { flatTheme } from "./flat.ts";
import type { Theme } from "./frame.ts";
import type { ThemeName } from "./themes.ts";

export const FLAT_THEMES: Record<Exclude<ThemeName, "standard">, Theme> = {
  classic: flatTheme({ gridLines: "#282828", wall: "#808080", body: "#00d000", eyes: "#000000", food: "#ff0000" }),
  wide: flatTheme({
    wall: "#808080",
    head: "#00ff00",
    body: "#2db400",
    food: "#ff0000",
    roundFood: true,
    scoreLine: "#ff0000",
  }),
  box: flatTheme({ wall: "#ff0000", body: "#1e46ff", eyes: "#ffffff", food: "#00e000" }),
  neon: flatTheme({
    gridLines: "#1c2226",
    wall: "#d4f2e7",
    head: "#0a46ff",
    deadHead: "#ff0000",
    body: "#66ccff",
    gradient: neonGradient(),
    food: "#00ff7f",
    roundFood: true,
  }),
};

/** Takes the place of any theme while high contrast is on. */
export const HIGH_CONTRAST = flatTheme({
  gridLines: "#303030",
  wall: "#c8c8c8",
  head: "#ffffff",
  body: "#ffe600",
  food: "#ff6a5c",
  roundFood: true,
  marked: true,
});

/** Neon's body colours, by segment from the one behind the head. Each channel bounces between 10 and 245. */
export function neonGradient(): (segment: number) => string {
  const channels = [
    { value: 102, change: -3 },
    { value: 204, change: -4 },
    { value: 255, change: -5 },
  ];
  const colours: string[] = [];
  return (segment) => {
    while (colours.length <= segment) {
      colours.push(`rgb(${channels.map(({ value }) => value).join()})`);
      for (const channel of channels) {
        if (channel.change < 0 ? channel.value < 10 : channel.value > 245) channel.change *= -1;
        channel.value += channel.change;
      }
    }
    return colours[segment];
  };
}
