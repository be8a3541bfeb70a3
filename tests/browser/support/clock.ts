// Runs in the page, before its own scripts: frames come only when a test asks, so no test depends on real time.

export function takeOverFrames() {
  const realFrame = requestAnimationFrame.bind(window);
  const waiting = new Map();
  let requests = 0;
  let now = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++requests, callback);
    return requests;
  };
  window.cancelAnimationFrame = (request) => void waiting.delete(request);

  function runFrame(ms) {
    now += ms;
    for (const [request, callback] of [...waiting]) if (waiting.delete(request)) callback(now);
  }

  let measured = "";
  let measuredCanvas: Element | null = null;
  /** A canvas learns its size in a real frame, and starts its own clock in the first one of ours. */
  async function settle() {
    const canvas = document.querySelector("canvas");
    const size = [canvas?.clientWidth, canvas?.clientHeight, devicePixelRatio].join();
    if (canvas === measuredCanvas && size === measured) return;
    await new Promise((done) => realFrame(() => setTimeout(done)));
    if (canvas !== measuredCanvas) runFrame(0);
    [measuredCanvas, measured] = [canvas, size];
  }

  window.stepFrames = async (count, ms) => {
    await settle();
    for (let frame = 0; frame < count; frame++) {
      runFrame(ms);
      // Lets the screens render.
      await Promise.resolve();
    }
  };
}
