import { kindOf } from "../../core/grid";
import { Cell, FoodKind, Strength } from "../../layout";
import { foodAt, SnakeGame } from "../state";

/** What a bot remembers between ticks. All of it is checked against the board before use, so the game may jump. */
@unmanaged
export class Mind {
  /** The next moves of a planned route, two bits each under a leading 1; at most 1 when there are none. */
  route: u64;
  /** The cell from which the route goes on. */
  routeFrom: usize;
  /** The cell of the food that it is after, or 0. */
  goal: usize;
  goalX: u16;
  goalY: u16;
  /** Ticks until it looks for food again. */
  rest: u8;
  /** Moves on the way to this goal that led away from it. */
  detours: u8;
  /** How many searches for this goal have fallen short. Each is twice as wide as the last. */
  effort: u8;
  /** Ticks since a goal was last eaten, by anyone. It counts round and round. */
  hunger: u8;
  strength: u8;

  @inline forgetGoal(): void {
    this.goal = 0;
    this.route = 0;
    this.detours = 0;
    this.effort = 0;
    this.hunger = 0;
  }

  /** A distant food is looked at in every fourth tick, which is as quick as a person would be. */
  @inline checksGoal(game: SnakeGame, index: i32): bool {
    return ((<i32>game.tick + index) & 3) === 0;
  }

  @inline is(strength: Strength): bool {
    return <Strength>this.strength === strength;
  }
}

/** Whether a head could lie here. */
export function isFloor(cell: usize): bool {
  return (((1 << Cell.empty) | (1 << Cell.food)) & (1 << kindOf(cell))) !== 0;
}

export function holds(cell: usize, kind: FoodKind): bool {
  return kindOf(cell) === Cell.food && foodAt(cell) === kind;
}

export function isTasty(cell: usize): bool {
  return kindOf(cell) === Cell.food && foodAt(cell) !== FoodKind.poison;
}
