import type { JSX } from "preact";
import type { Game } from "../../engine/index.ts";
import type { Surface } from "../../paint/surface.ts";
import type { Mixer } from "../../player/audio/mixer.ts";
import type { Music } from "../../player/audio/tune.ts";
import type { Link, Session } from "../cabinet.ts";
import { text } from "../language/index.ts";
import { followLink } from "../link.ts";
import { useSignal } from "../signal.ts";
import { captionOf, caveatOf } from "./caption.ts";
import type { Screening } from "./games.ts";
import { type Reel, returnReel } from "./reel.ts";
import { Deck, type Ways } from "./screens/deck.tsx";
import { showShare } from "./screens/share.tsx";
import { Tally } from "./screens/tally.tsx";
import { Transport } from "./transport.ts";

const SKIP_MS = 5000;
const LAST_SECONDS_MS = 5000;

/** Shows a replay. */
export class Viewer implements Session {
  readonly game: Game;
  readonly hints = { keys: "", touch: "" };
  readonly outcome = "";
  readonly recordKey = undefined;
  readonly playsItself = true;
  readonly ownsTime = true;
  readonly zoom: Session["zoom"];
  readonly commands: Session["commands"];
  readonly #isFromRecords: boolean;
  readonly #reel: Reel;
  readonly #screening: Screening;
  readonly #transport: Transport;
  readonly #ways: Ways;

  /** `link` names the replay, and where to go `back` to. `from` is a tick, or the last seconds. */
  constructor(reel: Reel, link: Link, from: number | "end", mixer: Mixer) {
    const { playback, staging, replay } = reel;
    this.#reel = reel;
    this.game = playback.game;
    this.#isFromRecords = link.back === "records";
    this.#screening = staging.screen(playback, mixer);
    this.zoom = this.#screening.zoom;
    const transport = new Transport(playback, this.#screening);
    this.#transport = transport;
    if (from === "end") transport.seekTime(playback.durationMs - LAST_SECONDS_MS);
    else transport.seek(from);
    this.#ways = {
      playOn: () => {
        transport.seekPlayable();
        followLink({ ...link, as: "practice", from: String(transport.tick) });
      },
      race: () => followLink({ ...link, as: "race" }),
      share: () => {
        transport.setPlaying(false);
        showShare(replay.text);
      },
    };
    const toggle = (): void => transport.setPlaying(!transport.playing);
    this.commands = {
      Space: toggle,
      KeyP: toggle,
      ArrowLeft: () => transport.skip(-SKIP_MS),
      ArrowRight: () => transport.skip(SKIP_MS),
      ArrowUp: () => transport.shiftSpeed(1),
      ArrowDown: () => transport.shiftSpeed(-1),
      Comma: () => transport.stepBack(),
      Period: () => transport.stepOn(),
      Home: () => transport.seek(0),
      End: () => transport.seek(playback.ticks),
      KeyT: this.#ways.playOn,
      KeyG: this.#ways.race,
      KeyC: this.#ways.share,
    };
    transport.changed.listen(() => transport.playing && mixer.playMusic(this.tune));
  }

  get title(): string {
    return text.replays.title;
  }

  get label(): string {
    return this.#screening.label;
  }

  get back(): Session["back"] {
    return this.#isFromRecords ? { label: text.records.title, link: { page: "records" } } : undefined;
  }

  get backdrop(): string {
    return this.#screening.backdrop;
  }

  get tune(): Music {
    return this.#screening.tune;
  }

  readonly Scores = (): JSX.Element => {
    useSignal(this.#transport.changed);
    return (
      <Tally own={[text.play.score, this.game.score]} other={[text.replays.final, this.#reel.playback.finalScore]} />
    );
  };

  readonly Panel = (): JSX.Element => {
    const { Status } = this.#screening;
    const { replay } = this.#reel;
    return (
      <>
        {Status && <Status />}
        <Deck transport={this.#transport} ways={this.#ways} caption={captionOf(replay)} caveat={caveatOf(replay)} />
      </>
    );
  };

  start(): void {}

  pause(): void {
    this.#transport.setPlaying(false);
  }

  advance(ms: number): void {
    this.#transport.advance(ms);
  }

  paint(surface: Surface, ms: number): void {
    this.#transport.paint(surface, ms);
  }

  dispose(): void {
    this.#screening.dispose?.();
    returnReel(this.#reel);
  }
}
