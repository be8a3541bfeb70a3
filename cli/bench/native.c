// The benchmark's native baseline: a `Player` of web/bench/workloads/snake.ts, which answers each line on its standard
// input with one line of numbers. web/bench/baselines/javascript.ts has the same tick in JavaScript.
#define _POSIX_C_SOURCE 200809L
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define NOINLINE __attribute__((noinline))

enum { UP, RIGHT, DOWN, LEFT };
enum { EMPTY = 0, BODY = 2, FOOD = 3 };
enum { NEAR_ROWS = 2, LEAST_GUESSES = 8, WORTH_GUESSING = 512 };
enum { STREAM = 1 << 16, STRETCH = 4 * STREAM };

typedef struct {
  uint32_t first, length, head, heading, random[4];
  uint64_t tick;
} State;

// The body follows, tail first, and then the grid.
typedef struct {
  State state;
  uint32_t body[];
} Snapshot;

static State game;
static Snapshot *saved;
static uint8_t *grid, *lap;
static uint32_t *ring, mask, side, stride, area, grid_bytes;
static int32_t steps[4];

static uint32_t at(uint32_t x, uint32_t y) { return (y + 1) * stride + x + 1; }

static uint32_t scramble(uint32_t value) {
  value = (value ^ value >> 16) * 0x85ebca6b;
  value = (value ^ value >> 13) * 0xc2b2ae35;
  return value ^ value >> 16;
}

static uint32_t below(uint32_t limit) {
  uint32_t *words = game.random, bits = UINT32_MAX >> __builtin_clz((limit - 1) | 1);
  for (;;) {
    uint32_t b = words[1], c = words[2] ^ words[0], d = words[3] ^ b, fives = b * 5;
    words[0] ^= d;
    words[1] = b ^ c;
    words[2] = c ^ b << 9;
    words[3] = d << 11 | d >> 21;
    uint32_t value = (fives << 7 | fives >> 25) * 9 & bits;
    if (value < limit) return value;
  }
}

// Reads a stretch's four quarters side by side, as the core does. Body and food share the bit that it tests.
static int is_full(const uint8_t *stretch) {
  for (const uint8_t *part = stretch; part < stretch + STREAM; part += 1024) {
    uint8_t all = BODY;
    for (int i = 0; i < 1024; i++) all &= part[i] & part[i + STREAM] & part[i + 2 * STREAM] & part[i + 3 * STREAM];
    if (!all) return 0;
  }
  return 1;
}

// The C library's memchr is vectorised.
static uint8_t *nth_free(uint32_t index, uint32_t from, uint32_t to) {
  for (; from < to; from += STRETCH) {
    if (to - from >= 2 * STRETCH && is_full(grid + from)) continue;
    uint8_t *end = grid + (to - from < STRETCH ? to : from + STRETCH);
    for (uint8_t *cell = grid + from; (cell = memchr(cell, EMPTY, end - cell)); cell++)
      if (index-- == 0) return cell;
  }
  return NULL;
}

static uint32_t draw_free_cell(uint32_t free_cells) {
  uint32_t further = free_cells < WORTH_GUESSING ? 0 : area >> 13;
  for (uint32_t guesses = LEAST_GUESSES + further; guesses > 0; guesses--) {
    uint32_t x = below(side), cell = at(x, below(side));
    if (grid[cell] == EMPTY) return cell;
  }
  // The core's short cut: if the rows round the tail hold every free cell, the rest need not be read.
  uint32_t index = below(free_cells), tail = ring[game.first], reach = NEAR_ROWS * stride;
  uint32_t from = tail > reach ? tail - reach : 0, to = tail + reach < grid_bytes ? tail + reach : grid_bytes;
  return (nth_free(free_cells - 1, from, to) ? nth_free(index, from, to) : nth_free(index, 0, grid_bytes)) - grid;
}

// Plays from moves[from] for as long as the cell ahead is empty, and returns where it stopped.
static NOINLINE size_t cruise(const uint8_t *moves, size_t from, size_t count) {
  uint8_t *cells = grid;
  uint32_t *slots = ring, wrap = mask, first = game.first, next = first + game.length;
  uint32_t head = game.head, heading = game.heading, offset = steps[heading];
  size_t i = from;
  for (; i < count; i++) {
    if (moves[i] != heading && moves[i] != (heading ^ 2)) heading = moves[i], offset = steps[heading];
    uint32_t target = head + offset;
    if (cells[target] != EMPTY) break;
    cells[slots[first++ & wrap]] = EMPTY;
    cells[target] = BODY;
    slots[next++ & wrap] = head = target;
  }
  game.first = first & wrap;
  game.head = head;
  game.heading = heading;
  game.tick += i - from;
  return i;
}

static NOINLINE int meet(uint32_t target) {
  uint32_t free_cells = area - game.length;
  int eats = grid[target] == FOOD;
  if (free_cells == 0 || !(eats || target == ring[game.first])) return 0;
  grid[target] = BODY;
  ring[(game.first + game.length) & mask] = game.head = target;
  game.tick++;
  if (eats) game.length++;
  else game.first = (game.first + 1) & mask;
  if (eats && free_cells > 1) grid[draw_free_cell(free_cells - 1)] = FOOD;
  return 1;
}

// Any one tick. 0 if it cannot be played: the board is full, or the snake would die.
static NOINLINE int step(uint32_t move) {
  if (move != (game.heading ^ 2)) game.heading = move;
  uint8_t *cells = grid;
  uint32_t first = game.first, target = game.head + steps[game.heading];
  if (cells[target] != EMPTY) return meet(target);
  cells[ring[first]] = EMPTY;
  cells[target] = BODY;
  ring[(first + game.length) & mask] = game.head = target;
  game.first = (first + 1) & mask;
  game.tick++;
  return 1;
}

static size_t run(const uint8_t *moves, size_t count) {
  size_t done = cruise(moves, 0, count);
  while (done < count && step(moves[done])) done = cruise(moves, done + 1, count);
  return done;
}

static size_t step_through(const uint8_t *moves, size_t count) {
  uint64_t before = game.tick;
  for (size_t i = 0; i < count; i++) step(moves[i]);
  return game.tick - before;
}

static NOINLINE Snapshot *snapshot(void) {
  Snapshot *copy = malloc(sizeof(Snapshot) + (size_t)game.length * 4 + grid_bytes);
  if (!copy) return NULL;
  size_t room = mask + 1 - game.first, before_end = game.length < room ? game.length : room;
  copy->state = game;
  memcpy(copy->body, ring + game.first, before_end * 4);
  memcpy(copy->body + before_end, ring, (game.length - before_end) * 4);
  memcpy(copy->body + game.length, grid, grid_bytes);
  return copy;
}

static NOINLINE void restore(const Snapshot *copy) {
  game = copy->state;
  game.first = 0;
  memcpy(ring, copy->body, (size_t)game.length * 4);
  memcpy(grid, copy->body + game.length, grid_bytes);
}

static double now_ms(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static double follow(size_t (*play)(const uint8_t *, size_t), uint64_t ticks) {
  double start = now_ms();
  for (size_t from = game.tick % area; ticks > 0; from = 0) {
    size_t count = ticks < area - from ? ticks : area - from;
    if (play(lap + from, count) < count) break;
    ticks -= count;
  }
  return now_ms() - start;
}

static uint8_t along_rows(uint32_t x, uint32_t y) {
  if (x == 0) return y == 0 ? RIGHT : UP;
  if (y % 2 == 0) return x == side - 1 ? DOWN : RIGHT;
  return x == 1 && y < side - 1 ? DOWN : LEFT;
}

static double close_game(void) {
  free(grid), free(lap), free(ring), free(saved);
  grid = lap = NULL, ring = NULL, saved = NULL;
  return 0;
}

// This and the next three return -1 when memory has run out.
static double open_game(uint32_t size, int columns, uint32_t x, uint32_t y, uint32_t length, int food, uint32_t seed) {
  side = size, stride = side + 2, area = side * side, grid_bytes = stride * stride;
  mask = UINT32_MAX >> __builtin_clz((food ? area : length) - 1);
  grid = malloc(grid_bytes), lap = malloc(area), ring = malloc(((size_t)mask + 1) * 4);
  if (!grid || !lap || !ring) return close_game() - 1;
  steps[UP] = -(int32_t)stride, steps[RIGHT] = 1, steps[DOWN] = stride, steps[LEFT] = -1;
  memset(grid, BODY, grid_bytes);
  for (uint32_t row = 0; row < side; row++) memset(grid + at(0, row), EMPTY, side);
  for (uint32_t i = 0; i < area; i++) {
    if (i < length) grid[ring[i] = at(x, y)] = BODY;
    if (i == length && food) grid[at(x, y)] = FOOD;
    lap[i] = columns ? LEFT - along_rows(y, x) : along_rows(x, y);
    if (lap[i] & 1) x += DOWN - lap[i];
    else y += lap[i] - RIGHT;
  }
  game = (State){.length = length, .head = ring[length - 1], .heading = lap[length > 1 ? length - 2 : 0]};
  game.tick = length - 1;
  for (uint32_t i = 0; i < 4; i++) game.random[i] = scramble(seed + 0x9e3779b9 * (i + 1));
  return grid_bytes + (mask + 1.0) * 4;
}

static double save(void) {
  free(saved);
  return (saved = snapshot()) ? 0 : -1;
}

static double copy(uint64_t times) {
  double start = now_ms();
  for (; times > 0; times--) {
    Snapshot *taken = snapshot();
    if (!taken) return -1;
    restore(taken);
    free(taken);
  }
  return now_ms() - start;
}

static double replay(uint64_t times, uint64_t ticks) {
  if (!saved) return -1;
  double ms = 0;
  for (; times > 0; times--) {
    restore(saved);
    ms += follow(run, ticks);
  }
  return ms;
}

static void print_board(void) {
  uint32_t digest = 0x811c9dc5;
  for (uint32_t y = 0; y < side; y++)
    for (uint32_t x = 0; x < side; x++) digest = (digest ^ grid[at(x, y)]) * 0x1000193;
  printf("%llu %u %u %u\n", (unsigned long long)game.tick, game.head % stride - 1, game.head / stride - 1, digest);
}

int main(void) {
  char line[256], verb[16];
  unsigned long long n[7] = {0};
  while (fgets(line, sizeof line, stdin)) {
    if (sscanf(line, "%15s %llu %llu %llu %llu %llu %llu %llu", verb, n, n + 1, n + 2, n + 3, n + 4, n + 5, n + 6) < 1)
      return 1;
    if (!strcmp(verb, "open")) printf("%f\n", open_game(n[0], n[1], n[2], n[3], n[4], n[5], n[6]));
    else if (!strcmp(verb, "run")) printf("%f\n", follow(run, n[0]));
    else if (!strcmp(verb, "step")) printf("%f\n", follow(step_through, n[0]));
    else if (!strcmp(verb, "copy")) printf("%f\n", copy(n[0]));
    else if (!strcmp(verb, "save")) printf("%f\n", save());
    else if (!strcmp(verb, "replay")) printf("%f\n", replay(n[0], n[1]));
    else if (!strcmp(verb, "close")) printf("%f\n", close_game());
    else if (!strcmp(verb, "board")) print_board();
    else return 1;
    fflush(stdout);
  }
  return 0;
}
