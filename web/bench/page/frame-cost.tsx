import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { text } from "../../app/language/index.ts";
import { Button } from "../../app/screens/controls.tsx";
import { messageOf } from "../../engine/error.ts";
import { type FrameResult, measureFrames } from "./frames.ts";

interface FrameCostProps {
  readonly frames: readonly FrameResult[];
  /** The other benchmark is running, and each would spoil the other's figures. */
  readonly disabled: boolean;
  onFrames(frames: readonly FrameResult[]): void;
  onBusy(busy: boolean): void;
}

const words = text.bench.frames;

export function FrameCost({ frames, disabled, onFrames, onBusy }: FrameCostProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [running, setRunning] = useState<AbortController>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => () => running?.abort(), [running]);

  async function start(): Promise<void> {
    const controller = new AbortController();
    let results: FrameResult[] = [];
    setRunning(controller);
    setFailure(undefined);
    onFrames(results);
    onBusy(true);
    try {
      await measureFrames(canvas.current as HTMLCanvasElement, controller.signal, (result) => {
        results = [...results, result];
        onFrames(results);
      });
    } catch (error) {
      setFailure(messageOf(error));
    } finally {
      setRunning(undefined);
      onBusy(false);
    }
  }

  return (
    <details class="panel bench-frames">
      <summary>{words.title}</summary>
      <p class="hint">{words.about}</p>
      <fieldset disabled={disabled}>
        <Button label={running ? text.bench.stop : words.run} onPress={() => (running ? running.abort() : start())} />
      </fieldset>
      {failure && (
        <p class="bench-alert" role="alert">
          {text.bench.status.failed(failure)}
        </p>
      )}
      <canvas ref={canvas} role="img" aria-label={words.canvas} hidden={!running && frames.length === 0} />
      {frames.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">{words.view}</th>
              {[words.median, words.worst, words.limit].map((head) => (
                <th key={head} scope="col" class="figure">
                  {head}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {frames.map(({ view, medianMs, worstMs, limitMs }) => (
              <tr key={view}>
                <th scope="row">{view}</th>
                <td>{words.milliseconds(medianMs)}</td>
                <td>{words.milliseconds(worstMs)}</td>
                <td>{words.verdict(limitMs, medianMs < limitMs)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </details>
  );
}
