// Real nginx, in the foreground and in a folder of its own, with the configuration that the docs give.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";

const FOLDERS = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
const [NGINX, OPENSSL] = ["nginx", "openssl"].map((name) => FOLDERS.map((at) => join(at, name)).find(existsSync));
const MISSING = "nginx and openssl are not both on PATH";

/** Without nginx the tests are skipped, and in CI they fail. */
export function describeWithNginx(name: string, body: () => void) {
  if (NGINX && OPENSSL) {
    describe(name, body);
  } else if (process.env.CI && !["0", "false"].includes(process.env.CI)) {
    it(name, () => expect.fail(`The nginx tests must run in CI, but ${MISSING}.`));
  } else {
    process.stderr.write(`Skipped the tests "${name}": ${MISSING}.\n`);
    describe.skip(name, body);
  }
}

async function freePort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), "close");
  return port;
}

function configuration(folder: string, changes: Record<string, string>) {
  let site = readFileSync(new URL("../../../cli/online/nginx.conf", import.meta.url), "utf8");
  for (const [from, to] of Object.entries(changes)) {
    expect(site).toContain(from);
    site = site.replaceAll(from, to);
  }
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  return `daemon off; worker_processes 2; pid ${folder}/pid; error_log stderr; events {}
    http { access_log off; ${scratch.join(" ")}\n${site} }`;
}

export async function startNginx(first: URL, second: URL) {
  const folder = mkdtempSync(join(tmpdir(), "ouro-nginx-"));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=ouro";
  const files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem";
  execFileSync(OPENSSL as string, `${request} ${files}`.split(" "), { cwd: folder, stdio: "pipe" });
  const port = await freePort();
  const changes = {
    "server 127.0.0.1:4646 ": `server ${first.host} `,
    "server 127.0.0.1:4647 ": `server ${second.host} `,
    "listen 443": `listen 127.0.0.1:${port}`,
    "/etc/ssl/ouro": folder,
  };
  writeFileSync(join(folder, "nginx.conf"), configuration(folder, changes));

  const nginx = spawn(NGINX as string, ["-p", folder, "-c", join(folder, "nginx.conf"), "-e", "stderr"]);
  const ended = once(nginx, "close");
  let log = "";
  nginx.stderr.on("data", (text) => {
    log += text;
  });
  onTestFinished(async () => {
    nginx.kill();
    await ended;
    rmSync(folder, { recursive: true });
  });
  await vi.waitFor(async () => {
    const probe = connect(port, "127.0.0.1");
    await once(probe, "connect").catch(() => expect.fail(`nginx did not start: ${log}`));
    probe.destroy();
  }, 45_000);
  return { url: new URL(`https://127.0.0.1:${port}/`), ca: readFileSync(join(folder, "fullchain.pem")) };
}
