// The pictures on the home screen. The tiles' are drawings, so that home loads no theme or level for them.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GARDEN } from "../../paint/snake/garden/palette.ts";
import { mount } from "../../player/mount.ts";
import { SNAKE } from "../../player/snake/definition.ts";
import { DemoDriver } from "../../player/snake/demo.ts";
import { wants } from "../storage/preferences.ts";
import { lookOf } from "./stage.tsx";

/** A real game, painted by the real theme. */
export function LivePicture(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const driver = new DemoDriver(() => wants("reducedMotion"));
    const config = {
      definition: SNAKE,
      driver,
      look: { ...lookOf(driver.game), neverTurns: true },
      phase: "playing",
    } as const;
    const player = mount(holder.current as Element, config);
    player.canvas.role = "presentation";
    return () => player.destroy();
  }, []);
  return <div ref={holder} />;
}

const TRAIL = "M-20 92C30 96 40 40 84 44S128 88 168 78 200 34 236 38s40 44 104 30";
const CLEARED = "M-20 92C30 96 40 40 84 44S128 88 160 79";
const STAR = "m0-9 2.7 5.7 6.2.8-4.5 4.3L5.5 8 0 5l-5.5 3 1.1-6.2-4.5-4.3 6.2-.8z";
const BUSHES = "M22 30h0m14-9h0m-28 0h0M150 8h0m17 3h0M74 104h0m16 5h0M236 100h0m17 6h0M300 18h0m14 8h0";

/** A snake on its way from level to level. */
export function CampaignPoster(): JSX.Element {
  return (
    <svg viewBox="0 0 320 120" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h320v120H0z" fill={GARDEN.lawn[0]} />
      <g fill="none" stroke-linecap="round" stroke-linejoin="round">
        <path d={BUSHES} stroke={GARDEN.hedge[2]} stroke-width="26" />
        <path d={TRAIL} stroke="#fff6e0" stroke-width="4" stroke-dasharray="0 11" />
        <path d={CLEARED} stroke="#d98a16" stroke-width="17" transform="translate(0 3)" />
        <path d={CLEARED} stroke="#ffc83d" stroke-width="17" />
        <path d={CLEARED} stroke="#ee9c1c" stroke-width="6" stroke-dasharray="0 17" />
        <path d="M160 79h1" stroke="#ffc83d" stroke-width="23" />
        <path d="M160 72h0m3 12h0" stroke="#fffaf0" stroke-width="10" />
        <path d="M161.5 71.5h0m3 12h0" stroke="#14262b" stroke-width="5" />
        <path d="M228 38h0" stroke="#fff6e0" stroke-width="36" />
        <path d="M228 38h0" stroke="#14262b" stroke-width="30" />
      </g>
      {["228 38", "128 34", "150 30", "172 34"].map((at) => (
        <path key={at} d={STAR} transform={`translate(${at})`} fill="#ffc83d" />
      ))}
    </svg>
  );
}

/** In cells: a snake and its food in the look of three presets. */
const LOOKS = [
  ["M2.5 9.5h4v-6h4", "#00d000"],
  ["M12.5 3.5h0M28.5 8.5h0", "#ff3b30"],
  ["M10.5 9.5h4v-3h3v-4h3", "#66ccff"],
  ["M21.5 2.5h0", "#2f6bff"],
  ["M29.5 2.5h-4v4h-5v3h4", "#e0407f"],
  ["M18.5 9.5h0", "#ffe14d"],
];
const GRID = Array.from({ length: 33 }, (_, n) => `M${n} 0v12M0 ${n}h32`).join("");

export function ModesPoster(): JSX.Element {
  return (
    <svg viewBox="0 0 32 12" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h32v12H0z" />
      {LOOKS.map(([path, colour]) => (
        <path key={path} d={path} fill="none" stroke={colour} stroke-linecap="square" />
      ))}
      <path d={GRID} stroke="#1c2226" stroke-width=".12" />
    </svg>
  );
}
