import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { text } from "../../app/language/index.ts";
import { duration } from "../format.ts";
import type { ContenderName } from "../measure.ts";
import type { Measurement } from "../runner.ts";

/** Each differs in its dashes and its points too, for those who cannot tell the colours apart. */
const LOOKS: Readonly<Record<ContenderName, { colour: string; dash: number[]; hollow: boolean; point: number }>> = {
  core: { colour: "#ffc83d", dash: [], hollow: false, point: 10 },
  native: { colour: "#fff6e0", dash: [10, 4, 2, 4], hollow: true, point: 7 },
  javascript: { colour: "#6fd3ff", dash: [9, 6], hollow: true, point: 10 },
  tutorial: { colour: "#ff8a80", dash: [2, 5], hollow: false, point: 6 },
  threads: { colour: "#b9f6ca", dash: [6, 3], hollow: true, point: 6 },
  restore: { colour: "#ff8a80", dash: [2, 5], hollow: false, point: 6 },
  pairs: { colour: "#ff8a80", dash: [2, 5], hollow: false, point: 6 },
};
const PANEL = "#112c31";
const LEAST_LABEL_WIDTH = 56;
const SIDE_ROOM = 1.25;

interface ChartProps {
  readonly label: string;
  /** Every size that is planned, so that the axis stands still as results come. */
  readonly sizes: readonly number[];
  readonly measurements: readonly Measurement[];
}

function contendersIn(measurements: readonly Measurement[]): ContenderName[] {
  return [...new Set(measurements.flatMap(({ results }) => results.map(({ contender }) => contender)))];
}

function seriesOf(name: ContenderName): uPlot.Series {
  const { colour, dash, hollow, point } = LOOKS[name];
  return {
    stroke: colour,
    width: 2.5,
    dash: dash.map((length) => length * devicePixelRatio),
    points: { show: true, size: point, width: 2, fill: hollow ? PANEL : colour },
  };
}

function plot(element: HTMLElement, { sizes, measurements }: ChartProps): uPlot {
  const names = contendersIn(measurements);
  const times = names.map((name) =>
    measurements.map(({ results }) => results.find(({ contender }) => contender === name)?.ns ?? null),
  );
  const powers = times.flat().flatMap((ns) => (ns === null ? [] : [Math.log10(ns)]));
  const least = Math.floor(Math.min(...powers));
  const most = Math.floor(Math.max(...powers)) + 1;
  const axis = {
    stroke: "#9fc2bd",
    font: `12px ${getComputedStyle(element).fontFamily}`,
    grid: { stroke: "#ffffff14", width: 1 },
    ticks: { show: false },
    filter: (_: uPlot, splits: number[]) => splits,
  };
  const everyNth = ({ width }: uPlot): number => Math.ceil((sizes.length * LEAST_LABEL_WIDTH) / width);
  const options: uPlot.Options = {
    width: element.clientWidth,
    height: element.clientHeight,
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, distr: 3, log: 2, range: [sizes[0] / SIDE_ROOM, sizes[sizes.length - 1] * SIDE_ROOM] },
      y: { distr: 3, range: [10 ** least, 10 ** most] },
    },
    axes: [
      {
        ...axis,
        size: 30,
        splits: (chart) => sizes.filter((_, index) => index % everyNth(chart) === 0),
        values: (_, splits) => splits.map((size) => text.bench.size(measurements[0].scenario, size)),
      },
      {
        ...axis,
        size: 56,
        splits: () => Array.from({ length: most - least + 1 }, (_, index) => 10 ** (least + index)),
        values: (_, splits) => splits.map(duration),
      },
    ],
    series: [{}, ...names.map(seriesOf)],
  };
  return new uPlot(options, [measurements.map(({ size }) => size), ...times], element);
}

function Key({ name }: { readonly name: ContenderName }): JSX.Element {
  const { colour, dash, hollow, point } = LOOKS[name];
  return (
    <li>
      <svg viewBox="0 0 44 12" aria-hidden="true" stroke={colour}>
        <path d="M0 6h44" stroke-width="2.5" stroke-dasharray={dash.join(" ")} />
        <circle cx="22" cy="6" r={point / 2 - 1} stroke-width="2" fill={hollow ? PANEL : colour} />
      </svg>
      {text.bench.contenders[name]}
    </li>
  );
}

/** Time against size, log-log. */
export function Chart({ label, sizes, measurements }: ChartProps): JSX.Element {
  const area = useRef<HTMLDivElement>(null);
  const names = contendersIn(measurements);
  useEffect(() => {
    const element = area.current as HTMLDivElement;
    if (contendersIn(measurements).length === 0) return;
    const chart = plot(element, { label, sizes, measurements });
    const observer = new ResizeObserver(() =>
      chart.setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [label, sizes, measurements]);
  return (
    <figure class="bench-chart">
      <div ref={area} role="img" aria-label={label} />
      {names.length === 0 ? (
        <figcaption class="bench-empty">{text.bench.results.empty}</figcaption>
      ) : (
        <figcaption>
          <ul>
            {names.map((name) => (
              <Key key={name} name={name} />
            ))}
          </ul>
          <span class="hint">{text.bench.results.scales}</span>
        </figcaption>
      )}
    </figure>
  );
}
