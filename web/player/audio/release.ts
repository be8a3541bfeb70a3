/** Runs `action` at `time` on the context's clock. A timer would run on while the context is suspended. */
export function atTime(output: AudioNode, time: number, action: () => void): void {
  const alarm = new ConstantSourceNode(output.context, { offset: 0 });
  alarm.onended = (): void => {
    alarm.disconnect();
    action();
  };
  alarm.connect(output);
  alarm.start();
  alarm.stop(time);
}

/** Fades `fader` to silence, then disconnects `nodes`. */
export function release(fader: GainNode, seconds: number, nodes: readonly AudioNode[]): void {
  const now = fader.context.currentTime;
  fader.gain.setTargetAtTime(0, now, seconds / 7);
  atTime(fader, now + seconds, () => {
    for (const node of nodes) node.disconnect();
  });
}
