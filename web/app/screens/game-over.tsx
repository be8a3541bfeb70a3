// The card at the end of a game, and what its keys do.

import type { ComponentChildren, JSX } from "preact";
import { OuroError } from "../../engine/index.ts";
import type { Player } from "../../engine/replay/players.ts";
import { actionOn, type KeyAction, steeringOf } from "../../player/input/controls.ts";
import { gameActionOf } from "../../player/input/keyboard.ts";
import { explain } from "../failures.ts";
import { bindings } from "../input/bindings.ts";
import { text } from "../language/index.ts";
import type { Play } from "../play.ts";
import { type Router, useRouter } from "../router.ts";
import { Button } from "./controls.tsx";
import { Icon, type IconName, Numeral } from "./icons.tsx";

/** Something more to do with the replay of a game that has ended. */
interface GameOverAction {
  readonly label: string;
  readonly icon: IconName;
  readonly letter: string;
  run(): void;
}

function gameOverActions(router: Router, play: Play, players?: readonly Player[]): GameOverAction[] {
  if (play.people.value === 0) return [];
  const withReplay = async (load: () => Promise<(replay: string) => void>): Promise<void> => {
    play.cancelRestart();
    try {
      const act = await load();
      if (router.play === play) act(play.game.replay());
    } catch (error) {
      router.showNotice(error instanceof OuroError ? text.failure.noReplay(error.message) : explain(error));
    }
  };
  const loadWatch = async (): Promise<(replay: string) => void> => {
    const { replayLink } = await import("../replays/link.ts");
    return (replay) => router.openInFront({ ...replayLink(replay, players, play.seat), from: "end" });
  };
  const loadShare = async (): Promise<(replay: string) => void> => {
    const { showShare } = await import("../replays/share.tsx");
    return (replay) => showShare(replay, players);
  };
  return [
    { label: text.replays.watchEnd, icon: "rewind", letter: "V", run: () => void withReplay(loadWatch) },
    { label: text.replays.share.title, icon: "share", letter: "C", run: () => void withReplay(loadShare) },
  ];
}

/** A key that restarts or steers does nothing else. */
function isFree({ player }: Play, code: string): boolean {
  const { keys } = bindings.value;
  return actionOn(keys, code) !== "restart" && !steeringOf(keys, code, player.people);
}

/** Y and N give way to all of the game's keys, and the other letters also to a late pause. */
export function gameOverKey(
  router: Router,
  play: Play,
  code: string,
  players?: readonly Player[],
): KeyAction | undefined {
  const { keys } = bindings.value;
  if (play.player.phase !== "over" || !isFree(play, code)) return undefined;
  const action = gameOverActions(router, play, players).find(({ letter }) => code === `Key${letter}`);
  if (action) return play.hasJustEnded && actionOn(keys, code) === "pause" ? undefined : action;
  const run = { KeyY: router.actions.confirm, KeyN: router.actions.leave }[code];
  return run && !gameActionOf(play.player, keys, code) ? { run } : undefined;
}

export function Score({ value }: { readonly value: number }): JSX.Element {
  return (
    <p class="card-score">
      <span class="card-score-label">{text.play.score} </span>
      <Numeral value={value} />
    </p>
  );
}

/** Without `best`, only the score shows. */
export function ScoreAndBest({ score, best }: { readonly score: number; readonly best?: number }): JSX.Element {
  return (
    <>
      <Score value={score} />
      {best !== undefined && Math.max(score, best) > 0 && (
        <p class={score > best ? "badge bright" : "badge"}>
          <Icon name="crown" />
          {score > best ? text.play.newBest : text.home.best(best)}
        </p>
      )}
    </>
  );
}

interface GameOverProps {
  readonly play: Play;
  /** Who played, for the replay. */
  readonly players?: readonly Player[];
  readonly title?: string;
  /** Why the game ended, as a sentence. */
  readonly outcome: string;
  /** The labels of the two buttons, which confirm and leave. */
  readonly next?: string;
  readonly back?: string;
  /** The result. */
  readonly children: ComponentChildren;
}

export function GameOver({ play, players, title, outcome, next, back, children }: GameOverProps): JSX.Element {
  const router = useRouter();
  // Only Yes and No answer a question. Beside any other way out, the buttons speak for themselves.
  const asks = !next && !back;
  return (
    <div class="overlay dimmed late">
      <section class="card" aria-labelledby="card-title">
        <div role="alert">
          <h2 id="card-title">{title ?? (play.game.status === "won" ? text.play.won : text.play.gameOver)}</h2>
          <p class="hint">{outcome}</p>
          {children}
        </div>
        {asks && <h3>{text.play.playAgain}</h3>}
        <div class="card-buttons">
          <Button
            kind="primary"
            label={next ?? (asks ? text.play.yes : text.play.again)}
            shortcut={text.keys.space}
            onPress={() => router.actions.confirm?.()}
          />
          <Button
            label={back ?? (asks ? text.play.no : text.menu.quit)}
            shortcut={text.keys.escape}
            onPress={() => router.actions.leave?.()}
          />
        </div>
        <div class="more-actions">
          {gameOverActions(router, play, players).map(({ label, icon, letter, run }) => (
            <Button
              key={letter}
              kind="quiet"
              icon={icon}
              label={label}
              shortcut={isFree(play, `Key${letter}`) ? letter : undefined}
              onPress={run}
            />
          ))}
        </div>
      </section>
    </div>
  );
}
