// The layout of every game's screen: a bar, the player's canvas with what lies over it, and panels below.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../language/index.ts";
import type { Link } from "../link.ts";
import type { Play } from "../play.ts";
import { useActions, useRouter } from "../router.ts";
import { preferences } from "../storage/preferences.ts";
import { Button } from "./controls.tsx";
import { lazyOrNotice } from "./lazy.tsx";

const ScreenPad = lazyOrNotice(async () => (await import("../input/screen-pad.tsx")).ScreenPad);

/** A button that follows a link. */
export interface LinkButton {
  readonly label: string;
  readonly link: Link;
}

/** A touch this near the side of the screen, in CSS pixels, may become Safari's swipe back. */
const EDGE = 28;
const CONTROLS = "button:not(.tap-anywhere), a, input, select, label, summary, .card, .lobby, .brief, .notice";
/** Safari zooms by its `gesture` events whatever `touch-action` says. */
const GESTURES = ["touchstart", "touchmove", "gesturestart", "gesturechange", "contextmenu", "selectstart"];

/** Keeps the browser's own gestures out of a game, until the returned function is called. */
function blockGestures(element: HTMLElement, isPlaying: boolean): () => void {
  const refuse = (event: Event): void => {
    const onControl = event.target instanceof Element && event.target.closest(CONTROLS);
    // A control needs its touches to become a click or a drag.
    if (!event.cancelable || (onControl && (!isPlaying || event.type.startsWith("touch")))) return;
    if (!isPlaying && event.type === "touchstart") {
      const x = (event as TouchEvent).changedTouches[0].clientX;
      if (x > EDGE && x < innerWidth - EDGE) return;
    }
    event.preventDefault();
  };
  const listening = new AbortController();
  for (const type of GESTURES) element.addEventListener(type, refuse, { passive: false, signal: listening.signal });
  return () => listening.abort();
}

export interface StageProps {
  readonly play: Play;
  readonly title: string;
  /** What a screen reader calls the canvas. */
  readonly label: string;
  /** In the bar, in place of the title. */
  readonly scores?: ComponentChildren;
  /** In the bar, before Settings. */
  readonly tools?: ComponentChildren;
  /** Where leaving leads, if not home. */
  readonly back?: LinkButton;
  /** Below the canvas. */
  readonly panel?: ComponentChildren;
  /** Whether those who chose the on-screen pad get it. */
  readonly hasPad?: boolean;
  /** Over the canvas. */
  readonly children?: ComponentChildren;
  /** The player leaves on purpose, and not by way of the browser's history. */
  onLeave?(): void;
}

export function Stage(props: StageProps): JSX.Element {
  const { play, title, label, scores, tools, back, panel, hasPad, children, onLeave } = props;
  const router = useRouter();
  const [stage, holder] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const leave = (): void => router.leave(back?.link, onLeave);
  useActions({ leave });
  useLayoutEffect(() => holder.current?.replaceChildren(play.element), [play]);
  useLayoutEffect(() => void Object.assign(play.player.canvas, { role: "img", ariaLabel: label }), [play, label]);

  // A listener that may refuse a touch holds up scrolling, so there is one only while a board is in use.
  const phase = play.phase.value;
  const isInUse = play.takesInput && phase !== "over" && !router.isSettingsOpen.value;
  useLayoutEffect(
    () => (isInUse ? blockGestures(stage.current as HTMLElement, phase === "playing") : undefined),
    [isInUse, phase],
  );

  const backLabel = back?.label ?? (router.hasGameBehind ? text.menu.back : undefined);
  return (
    <main ref={stage} class="stage" style={{ background: play.player.painter.backdrop }}>
      <header class="bar">
        <h1 class={scores ? "unseen" : undefined}>{title}</h1>
        {scores}
        <nav aria-label={text.menu.label}>
          {tools}
          <Button kind="tool" icon="settings" label={text.menu.settings} onPress={() => router.showSettings(true)} />
          <Button kind="tool" icon={backLabel ? "back" : "home"} label={backLabel ?? text.menu.quit} onPress={leave} />
        </nav>
      </header>
      <div class="table">
        <div class="field-of-play">
          <div ref={holder} class="board-holder" />
          {children}
        </div>
        {panel}
      </div>
      {hasPad && preferences.value.screenPad && <ScreenPad play={play} />}
    </main>
  );
}
