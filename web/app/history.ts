// Lets the browser's Back close a dialog. An open dialog gets an entry of its own in the history, the cover, above
// the screen's. Closing the dialog by hand leaves the cover in place, since `history.back()` takes effect later and
// would race with the player's next choice: the next push takes the cover's place, and Back passes through it.

interface Mark {
  readonly cover?: number;
  readonly under?: number;
}

/** The cover that is the present entry, and the screen's address, which settings may change meanwhile. */
let cover: { readonly id: number; readonly address: string } | undefined;
/** For an entry that was under a cover, the address that its screen had last. */
const lastAddresses = new Map<number | undefined, string>();

let present: Mark = {};

function mark(): Mark {
  return history.state ?? {};
}

function noteCover(): void {
  present = mark();
  const id = present.cover;
  cover = id === undefined ? undefined : { id, address: location.href };
}

function openDialogs(): HTMLDialogElement[] {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];
}

function write(how: "push" | "replace", state: Mark | null, address: string): void {
  try {
    history[how === "push" ? "pushState" : "replaceState"](state, "", address);
  } catch {
    // A sandboxed frame may refuse, and the game does not depend on its address.
  }
  noteCover();
}

export function showAddress(address: string, how: "push" | "replace"): void {
  if (how === "replace") {
    const id = mark().cover ?? mark().under;
    if (id !== undefined) lastAddresses.set(id, address);
    write("replace", mark(), address);
  } else {
    write(cover ? "replace" : "push", null, address);
  }
}

function layCover(): void {
  if (cover || openDialogs().length === 0) return;
  const id = Date.now();
  write("replace", { under: id }, location.href);
  write("push", { cover: id }, location.href);
}

/** Deals with a step through the history, and tells whether it led to another screen. */
function travel(from: Mark): boolean {
  const [left, arrived] = [cover, mark()];
  const uncovered = left !== undefined && left.id === arrived.under;
  const recovered = arrived.cover !== undefined && arrived.cover === from.under;
  const address = uncovered ? left.address : lastAddresses.get(arrived.under ?? arrived.cover);
  if (address) write("replace", arrived, address);
  noteCover();
  if (!uncovered && !recovered) {
    for (const dialog of openDialogs()) dialog.close();
    return true;
  }
  const uppermost = openDialogs().pop();
  if (uppermost) uppermost.close();
  else if (uncovered) history.back();
  // A dialog that lay under the closed one needs a cover again.
  layCover();
  return false;
}

/** Calls `follow` whenever the browser's buttons lead to another screen. */
export function listenToHistory(follow: () => void, signal: AbortSignal): void {
  noteCover();
  const observer = new MutationObserver(layCover);
  observer.observe(document.body, { subtree: true, attributeFilter: ["open"] });
  signal.addEventListener("abort", () => observer.disconnect());
  addEventListener("popstate", ({ isTrusted }) => (!isTrusted || travel(present)) && follow(), { signal });
}
