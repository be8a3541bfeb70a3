// What each button of a gamepad does on the present screen.

import type { Arcade } from "../../flow/arcade.ts";
import { confirmAction, LATE_KEY_MS, ZOOM_STEP } from "../keyboard.ts";
import { topDialog } from "./focus.ts";
import { choose, isInSurface, leaveSurface, move, sendToSurface, turnTab } from "./menus.ts";
import { isHeading, type PadButton } from "./reader.ts";

/** Start opens the bar over a game that cannot pause. */
let browsesOver: Arcade["play"];

/** Whether the directions steer, where otherwise they move the focus. */
export function isSteering({ screen, play, settingsOpen, waitMs }: Arcade): boolean {
  if (screen !== "playing") browsesOver = undefined;
  if (!play || settingsOpen || topDialog()) return false;
  if (screen === "playing") return !play.session.playsItself && browsesOver !== play;
  if (screen === "over") return waitMs > 0;
  return screen === "ready" && !play.session.remote && !document.querySelector(".lobby > *");
}

/** A press this soon after the end was meant for the game. */
export function hasJustEnded({ screen, shownMs, waitMs, play }: Arcade): boolean {
  return screen === "over" && waitMs === 0 && shownMs < LATE_KEY_MS && !play?.session.remote;
}

function pressStart(arcade: Arcade): void {
  const { screen, play, waitMs } = arcade;
  if (screen === "playing" && play?.session.remote) browsesOver = browsesOver ? undefined : play;
  else if (play?.session.ownsTime) play.session.commands?.Space?.();
  else if (screen === "playing" || (screen === "over" && waitMs > 0)) arcade.pause();
  else confirmAction(arcade)();
}

function goBack(arcade: Arcade): void {
  if (arcade.notice) arcade.showNotice(undefined);
  else if (browsesOver) browsesOver = undefined;
  else if (arcade.screen === "paused") arcade.proceed();
  else if (arcade.play) arcade.leave();
  else if (arcade.screen !== "home") arcade.quit();
}

function pressInGame(arcade: Arcade, button: PadButton, player: number): void {
  const { screen, play } = arcade;
  if (isHeading(button)) {
    if (player >= 0) arcade.steer(button, player);
  } else if (screen === "playing") {
    if (button === "a") play?.session.commands?.Space?.();
  } else if (button === "a") {
    confirmAction(arcade)();
  } else if (button === "b") {
    arcade.leave();
  }
}

/** `player` is whose gamepad it is, or -1 if it is nobody's. */
export function press(arcade: Arcade, button: PadButton, player: number): void {
  const dialog = topDialog();
  const side = { lb: -1, rb: 1 }[button as string];
  if (hasJustEnded(arcade)) {
    if (arcade.play?.session.pad && !isHeading(button)) arcade.linger();
  } else if (isInSurface()) {
    if (button === "b") leaveSurface();
    else sendToSurface("keydown", button);
  } else if (side) {
    if (!turnTab(side) && !dialog) arcade.play?.session.zoom?.(ZOOM_STEP ** side);
  } else if (button === "start" || button === "select" || (button === "b" && (dialog || arcade.settingsOpen))) {
    if (dialog) dialog.close();
    else if (arcade.settingsOpen || button === "select") arcade.showSettings(!arcade.settingsOpen);
    else pressStart(arcade);
  } else if (isSteering(arcade)) {
    pressInGame(arcade, button, player);
  } else if (isHeading(button)) {
    move(button);
  } else if (button === "a") {
    choose();
  } else if (button === "b") {
    goBack(arcade);
  }
}
