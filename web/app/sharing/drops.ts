import { useLayoutEffect } from "preact/hooks";

/** A file or a text that was dropped or pasted on the page. */
export type Dropped = File | string;

function isInTextField({ target }: Event): boolean {
  return target instanceof HTMLInputElement && ["text", "number"].includes(target.type);
}

/** Calls `listen` once the component is mounted, with a signal that aborts when it is removed. */
export function useListeners(listen: (signal: AbortSignal) => void): void {
  useLayoutEffect(() => {
    const controller = new AbortController();
    listen(controller.signal);
    return () => controller.abort();
  }, []);
}

/** Takes drops and pastes while the component is mounted. `receive` is that of the first render. */
export function useDrops(receive: (dropped: Dropped) => void): void {
  useListeners((signal) => {
    const take = (event: Event, data: DataTransfer | null): void => {
      const dropped = data?.files[0] ?? data?.getData("text/plain");
      if (!dropped || isInTextField(event)) return;
      event.preventDefault();
      receive(dropped);
    };
    addEventListener("dragover", (event) => isInTextField(event) || event.preventDefault(), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
  });
}
