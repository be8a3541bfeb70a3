// A client that knows only the prose and tables of docs/protocol.md. It hosts a match, and reconnects in its first round.
import assert from "node:assert/strict";
import { createSnake, playReplay } from "ouro-arcade";
import { WebSocket } from "ws";

const RULES = { switches: [], bots: 2, strength: "easy", target: 2 };
const report = { ids: [], hashes: 0, refusals: [] };
let token, game, result;
let readyAfter = -1;

function connect() {
  const socket = new WebSocket(process.argv[2]);
  const send = (type, fields) => socket.send(JSON.stringify({ type, ...fields }));
  socket.on("open", () => send("hello", { protocol: 3, name: "Ann", colour: 3, token }));
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    switch (message.type) {
      case "welcome":
        if (!token) send("rules", { rules: RULES });
        token = message.token;
        report.ids.push(message.you);
        break;
      case "room":
        if (message.inRound || result) break;
        if (message.decided) {
          result = message.results.at(-1);
          send("replay", { round: result.round });
        } else if (readyAfter < (message.results.at(-1)?.round ?? 0)) {
          readyAfter = message.results.at(-1)?.round ?? 0;
          send("ready", { ready: true });
        }
        break;
      case "round":
        game = createSnake(message.options);
        game.run(Uint8Array.from(message.moves, Number));
        if (report.ids.length > 1) break;
        socket.removeAllListeners("message").terminate();
        connect();
        break;
      case "tick":
        game.run(Uint8Array.from(message.moves, Number));
        assert.equal(game.tick, message.tick);
        if (!message.hash) break;
        assert.equal(game.hash(), message.hash);
        report.hashes++;
        break;
      case "replay":
        assert.equal(playReplay(message.replay).hash(), game.hash());
        assert.deepEqual(message.entrants[game.winner], result.winner);
        console.log(JSON.stringify({ ...report, result }));
        socket.close(1000);
        break;
      case "refused":
        report.refusals.push(message.why);
    }
  });
}

connect();
