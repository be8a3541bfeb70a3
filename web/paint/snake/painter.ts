// Snake's painter. It aims the camera, lets a theme draw the board, and adds the overlays.

import type { Direction, Point, SnakeEvent, SnakeGame } from "../../engine/index.ts";
import { nearestFood } from "../../engine/snake/survey.ts";
import type { Lazy } from "../lazy.ts";
import { Painter, type PainterConfig, type Seats } from "../painter.ts";
import type { Surface } from "../surface.ts";
import { BATTLESNAKE_ART, FLAT_ART, hasTwist, OVERVIEW_ART, TWIST_ART } from "./art.ts";
import type { Hazards } from "./battlesnake.ts";
import { Camera, isHuge, showsWholeBoard, type View } from "./camera.ts";
import { isSame } from "./directions.ts";
import type { Frame, SnakeWords, Theme, ThemeRenderer } from "./frame.ts";
import { standardTheme } from "./garden/theme.ts";
import type { GhostSnake } from "./ghost.ts";
import { GridCache } from "./grid.ts";
import { FIRST_LOOKS, type Looks } from "./looks/looks.ts";
import { glidingHead, MoveTracker, tailOf } from "./moves.ts";
import { PopUps, paintHeading, paintPath } from "./overlays.ts";
import type { Overview } from "./overview.ts";
import { colourOfSnake, type Skin, skinOf } from "./skins.ts";
import { FLAT_BACKDROP, type ThemeName } from "./themes.ts";
import { ANTICLOCKWISE, CLOCKWISE, fitsBetterTurned, type ShownGame, type TurnedGame, turn } from "./turned.ts";
import type { Twists } from "./twists/layer.ts";

export interface SnakePainterConfig extends PainterConfig<SnakeWords> {
  /** The default is `standard`. High contrast takes the place of any theme. */
  theme?(): ThemeName;
  /** What the viewer has chosen. The default is `FIRST_LOOKS`. */
  looks?(): Looks;
  /**
   * The viewer's snake: the camera follows it, the board shakes when it dies, and the walls fade while it can pass
   * them. The default is 0.
   */
  readonly ownSnake?: number;
  /** The index of each snake's skin. The default is `colourOfSnake`. */
  readonly colours?: readonly number[];
  /** Round the board, in CSS pixels. */
  readonly margin?: number;
  /** Keeps a picture from being turned to fit its surface. */
  readonly neverTurns?: boolean;
  /** A turn that was pressed and is not yet taken. It shows at once. */
  queuedTurn?(snake: number): Direction | undefined;
  /** Paints the snakes' names: see `nameTags`. */
  tags?(surface: Surface, frame: Frame): void;
  /** The cells that the first snake plans to enter. */
  path?(): readonly Point[] | undefined;
  /** Whether nobody steers, so that the aids to steering are left out. */
  watched?(): boolean;
  /** Whether the head is too quick for the camera to follow. */
  holdCamera?(): boolean;
  /** It shows while its game is at the same tick. */
  readonly ghost?: GhostSnake;
}

/** A painter on a canvas fetches what it needs. Any other use must wait for this first. */
export async function loadArt(): Promise<void> {
  await Promise.all([FLAT_ART.load(), OVERVIEW_ART.load(), TWIST_ART.load(), BATTLESNAKE_ART.load()]);
}

/** One picture of a game, for a poster: see `loadArt`. It shows the theme that is named even in high contrast. */
export function paintStill(surface: Surface, game: SnakeGame, theme: ThemeName, words: SnakeWords): void {
  const preferences = { reducedMotion: true, highContrast: false };
  const painter = new SnakePainter(game, { words, preferences, theme: () => theme, margin: 0, neverTurns: true });
  painter.render(surface, 1, 0);
  painter.dispose();
}

// In CSS pixels.
const MARGIN = 6;
/** Below this a huge board is painted as pixels, since the window holds too many cells to draw each. */
const LEAST_DRAWN_CELL = 16;
/** Any board is painted as pixels while more cells than this show, as they may in a very large window. */
const MOST_DRAWN_CELLS = 21_000;

export class SnakePainter extends Painter<SnakeEvent, SnakePainterConfig> {
  readonly camera: Camera;
  /** About the cell size at which all of a square board shows, in CSS pixels. */
  fittingCell = 0;
  readonly #game: SnakeGame;
  #turned: TurnedGame | undefined;
  #moves: MoveTracker;
  #cache: GridCache;
  #popUps = new PopUps();
  #density = 1;
  #seats: Seats;
  #overview: Overview | undefined;
  #twists: Twists | undefined;
  #hazards: Hazards | undefined;
  #themed: { readonly theme: Theme; readonly renderer: ThemeRenderer } | undefined;
  // These two are the last frame's.
  #view: View | undefined;
  #visibleSnakes: readonly number[];
  readonly #skinOf = (snake: number): Skin =>
    skinOf(this.config.colours?.[snake] ?? colourOfSnake(snake, this.looks.colour));
  /** Where a point of the game is on the board as it shows. */
  readonly #place = <At extends Point>(at: At): At => this.#turned?.place(at) ?? at;
  readonly #isLit = (at: Point): boolean => this.#twists?.darkness?.isLit(at) ?? true;

  constructor(game: SnakeGame, config: SnakePainterConfig, seats: Seats = { first: 0, count: 1 }) {
    super(config);
    this.#seats = seats;
    this.camera = new Camera(game);
    this.#game = game;
    this.#moves = new MoveTracker(game);
    this.#cache = new GridCache(game, config.ownSnake);
    this.#visibleSnakes = [this.#cache.ownSnake];
  }

  protected override get needs(): Lazy<unknown>[] {
    const game = this.#game;
    const isPartial = isHuge(game) || (this.#view !== undefined && !showsWholeBoard(this.#view, this.#shown));
    return [
      !this.#theme && FLAT_ART,
      isPartial && OVERVIEW_ART,
      hasTwist(game) && TWIST_ART,
      game.options.hazards && BATTLESNAKE_ART,
    ].filter((art) => !!art);
  }

  /** Undefined until it has loaded. */
  get #theme(): Theme | undefined {
    const name = this.config.theme?.() ?? "standard";
    if (this.config.preferences.highContrast) return FLAT_ART.value?.HIGH_CONTRAST;
    return name === "standard" ? standardTheme(this.looks) : FLAT_ART.value?.FLAT_THEMES[name];
  }

  get looks(): Looks {
    return this.config.looks?.() ?? FIRST_LOOKS;
  }

  get backdrop(): string {
    return this.#theme?.backdrop ?? FLAT_BACKDROP;
  }

  get #shown(): ShownGame {
    return this.#turned ?? this.#game;
  }

  /** The game's direction for one on the screen. */
  directionOf(onScreen: Direction): Direction {
    return this.#turned ? ANTICLOCKWISE[onScreen] : onScreen;
  }

  /** How far across the shown board a cell is, from 0 to 1. */
  across(at: Point): number {
    return (this.#place(at).x + 0.5) / this.#shown.width;
  }

  /** A cell's middle and size on the canvas in the last frame, in CSS pixels. */
  placeOf(at: Point): (Point & { readonly cell: number }) | undefined {
    const [view, density] = [this.#view, this.#density];
    if (!view) return undefined;
    const { x, y } = this.#place(at);
    const cell = view.cell / density;
    return { x: view.x / density + (x + 0.5) * cell, y: view.y / density + (y + 0.5) * cell, cell };
  }

  /** Makes another snake the viewer's. */
  follow(snake: number): void {
    this.#cache.ownSnake = snake;
    this.#seats = { first: snake, count: 1 };
  }

  beforeTick(): void {
    this.#moves.beforeTick(this.#visibleSnakes);
    this.config.ghost?.update();
  }

  afterTick(played: readonly SnakeEvent[]): void {
    this.#turned?.refresh();
    const events = played.map(this.#place);
    const [game, view, moves, cache] = [this.#shown, this.#view, this.#moves, this.#cache];
    const { preferences } = this.config;
    moves.afterTick();
    if (view) {
      const tickInfo = { game, view, moves, cache, preferences, events, looks: this.looks, skinOf: this.#skinOf };
      this.#themed?.renderer.react(tickInfo);
      this.#twists?.react(tickInfo);
    }
    this.#popUps.react(events.filter(this.#isLit), moves);
  }

  jump(): void {
    this.#moves = new MoveTracker(this.#shown);
    this.#cache = new GridCache(this.#shown, this.#cache.ownSnake);
    this.#popUps = new PopUps();
    this.#themed = this.#twists = this.#hazards = undefined;
  }

  render(surface: Surface, progress: number, ms: number): void {
    const { context, density } = surface;
    const theme = this.#theme;
    if (!theme || !this.isReady) return;
    this.#turnToFit(surface);
    this.#turned?.refresh();
    const [game, config] = [this.#shown, this.config];
    const { ownSnake } = this.#cache;
    const own = game.snakes[ownSnake];
    const head = glidingHead(own, this.#moves.of(ownSnake), progress);
    const focus = config.holdCamera?.() ? undefined : { x: head.x + 0.5, y: head.y + 0.5 };
    const view = this.camera.view(surface, focus, ms, theme.border, (config.margin ?? MARGIN) * density);
    const whole = showsWholeBoard(view, game);
    const cellsInView = (view.right - view.left) * (view.bottom - view.top);
    const afar = cellsInView > MOST_DRAWN_CELLS || (isHuge(game) && view.cell < LEAST_DRAWN_CELL * density);
    const aids = afar || !whole ? OVERVIEW_ART.value : undefined;
    if (aids) this.#overview ??= new aids.Overview(this.#game);
    if (TWIST_ART.value && hasTwist(this.#game))
      this.#twists ??= new TWIST_ART.value.Twists(this.#game, this.#place, config.preferences);
    if (BATTLESNAKE_ART.value && game.options.hazards)
      this.#hazards ??= new BATTLESNAKE_ART.value.Hazards(game.options.hazards.map(this.#place));
    const [overview, twists, hazards] = [this.#overview, this.#twists, this.#hazards];
    const unturned = this.#game.snakes[ownSnake];
    overview?.update([unturned.head, tailOf(unturned)], view.cell < density);
    this.fittingCell = Math.min(surface.width, surface.height) / density / game.width;
    this.#view = view;
    this.#density = density;
    this.#visibleSnakes = afar ? [ownSnake] : this.#cache.snakesIn(view);
    const frame: Frame = {
      game,
      view,
      progress,
      ms,
      moves: this.#moves,
      cache: this.#cache,
      visibleSnakes: this.#visibleSnakes,
      skinOf: this.#skinOf,
      twists,
      hazards,
      looks: this.looks,
      words: config.words,
      preferences: config.preferences,
      queuedTurn: (snake) => {
        const queued = config.queuedTurn?.(snake);
        return queued && this.#turned ? CLOCKWISE[queued] : queued;
      },
    };

    twists?.update(frame, this.#seats, afar);
    context.clearRect(0, 0, surface.width, surface.height);
    context.save();
    if (afar) {
      // The theme's effects would pile up unseen.
      this.#themed = undefined;
      if (overview) aids?.paintFromAfar(surface, frame, overview, theme, config.watched?.() ?? false);
    } else {
      if (this.#themed?.theme !== theme) this.#themed = { theme, renderer: theme.createRenderer(config.preferences) };
      this.#themed.renderer.paint(surface, frame);
    }
    context.restore();
    twists?.paintOver(surface, frame);
    hazards?.paintOver(surface, frame, afar, theme === standardTheme(this.looks));
    if (afar && focus) aids?.paintHeadRing(surface, view, head);

    const path = config.path?.();
    if (path) paintPath(surface, view, path.map(this.#place));
    const lit = twists?.darkness
      ? frame.visibleSnakes.filter((snake) => this.#isLit(game.snakes[snake].head))
      : undefined;
    this.#paintLabels(surface, lit ? { ...frame, visibleSnakes: lit } : frame);
    const steered = !config.watched?.() && game.status === "running" && own.alive;
    if (steered && aids) {
      const food = nearestFood(this.#game, unturned.head);
      const goal = food ? this.#place(food) : twists?.nearestCrate(own.head);
      if (goal) aids.paintFoodPointer(surface, frame, head, goal, theme.afar);
    }
    const mapped = twists?.darkness?.hides ? undefined : overview;
    if (!whole) aids?.paintMinimap(surface, frame, mapped, theme.afar, this.#turned !== undefined);
    config.ghost?.update();
    if (config.ghost?.game.tick === game.tick) config.ghost.paint(surface, view, progress, this.#place);
  }

  override dispose(): void {
    super.dispose();
    this.#overview?.dispose();
    this.#overview = undefined;
  }

  #turnToFit(surface: Surface): void {
    const game = this.#game;
    const isUnderWay = this.isSteered && game.tick > 0 && this.#view !== undefined;
    if (isUnderWay || this.config.neverTurns || isHuge(game)) return;
    const turns = fitsBetterTurned(game, surface);
    if (turns === (this.#turned !== undefined)) return;
    this.#turned = turns ? turn(game) : undefined;
    this.camera.show(this.#shown);
    this.jump();
  }

  #paintLabels(surface: Surface, frame: Frame): void {
    const { game, view } = frame;
    for (const index of frame.visibleSnakes) {
      const [snake, colour] = [game.snakes[index], this.#skinOf(index).back];
      const isCoiled = game.tick === 0 && snake.length > 1 && isSame(tailOf(snake), snake.head);
      if (isCoiled) paintHeading(surface, view, snake, colour);
    }
    this.#themed?.renderer.paintLabels?.(surface, frame);
    this.config.tags?.(surface, frame);
    this.#popUps.paint(surface, frame);
  }
}
