const SLICE_MS = 8;

/** Unlike a timer, a message is not delayed when one follows another. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs long work to its end, and lets frames and input through wherever it yields. */
export async function inSlices<Result>(work: Generator<void, Result>): Promise<Result> {
  for (let sliceEnd = performance.now() + SLICE_MS; ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    await nextTask();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
