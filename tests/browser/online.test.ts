// Real pages against a real server, all on one clock.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect as connectTcp } from "node:net";
import { pipeline } from "node:stream";
import { beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { createSiteServer } from "../../cli/site.ts";
import { Move, playReplay } from "../../web/engine/index.ts";
import { PROTOCOL } from "../../web/engine/online/protocol.ts";
import { startServer } from "../cli/command.ts";
import { ONE_WINS, setRules, startUnrotated } from "../cli/online/settings.ts";
import { startProxy } from "../support/network.ts";
import { connect, playRound, startRooms, startRound } from "../support/rooms.ts";
import { SITE, serveSite } from "./support/browser.ts";
import { delayMessages, SharedClock } from "./support/online.ts";
import { describePage } from "./support/page.ts";
import { eventually } from "./support/user.ts";

/** Not `localhost`, so the browser treats it as it does a machine on a home network. */
const HOME_NETWORK = "ouro.test";
const FAILED_REQUEST = /WebSocket connection to|Failed to load resource/;

describePage(
  "online",
  (openPage) => {
    let clock: SharedClock;
    beforeEach(() => {
      clock = new SharedClock();
      return () => clock.hold();
    });

    async function open(url, query = "?room=den", visit = {}) {
      const user = await openPage(query, {
        url,
        viewport: { width: 480, height: 420 },
        logs: FAILED_REQUEST,
        ...visit,
      });
      clock.add(user.page.context());
      return user;
    }

    async function seated(...urls) {
      const users = [];
      for (const url of urls) {
        users.push(await open(url));
        await users.at(-1).page.waitForSelector(".roster input");
      }
      return users;
    }

    const serve = (settings = {}) => startRooms(settings, createSiteServer(SITE));
    /** In a process of its own, on real time: for tests with no round. */
    const serveByCommand = () => startServer("serve", "--port", "0");
    const reach = (users, screen) => Promise.all(users.map((each) => eventually(() => each.screen()).toBe(screen)));
    const says = (user, words) => eventually(() => user.text()).toContain(words);
    const hashOf = (user) => user.page.evaluate(() => ouro.game.hash());

    async function begin(users) {
      for (const user of users) await user.press("Space");
      await reach(users, "playing");
    }

    async function chooseZen([host, ...others]) {
      await host.field("Mode").selectOption("zen");
      for (const other of others) await eventually(() => other.field("Mode").inputValue()).toBe("zen");
    }

    it("two pages on plain HTTP play a match, watch its replay and begin a rematch", async () => {
      const { url } = await serve();
      url.hostname = HOME_NETWORK;
      const host = await open(url, "?page=online");
      const withheld = () => [isSecureContext, navigator.clipboard, crypto.randomUUID];
      expect(await host.page.evaluate(withheld)).toEqual([false, undefined, undefined]);
      await host.field("Room").fill(" Den ");
      await host.press("Enter");
      await host.field("Your name").fill("<b>Mina</b>");
      await host.press("Enter");
      await host.field("1").check();
      await host.click("Copy link");
      await says(host, "Link copied.");
      const link = await host.field("Link for friends").inputValue();
      expect(link).toBe(`${url}?room=den`);

      const guest = await open(link, "");
      const users = [host, guest];
      await says(guest, "<b>Mina</b>");
      expect(await guest.field("Mode").isDisabled()).toBe(true);
      await host.press("Space");
      await says(guest, "1 of 2 are ready");
      expect(await guest.screen()).toBe("ready");
      await guest.press("Space");
      await reach(users, "playing");
      // One goes round in a small square, and the other into the wall.
      await host.page.evaluate(circle, { own: 0, turns: 100 });
      await reach(users, "over");
      expect(await hashOf(guest)).toBe(await hashOf(host));
      const replay = await guest.page.evaluate(() => ouro.game.replay());
      const { winner, tick } = playReplay(replay);
      await says(host, ["You win the match!", "Player 2 wins the match!"][winner] ?? "A draw");

      await guest.click("Lobby");
      await guest.click("Round 1");
      await eventually(() => guest.page.url()).toContain("game=replay");
      await eventually(() => guest.page.evaluate(() => ouro.game?.tick)).toBe(tick);
      await guest.click("Back");
      await reach([guest], "ready");
      await begin(users);
      await says(guest, winner === undefined ? "Round 2" : "Round 1");
    });

    it("over 150 ms of round trip, turns made in time on screen count", async () => {
      const { url } = await serve({ countdownMs: 600, messageBurst: Infinity });
      const users = [];
      await clock.hold();
      while (users.length < 2) {
        users.push(await open(url, "?room=den", { before: delayMessages }));
        await eventually(() => users.at(-1).page.evaluate(() => "deliverMessages" in window)).toBe(true);
      }
      /** Gives the screens that then show. */
      const step = (ms = 20) => clock.step(ms, () => deliverMessages().then(() => document.body.dataset.screen));
      const stepTo = async (screen, ms?) => {
        while ((await step(ms)).some((each) => each !== screen));
      };
      for (let ms = 0; ms < 1000; ms += 20) await step();
      const spectator = await connect(url, "den");
      spectator.send({ type: "hello", protocol: PROTOCOL, watch: true });
      await spectator.sync();
      for (const user of users) await user.press("Space");
      await stepTo("playing");
      let made: { tick: number; to: string }[][] | undefined;
      void Promise.all(users.map(({ page }, own) => page.evaluate(circle, { own, turns: 8 }))).then((turns) => {
        made = turns;
      });
      while (!made) await step();
      await stepTo("over", 100);
      await spectator.sync();
      const ticks = spectator.all("tick");
      for (const [own, turns] of made.entries()) {
        expect(turns).toHaveLength(8);
        expect(turns.map(({ tick }) => +ticks[tick - 1].moves[own])).toEqual(turns.map(({ to }) => Move[to]));
        expect(await hashOf(users[own])).toBe(ticks.at(-1).hash);
      }
    });

    it("a reload and a cut line give the seat back, and a bot steers meanwhile", async () => {
      const { url } = await serve();
      const proxy = await startProxy(Number(url.port), false);
      onTestFinished(proxy.close);
      const users = await seated(url, proxy.url);
      const [host, guest] = users;
      const spectator = await (await connect(url, "den")).hello({ watch: true });
      const steered = () => spectator.next("tick", ({ moves }) => +moves[1] !== Move.none);
      await chooseZen(users);
      await begin(users);

      proxy.cut();
      await says(guest, "The server does not answer. Trying again…");
      await steered();
      proxy.isCut = false;
      await eventually(() => guest.text()).not.toContain("Trying again");
      await guest.reload();
      await reach([guest], "playing");
      const { members } = await spectator.room((room) => room.members.every(({ presence }) => presence === "here"));
      expect(members.map(({ id, playing }) => [id, playing])).toEqual([
        [1, true],
        [2, true],
        [3, false],
      ]);
      await eventually(() => guest.page.evaluate(() => ouro.game.tick)).toBeGreaterThan(spectator.game().tick);
      const since = spectator.game().tick;
      const [{ to }] = await guest.page.evaluate(circle, { own: 1, turns: 1 });
      await spectator.next("tick", ({ tick, moves }) => tick > since && +moves[1] === Move[to]);

      await host.page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
      });
      await spectator.room((room) => room.members[0].presence === "away");
    });

    it("a result stands until the rules change, and whoever missed its round comes back to the lobby", async () => {
      const { url } = await serve();
      const proxy = await startProxy(Number(url.port));
      onTestFinished(proxy.close);
      const users = await seated(url, url, proxy.url);
      const [host, guest, absent] = users;
      await begin(users);
      proxy.cut();
      await reach([host, guest], "over");
      await host.click("Lobby");
      await host.reload();
      await host.field("Mode").selectOption("zen");
      await host.click("Start a new match");
      await says(guest, "The host changed the rules");
      proxy.isCut = false;
      await eventually(() => absent.field("Mode").count()).toBe(1);
      await host.click("Quit to home");
      await guest.click("Quit to home");

      // The next host is far away, and quicker than the server's answers.
      await eventually(() => absent.field("Mode").isDisabled()).toBe(false);
      const spectator = await (await connect(url, "den")).hello({ watch: true });
      await absent.field("Mode").selectOption("warp");
      await absent.field("Bots").selectOption("2");
      expect((await spectator.next("rules", ({ rules }) => rules.bots === 2)).rules.mode).toBe("warp");
    });

    it("Back and Forward, and a tab that is closed and opened again, keep the seat", async () => {
      const { url } = await serve();
      const spectator = await (await connect(url, "den")).hello({ watch: true });
      const presence = (...wanted) =>
        spectator.room(({ members }) => `${members.map((each) => each.presence)}` === `${wanted}`);
      const user = await open(url, "?page=online");
      await user.field("Room").fill("den");
      await user.press("Enter");
      // Until the page has read its welcome, it has no seat to come back to.
      await user.page.locator(".roster input").waitFor();
      await user.page.goBack();
      await presence("dropped", "here");
      await user.page.goForward();
      await presence("here", "here");
      const tab = await user.newTab();
      await user.page.close();
      await presence("dropped", "here");
      await tab.visit("?room=den");
      await presence("here", "here");
      await tab.newTab("?room=den");
      await presence("here", "here", "here");
    });

    it("calls a player back from a replay when their round begins", async () => {
      const { url } = await serve({ countdownMs: 500, waitedForMs: 0 });
      const [user] = await seated(url);
      const others = [await (await connect(url, "den")).hello(), await (await connect(url, "den")).hello()];
      await user.press("Space");
      await playRound(...others);
      await reach([user], "over");
      await user.click("Replay");
      await eventually(() => user.page.url()).toContain("game=replay");
      await startRound(...others);
      await eventually(() => user.page.url()).toContain("room=den");
      await says(user, "Round 2");
    });

    it("a round's replay follows one's own snake, from the card and from the lobby", async () => {
      const { url } = await serve({ countdownMs: 500, waitedForMs: 0 });
      const others = [await (await connect(url, "den")).hello(), await (await connect(url, "den")).hello()];
      const [user] = await seated(url);
      const followed = () => new URL(user.page.url()).searchParams.get("snake");
      await user.press("Space");
      await eventually(() => user.page.locator(".roster [data-mark=ready]").count()).toBe(1);
      await playRound(...others);
      await reach([user], "over");
      await user.click("Replay");
      await eventually(followed).toBe("2");
      await user.page.goBack();
      await user.click("Lobby");
      await user.click("Round 1");
      await eventually(followed).toBe("2");
    });

    it("says which switch a level cannot go with, and keeps the rules", async () => {
      const [host] = await seated((await serve()).url);
      await host.field("Mode").selectOption("trail");
      await host.field("Board").selectOption({ label: "38. Quarry" });
      await says(host, "“Statues” cannot go with “Trail”");
      await eventually(() => host.field("Board").inputValue()).toBe("");
    });

    it("another player becomes host, and a server that comes back is found again", async () => {
      const server = await serveByCommand();
      const [host, guest] = await seated(server.url, server.url);
      await host.click("Quit to home");
      await eventually(() => guest.field("Mode").isDisabled()).toBe(false);
      server.child.kill();
      await server.ended;
      await says(guest, "Trying again…");
      await startServer("serve", "--port", server.url.port);
      await says(guest, "The server restarted");
    });

    it("one person starts with a bot, and is told of a friend, whose wins outlast Escape", async () => {
      startUnrotated();
      const { url } = await serve({ countdownMs: 1500 });
      const [host] = await seated(url);
      await host.field("Mint").check();
      await host.field("Mode").selectOption("feast");
      await begin([host]);
      await says(host, "First to: 3");
      const friend = await (await connect(url, "den")).hello({ name: "Mina", colour: 6 });
      await says(host, "Mina joined.");
      expect((await friend.next("round")).entrants).toMatchObject([{ colour: 6 }, { bot: 0 }]);
      await reach([host], "over");
      await host.click("Lobby");

      await host.field("Mode").selectOption("zen");
      await host.click("Cancel");
      await eventually(() => host.field("Mode").inputValue()).toBe("feast");
      await host.click("Quit to home");
      await friend.room((room) => room.host === friend.id);
      await setRules(friend, { level: ONE_WINS });
      await host.visit("?room=den");
      await says(host, "Mina");
      // The friend has the better start, and turns into the wall.
      await host.press("Space");
      const { round } = await startRound(friend);
      friend.send({ type: "turn", round, tick: 1, direction: "up" });
      await says(host, "You win the round");
      // Straight after the end, Escape would count as a late pause.
      await host.frames(8, 100);
      await host.press("Escape");
      await friend.room(({ members }) => members.length === 1);
      await host.visit("?room=other");
      await host.page.waitForSelector(".roster input");
      await host.visit("?room=den");
      await friend.room(({ members }) => members[1]?.wins === 1);
      await says(host, "You win the round");
      await setRules(friend, { level: ONE_WINS, target: 5 });
      await says(host, "The host changed the rules (First to: 5). A new match begins.");
      await friend.leave();
      await says(host, "Mina left.");
      await says(host, "You are now the host.");
    });

    it("asks before a player leaves their running round, and keeps the seat if they stay", async () => {
      const { url } = await serve();
      const [user] = await seated(url);
      const spectator = await (await connect(url, "den")).hello({ watch: true });
      await chooseZen([user]);
      await begin([user]);
      const question = user.page.locator("dialog.question");
      await user.click("Quit to home");
      expect(await question.textContent()).toContain("Leave this round?");
      await question.getByRole("button", { name: "Cancel" }).click();
      await spectator.sync();
      expect([await user.screen(), (await spectator.room()).host]).toEqual(["playing", 1]);
      await user.click("Quit to home");
      await question.getByRole("button", { name: "Leave" }).click();
      await reach([user], "home");
      await spectator.room(({ members }) => members[0].presence === "left");
    });

    it("after a restart the host is host again, with the same rules, even if a guest comes back first", async () => {
      const first = await serveByCommand();
      const proxy = await startProxy(Number(first.url.port), false);
      onTestFinished(proxy.close);
      const users = await seated(proxy.url, first.url);
      const [host, guest] = users;
      await chooseZen(users);
      proxy.cut();
      first.child.kill();
      await first.ended;
      await startServer("serve", "--port", first.url.port);
      await says(guest, "The server restarted");
      proxy.isCut = false;
      await says(host, "The server restarted");
      await eventually(() => guest.field("Mode").isDisabled()).toBe(true);
      for (const user of users) await eventually(() => user.field("Mode").inputValue()).toBe("zen");
      expect(await host.field("Mode").isDisabled()).toBe(false);
    });

    it("says why it was refused, and does not try again by itself", async () => {
      const { url } = await serve();
      const [user] = await seated(url);
      const token = await user.page.evaluate(() => JSON.parse(sessionStorage["ouro.seat"]).data.token);
      const other = await (await connect(url, "den")).hello({ token });
      await says(user, "Your seat was taken up in another tab.");
      await other.sync();
      await user.click("Try again");
      expect((await other.next("refused")).why).toBe("replaced");

      const welcome = { type: "welcome", protocol: PROTOCOL + 1 };
      await user.page.routeWebSocket(/rooms/, (socket) => socket.send(JSON.stringify(welcome)));
      await user.reload();
      await says(user, "The server runs another version of Ouro.");
      await user.visit("?room=a/b");
      expect(await user.screen()).toBe("home");
      await says(user, "a room’s name is 1 to 32 letters, digits, - or _");
    });

    it("behind a proxy that rewrites Host, says which origin the server needs, and then gets in", async () => {
      const server = await serveByCommand();
      const url = await startRewritingProxy(server.url, { passesUpgrade: true });
      const user = await open(url);
      await says(user, `must start it with --origin ${url.origin}`);
      server.child.kill();
      await server.ended;
      await startServer("serve", "--port", server.url.port, "--origin", url.origin);
      await user.click("Try again");
      await says(user, "Start now against bots");
    });

    it("behind a proxy that passes no sockets, says so, as does the log", async () => {
      const onWarning = vi.fn();
      const origins = [];
      const server = await serve({ onWarning, origins });
      const url = await startRewritingProxy(server.url, { passesUpgrade: false });
      origins.push(url.origin);
      await says(await open(url), "The server answers, but its rooms cannot be reached.");
      expect(onWarning).toHaveBeenCalledWith(expect.stringContaining("a proxy must pass on Upgrade"));
    });

    it("waits for a socket while a proxy tries its next server", async () => {
      const { url, server, clock: serverClock } = await serve();
      const [upgrade] = server.listeners("upgrade");
      const delayed = vi.fn((...args) => serverClock.sleep(7000).then(() => upgrade(...args)));
      server.off("upgrade", upgrade).on("upgrade", delayed);
      await seated(url);
      expect(delayed).toHaveBeenCalledOnce();
    });

    it("on a static host, says what online play needs", async () => {
      const site = await serveSite({ base: "/games/" });
      onTestFinished(site.close);
      for (const query of ["?room=den", "?page=online"]) {
        const user = await open(site.url, query);
        await says(user, "ouro serve --host 0.0.0.0");
        await user.click("Home");
        await user.press("Space", "Space");
        await reach([user], "playing");
      }
    });
  },
  { flags: [`--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`] },
);

async function startRewritingProxy(target, { passesUpgrade }) {
  const proxy = createServer((incoming, response) => {
    const { upgrade, connection, ...headers } = { ...incoming.headers, host: target.host };
    request(new URL(incoming.url, target), { headers, agent: false }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    })
      .on("error", () => response.writeHead(502).end())
      .end();
  });
  if (passesUpgrade) {
    proxy.on("upgrade", ({ url, headers }, socket) => {
      const lines = Object.entries({ ...headers, host: target.host }).map((header) => header.join(": "));
      const upstream = connectTcp(target.port, target.hostname);
      upstream.write(`GET ${url} HTTP/1.1\r\n${lines.join("\r\n")}\r\n\r\n`);
      pipeline(socket, upstream, socket, () => {});
    });
  }
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  return new URL(`http://127.0.0.1:${proxy.address().port}/`);
}

/** In the page: turns left every second tick, late in the tick, and gives the tick that each turn was seen to make. */
function circle({ own, turns }) {
  const order = ["up", "left", "down", "right"];
  const made = [];
  let [seen, since] = [0, 0];
  return new Promise((done) => {
    requestAnimationFrame(function frame(now) {
      const { game } = ouro;
      if (made.length === turns || game.status !== "running") return done(made);
      requestAnimationFrame(frame);
      if (game.tick !== seen) [seen, since] = [game.tick, now];
      if (seen === 0 || seen <= (made.at(-1)?.tick ?? 0) || now - since < game.tickMs * 0.6) return;
      const to = order[(order.indexOf(game.snakes[own].direction) + 1) % 4];
      made.push({ tick: seen + 1, to });
      dispatchEvent(new KeyboardEvent("keydown", { code: `Arrow${to[0].toUpperCase()}${to.slice(1)}` }));
    });
  });
}
