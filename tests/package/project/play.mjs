// What every way of loading must be able to do. It throws, or returns the hashes of what it played and a link to it.
export function play(ouro, { mount }, { fromBattlesnake, toBattlesnake }) {
  const snake = ouro.createSnake({ seed: 7, record: true });
  snake.run(Uint8Array.of(ouro.Move.up, ouro.Move.right));
  const shooter = ouro.createShooter({ seed: 7 });
  shooter.step(ouro.Button.fire);
  ouro.createBatch({ count: 2, seed: 7 });

  // The player's error is the library's only if they share one engine.
  let refusal;
  try {
    mount(null, { game: snake });
  } catch (error) {
    refusal = error;
  }
  if (!(refusal instanceof ouro.OuroError)) throw new Error(`The player has another engine: ${refusal}`);
  // Only the engine's own games make a request.
  const duel = fromBattlesnake(toBattlesnake(ouro.createSnake({ preset: "battlesnake", snakes: 2, seed: 7 })));
  const link = ouro.replayLink(snake.replay(), "https://example.com/");
  return `${ouro.playReplay(snake.replay()).hash()} ${shooter.hash()} ${duel.hash()} ${link}`;
}
