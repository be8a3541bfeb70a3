// Live games that begin in a replay: practice from any tick, and a race from the first.

import type { JSX } from "preact";
import { HighScore } from "../../engine/replay/play.ts";
import type { Mixer } from "../../player/audio/mixer.ts";
import { amend } from "../amend.ts";
import type { Ending, Link, Session } from "../cabinet.ts";
import { text } from "../language/index.ts";
import { Signal, useSignal } from "../signal.ts";
import { type Reel, returnReel } from "./reel.ts";
import { Tally } from "./screens/tally.tsx";
import { verdictOf } from "./verdict.ts";

const words = text.replays;

/** Adds `more` to a game's own session, raises `played` after each frame of play, and gives the reel back at the end. */
function extend(session: Session, reel: Reel, played: Signal, more: Partial<Session>): Session {
  const [advance, dispose] = [session.advance.bind(session), session.dispose.bind(session)];
  const hooks: Partial<Session> = {
    advance: (ms) => {
      const { tick } = session.game;
      advance(ms);
      if (session.game.tick !== tick) played.raise();
    },
    dispose: () => {
      dispose();
      returnReel(reel);
    },
  };
  return amend(amend(session, hooks), more);
}

export function practise(reel: Reel, link: Link, tick: number, mixer: Mixer): Session {
  reel.playback.seek(tick);
  const session = reel.staging.takeOver(reel.playback, () => words.practice, mixer);
  const played = new Signal();
  return extend(session, reel, played, {
    get brief(): string {
      return words.practiceBrief;
    },
    get back(): Session["back"] {
      return { label: text.menu.back, link: { ...link, from: String(tick) } };
    },
    Scores: (): JSX.Element => {
      useSignal(played);
      return <Tally own={[words.practice, session.game.score]} />;
    },
  });
}

export function race(reel: Reel, link: Link, mixer: Mixer): Session {
  const { playback } = reel;
  playback.seek(playback.ticks);
  const ghost = { score: playback.finalScore, status: playback.game.status, tick: playback.ticks };
  playback.seek(0);
  const [own, ghosts] = [new HighScore(reel.replay), new HighScore(reel.replay)];
  const session: Session = reel.staging.takeOver(
    playback,
    () => words.race,
    mixer,
    () => {
      own.note(session.game);
      ghosts.note(playback.game);
    },
  );
  const { game } = session;
  const played = new Signal();
  return extend(session, reel, played, {
    get brief(): string {
      return words.raceBrief(ghost.score);
    },
    get back(): Session["back"] {
      return { label: text.menu.back, link };
    },
    Scores: (): JSX.Element => {
      useSignal(played);
      return <Tally own={[words.you, own.of(game)]} other={[words.ghost, ghosts.of(playback.game)]} />;
    },
    get ending(): Ending {
      const score = own.of(game);
      const verdict = verdictOf({ score, status: game.status, tick: game.tick }, ghost);
      return {
        title: words.verdicts[verdict],
        Result: () => (
          <div class="race-result">
            <Tally own={[words.you, score]} other={[words.ghost, ghost.score]} />
            {score === ghost.score && verdict !== "tied" && <p class="hint">{words.sooner}</p>}
          </div>
        ),
      };
    },
  });
}
