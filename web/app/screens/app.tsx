// The page's root: the present screen, and what lies over any of them.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../language/index.ts";
import type { Place } from "../place.ts";
import type { Play } from "../play.ts";
import { type Router, RouterContext, useRouter } from "../router.ts";
import { homeEntries } from "../routes.ts";
import { wants, watchSystemPreferences } from "../storage/preferences.ts";
import { watchStorage } from "../storage/stored.ts";
import { Button } from "./controls.tsx";
import { Home } from "./home.tsx";
import { lazyOrNotice } from "./lazy.tsx";
import { watchTranslator } from "./translator.ts";

export const SettingsDialog = lazyOrNotice(async () => (await import("../settings/dialog.tsx")).SettingsDialog);

function Loading({ progress }: Omit<Place & { kind: "loading" }, "kind">): JSX.Element {
  return (
    <main class="loading">
      <h1 class="unseen">{text.name}</h1>
      <p role="status">
        {progress?.label ?? text.loading}
        {progress && <progress aria-label={progress.label} max={100} value={progress.percent} />}
      </p>
    </main>
  );
}

function Main({ place }: { readonly place: Place }): JSX.Element {
  const router = useRouter();
  if (place.kind === "game") return <>{place.screen.view}</>;
  if (place.kind === "home") return <Home entries={homeEntries()} />;
  if (place.kind === "loading") return <Loading progress={place.progress} />;
  return <place.route.Page link={place.link} choose={(link) => router.choose(link)} quit={() => router.choose({})} />;
}

/**
 * The focus goes to a card or a heading and never to a button, so that Space still means "go on" and Tab leads to what
 * is new. A control that outlives the change keeps it, unless a card now covers the game.
 */
function placeFocus(): void {
  // In a frame, that would take the keys from the page round it.
  if (self !== top && !document.hasFocus()) return;
  const focused = document.activeElement;
  if (document.querySelector("dialog[open]")) return;
  const card = document.querySelector<HTMLElement>(".overlay .card");
  if (card ? card.contains(focused) : focused && focused !== document.body) return;
  const target = card ?? document.querySelector<HTMLElement>("main h1");
  if (!target) return;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  // A card that has yet to appear cannot take it.
  if (card && document.activeElement !== card)
    card.parentElement?.addEventListener("animationend", placeFocus, { once: true });
}

/** Sets the document's title and the focus. It waits for the render to end, since a screen may render after this. */
function useArrival({ place: { value: place }, screen, play }: Router): void {
  const { name, title } = text;
  useLayoutEffect(() => {
    queueMicrotask(() => {
      const heading = place.kind === "game" || place.kind === "page" ? document.querySelector("main h1") : null;
      document.title = heading?.textContent ? title(heading.textContent) : name;
    });
  }, [place, name, title]);
  useLayoutEffect(() => queueMicrotask(placeFocus), [screen, place.kind === "loading" || place, play?.isWaiting.value]);
}

/** A screen reader needs about this long to say a score, and a queue of old ones helps nobody. */
const SCORE_EVERY_MS = 3000;
const NEWS_EVERY_MS = 1000;

/** Gives what writes into a live region, at most once in `everyMs`. Emptying it is silent, so that is never put off. */
function throttled(everyMs: number): (region: Element, words: string, ms: number) => void {
  let sinceMs = everyMs;
  // Not read from the region, where a translator may have changed it.
  let written = "";
  return (region, words, ms) => {
    sinceMs += ms;
    if (words === written || (words && sinceMs < everyMs)) return;
    region.textContent = words;
    written = words;
    if (words) sinceMs = 0;
  };
}

/** Tells a screen reader what the canvas shows. It is always there, since a live region that is new says nothing. */
function Announcer({ play }: { readonly play: Play | undefined }): JSX.Element {
  const router = useRouter();
  const regions = useRef<HTMLDivElement>(null);
  const [writers] = useState(() => [0, NEWS_EVERY_MS, SCORE_EVERY_MS].map(throttled));
  useLayoutEffect(() => {
    const tell = (ms: number): void => {
      const { state = "", news = "", score = 0 } = router.actions.announce?.() ?? {};
      for (const [n, words] of [state, news, score > 0 ? text.announce.score(score) : ""].entries()) {
        writers[n]((regions.current as HTMLElement).children[n], words, ms);
      }
    };
    // Outside a game there are no frames to count, and the next game's first words must not be put off.
    tell(play ? 0 : SCORE_EVERY_MS);
    return play?.onFrame(tell);
  }, [router, play, writers]);
  return (
    <div ref={regions} class="unseen announcer">
      <p aria-live="polite" />
      <p aria-live="polite" />
      <p aria-live="polite" />
    </div>
  );
}

function Notice(): JSX.Element | null {
  const router = useRouter();
  const [notice, remark] = [router.notice.value, router.remark.value];
  if (!(notice ?? remark) || router.screen === "playing") return null;
  const continues = notice ? undefined : remark?.continues;
  return (
    <div class={notice ? "notice" : "notice calm"} role={notice ? "alert" : "status"}>
      <p>{notice ?? remark?.words}</p>
      {continues && (
        <Button kind="tool" icon="play" label={text.unfinished.continue} onPress={() => router.choose(continues)} />
      )}
      <Button kind="tool" icon="close" label={text.menu.dismiss} onPress={() => router.showNotice(undefined)} />
    </div>
  );
}

export function App({ router }: { readonly router: Router }): JSX.Element {
  useArrival(router);
  useLayoutEffect(watchStorage, []);
  useLayoutEffect(watchTranslator, []);
  useLayoutEffect(watchSystemPreferences, []);
  const [contrast, motion] = [wants("highContrast") ? "high" : "usual", wants("reducedMotion") ? "reduced" : "usual"];
  useLayoutEffect(() => void Object.assign(document.documentElement.dataset, { contrast, motion }), [contrast, motion]);
  const { game } = router;
  return (
    <RouterContext.Provider value={router}>
      <Main place={router.place.value} />
      <Announcer play={router.play} />
      {router.isSettingsOpen.value && (
        <SettingsDialog GameSettings={game ? game.route.Settings : homeEntries().play.Settings} />
      )}
      <Notice />
    </RouterContext.Provider>
  );
}
