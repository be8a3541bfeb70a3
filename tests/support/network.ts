// A slow network on loopback.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

const LAG = { roundTripMs: 150, jitterMs: 20 };

/** One way's delay. */
export function delayMs(random: () => number = Math.random): number {
  return LAG.roundTripMs / 2 + (2 * random() - 1) * LAG.jitterMs;
}

/** As over TCP, what is held up holds up all behind it. */
function pipeLate(from: Socket, to: Socket, isLate: () => boolean) {
  let last = Promise.resolve();
  const later = (pass: () => void) => {
    const due = new Promise((done) => setTimeout(done, isLate() ? delayMs() : 0));
    last = last.then(() => due).then(pass);
  };
  from.setNoDelay();
  from.on("data", (data) => later(() => to.write(data)));
  from.on("close", () => later(() => to.destroy()));
  from.on("error", () => {});
}

/** Passes connections on to a loopback port. While `isCut` it takes none. */
export async function startProxy(port: number, isLate = true) {
  const sockets = new Set<Socket>();
  const server = createServer((client) => {
    if (proxy.isCut) return void client.destroy();
    const upstream = connect(proxy.port, "127.0.0.1");
    for (const socket of [client, upstream]) sockets.add(socket.on("close", () => sockets.delete(socket)));
    pipeLate(client, upstream, () => isLate);
    pipeLate(upstream, client, () => isLate);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const proxy = {
    port,
    isCut: false,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    cut() {
      proxy.isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    async close() {
      proxy.cut();
      await once(server.close(), "close");
    },
  };
  return proxy;
}
