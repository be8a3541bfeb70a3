// Files and text that are dropped or pasted on the page. This is in the first load, so it reads none of them.

export type Arrival = File | string;

let receiver: ((arrival: Arrival) => void) | undefined;
let waiting: Arrival | undefined;

/** Hands over what has been waiting, and whatever comes until the returned function is called. */
export function receiveArrivals(receive: (arrival: Arrival) => void): () => void {
  receiver = receive;
  if (waiting !== undefined) receive(waiting);
  waiting = undefined;
  return () => {
    if (receiver === receive) receiver = undefined;
  };
}

/** Keeps it for the next receiver. */
export function holdArrival(arrival: Arrival): void {
  waiting = arrival;
}

/** What arrives on the home screen goes to `welcome`. */
export function listenForArrivals(welcome: (arrival: Arrival) => void): void {
  const isWelcome = ({ target }: Event): boolean =>
    (receiver !== undefined || document.body.dataset.screen === "home") &&
    !(target instanceof HTMLInputElement && ["text", "number"].includes(target.type));
  const take = (event: Event, data: DataTransfer | null): void => {
    const arrival = data?.files[0] ?? data?.getData("text/plain");
    if (!arrival || !isWelcome(event)) return;
    event.preventDefault();
    (receiver ?? welcome)(arrival);
  };
  addEventListener("dragover", (event) => isWelcome(event) && event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
