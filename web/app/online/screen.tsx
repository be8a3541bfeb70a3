// A room on screen: its lobby, and one round after another. Each round gets a player of its own.

import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { createSnake, OuroError, type SnakeGame } from "../../engine/index.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { Guest, Round } from "../../engine/online/guest.ts";
import { roomNameOf } from "../../engine/online/names.ts";
import { FIRST_RULES, optionsOf, type Rules } from "../../engine/online/rules.ts";
import { nameTags } from "../../paint/snake/tags.ts";
import { MENU_SOUNDS } from "../../player/audio/menu-sounds.ts";
import { RoomDriver } from "../../player/snake/room.ts";
import { text } from "../language/index.ts";
import type { PlayHost } from "../play.ts";
import type { GameRoute, Visit } from "../route.ts";
import { useActions, useRouter } from "../router.ts";
import { gameOverKey } from "../screens/game-over.tsx";
import { Stage } from "../screens/stage.tsx";
import { mountSnake, type SnakePlay } from "../snake/stage.tsx";
import { RoomConnection } from "./connection.ts";
import { Lobby } from "./lobby.tsx";
import { coloursOf, playersOf } from "./names.ts";
import { NewsLines } from "./news.tsx";
import { Trouble } from "./page.tsx";
import { Gauges, InRound, newsOf, outcomeOf, RoomTitle, RoundResult, steererOf } from "./round.tsx";

const PREVIEW_SEED = 1;
/** For so many ticks each snake wears a tag, and one's own for twice as many. */
const NAMED_TICKS = 8;
const LONGEST_TAG = 10;
/** A tab that gets no frames still has to see its round end. */
const SETTLE_AFTER_MS = 600;

/** The board behind the lobby: the next round's, but for its seed. */
function createPreview(rules: Rules, snakes: number): SnakeGame {
  try {
    return createSnake({ ...optionsOf(rules, snakes), seed: PREVIEW_SEED });
  } catch (error) {
    // A level may have no room for so many. The server says so when the round is to start.
    if (error instanceof OuroError) return createSnake({ ...optionsOf(FIRST_RULES, snakes), seed: PREVIEW_SEED });
    throw error;
  }
}

function tagOf(guest: Guest, round: Round, snake: number): string | undefined {
  const {
    own,
    prediction: { game },
  } = round;
  if (snake === own) return game.tick <= 2 * NAMED_TICKS ? text.rivals.you : undefined;
  if (game.tick > NAMED_TICKS) return undefined;
  // Eight whole names would hide the board on a phone.
  const letters = [...steererOf(guest, round, snake)];
  return letters.length > LONGEST_TAG ? `${letters.slice(0, LONGEST_TAG - 1).join("")}…` : letters.join("");
}

/** Keeps a player mounted for whatever the room shows. */
class RoomPlayers {
  /** The seconds until the round starts, or 0. */
  readonly countdown = signal(0);
  readonly #play: Signal<SnakePlay | undefined> = signal();
  readonly #visit: Visit;
  readonly #room: RoomConnection;
  /** The round, or the preview's rules and colours. */
  #shown: readonly unknown[] = [];
  #mounted: AbortController | undefined;
  #driver: RoomDriver | undefined;
  #settling: ReturnType<typeof setTimeout> | undefined;

  constructor(visit: Visit, room: RoomConnection) {
    this.#visit = visit;
    this.#room = room;
    const unsubscribe = room.changes.subscribe(() => this.#follow());
    visit.signal.addEventListener("abort", () => {
      unsubscribe();
      clearTimeout(this.#settling);
      this.#mounted?.abort();
    });
  }

  get play(): SnakePlay {
    return this.#play.value as SnakePlay;
  }

  #follow(): void {
    const { round, guest } = this.#room;
    const { members = [], bots = [] } = guest.room ?? {};
    const colours = coloursOf([...members.filter(({ playing }) => playing), ...bots]);
    const snakes = Math.max(LIMITS.room.leastSnakes, colours.length);
    const shown = round ? [round] : [guest.rules, colours.join()];
    if (shown.some((part, at) => part !== this.#shown[at])) {
      this.#shown = shown;
      this.#mounted?.abort();
      this.#mounted = new AbortController();
      const host = { ...this.#visit, signal: this.#mounted.signal };
      this.#play.value = round
        ? this.#mountRound(host, round)
        : this.#mountPreview(host, createPreview(guest.rules, snakes), colours);
    }
    clearTimeout(this.#settling);
    if (!round || this.play.player.phase !== "playing") return;
    if (round.prediction.confirmed.status !== "running")
      this.#settling = setTimeout(() => this.#settle(), SETTLE_AFTER_MS);
    // One's own round calls one back from a replay.
    if (round.own !== undefined) this.#visit.comeBack();
  }

  #settle(): void {
    this.#driver?.skipToEnd();
    this.play.player.runFrameNow();
  }

  #mountPreview(host: PlayHost, game: SnakeGame, colours: readonly number[]): SnakePlay {
    const driver = {
      game,
      people: 0,
      isOver: false,
      advance: () => 1,
      command: () => false,
      dispose: () => game.dispose(),
    };
    return mountSnake({ ...host, input: undefined }, { driver, look: { colours } });
  }

  #mountRound(host: PlayHost, round: Round): SnakePlay {
    const { guest } = this.#room;
    const { own } = round;
    this.#driver = new RoomDriver(guest, round);
    this.countdown.value = 0;
    const play = mountSnake(host, {
      driver: this.#driver,
      phase: "playing",
      seats: { first: own ?? 0, count: own === undefined ? 0 : 1 },
      look: {
        ownSnake: own,
        colours: coloursOf(round.entrants),
        tags: nameTags((snake) => tagOf(guest, round, snake)),
      },
    });
    let { tick } = play.game;
    play.onFrame(() => {
      if (tick === 0 && play.game.tick === 1) play.player.sounds?.started();
      tick = play.game.tick;
      const seconds = Math.ceil((guest.countdownMs ?? 0) / 1000);
      if (seconds > 0 && seconds !== this.countdown.value) host.mixer.play(MENU_SOUNDS.select);
      this.countdown.value = seconds;
    });
    return play;
  }
}

function RoomScreen({ room, players }: { readonly room: RoomConnection; readonly players: RoomPlayers }): JSX.Element {
  const router = useRouter();
  const { play } = players;
  const { round, guest, state } = room;
  const phase = play.phase.value;
  const title = text.online.room(room.name);
  // The game does not wait for someone in the settings or at a replay, so a bot takes over.
  const isCovered = router.isSettingsOpen.value && phase === "playing";
  useEffect(() => {
    room.setElsewhere(isCovered);
    return () => room.setElsewhere(true);
  }, [room, isCovered]);
  // The clock runs on the server, so there is no pause and no restart.
  useActions({
    confirm() {
      if (play.player.phase === "playing") return;
      router.mixer.play(MENU_SOUNDS.select);
      room.setReady(true);
      room.showLobby();
    },
    key: (code) => gameOverKey(router, play, code, round && playersOf(round.entrants)),
    announce() {
      if (!round) return { state: text.announce.ready(title) };
      return play.player.phase === "over"
        ? { state: outcomeOf(round) }
        : { state: text.announce.playing, news: newsOf(round) };
    },
  });

  const overlay = (): JSX.Element => {
    if (state !== "open" || !guest.room) return <Trouble room={room} leave={() => router.actions.leave?.()} />;
    if (!round) return <Lobby room={room} />;
    if (phase === "over") return <RoundResult room={room} round={round} play={play} />;
    return <InRound room={room} round={round} play={play} countdown={players.countdown.value} />;
  };
  return (
    <Stage
      play={play}
      title={title}
      label={text.snake.board}
      scores={<RoomTitle room={room} />}
      panel={round && <Gauges room={room} round={round} play={play} />}
      hasPad={phase === "playing"}
      onLeave={() => room.giveUpSeat()}
    >
      {overlay()}
      {round && <NewsLines feed={room.news} overBoard />}
    </Stage>
  );
}

export const room: GameRoute = {
  open(visit) {
    const name = roomNameOf(visit.link.room);
    if (!name) throw new OuroError(text.online.badRoomName(LIMITS.room.nameLength));
    const connection = new RoomConnection(name, visit.signal);
    const players = new RoomPlayers(visit, connection);
    return {
      view: <RoomScreen room={connection} players={players} />,
      // Wins are kept for whoever leaves, so only one's part in the round is at stake.
      atStake: () => {
        const { own, prediction } = connection.round ?? {};
        const isSteering =
          own !== undefined && prediction?.confirmed.status === "running" && prediction.confirmed.snakes[own].alive;
        return isSteering ? text.online.askLeave : null;
      },
      get play() {
        return players.play;
      },
    };
  },
};
