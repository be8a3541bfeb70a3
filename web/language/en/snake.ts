import { compact } from "./format.ts";

const presets = { standard: "Standard", classic: "Classic", wide: "Wide", box: "Box", neon: "Neon" };

export const snake = {
  board: "Snake board",
  keysHint: (steer: string, pause: string, restart: string): string =>
    `${steer} steer · ${pause} pauses · ${restart} restarts`,
  touchHint: "Steer from anywhere on the screen",
  zoomKeysHint: (steer: string, zoomIn: string, zoomOut: string, pause: string): string =>
    `${steer} steer · wheel or ${zoomIn} and ${zoomOut} zoom · ${pause} pauses`,
  zoomTouchHint: "Swipe to steer, pinch to zoom",
  hugeBoard: "Huge board",
  scoreLine: (score: number): string => `Score: ${score}`,
  size: (width: number, height: number): string => `${width}×${height}`,
  presets,
  themes: { ...presets },
  captions: {
    standard: "The night garden",
    classic: "Quick and bare",
    wide: "Room to roam",
    box: "Never stops",
    neon: "Ever faster",
  },
  causes: {
    wall: "You hit the wall.",
    self: "You bit yourself.",
    snake: "You ran into another snake.",
    "head-on": "You met another snake head-on.",
  },
  filledBoard: "You filled the whole board.",
  settings: {
    preset: "Game",
    size: "Board size",
    ownSize: (size: string): string => `Usual (${size})`,
    sizes: { small: "Small", large: "Large", tall: "Tall" },
    namedSize: (name: string, size: string): string => `${name} (${size})`,
    resolutions: "By screen resolution",
    huge: "Huge, with a camera",
    speed: "Speed",
    speeds: { slow: "Slow", normal: "Normal", fast: "Fast", frantic: "Frantic" },
    foods: "Foods",
    wrap: "Wrap round the edges",
    theme: "Theme",
  },
  showpiece: {
    title: "Showpiece",
    label: "A snake millions of cells long",
    oneTick: "One tick",
    stopped: "By hand",
    flatOut: "Flat out",
    wanted: (ticks: number): string => `${compact(ticks)} a second`,
    ticksASecond: "Ticks a second",
    length: "Length",
    zoomKeysHint: (zoomIn: string, zoomOut: string): string => `Wheel or ${zoomIn} and ${zoomOut} zoom`,
    zoomTouchHint: "Pinch to zoom",
  },
};
