/** The charts of progress and of results. Each has its values in words too. */

import type { VNode } from "preact";

export const mean = (values: number[]): number =>
  values.reduce((all, value) => all + value, 0) / values.length;

interface TrendProps {
  label: string;
  values: number[];
  /** The line goes through the mean of this many values at a time. */
  span: number;
  /** The scale reaches at least to these values. */
  ends: number[];
}

/** A dot for each value, the oldest first, and a line through them. */
export function Trend({ label, values, span, ends }: TrendProps): VNode {
  const [low, high] = [Math.min(...values, ...ends), Math.max(...values, ...ends)];
  const point = (value: number, index: number): string =>
    `${((index + 0.5) / values.length) * 100} ${((high - value) / (high - low || 1)) * 100}`;
  const means = values.map((_, at) => mean(values.slice(Math.max(at + 1 - span, 0), at + 1)));
  // WebKit would stretch the cap of a line that has no length at all.
  const dots = values.map((value, index) => `M${point(value, index)}h.01`).join("");
  return (
    <div class="trend" role="img" aria-label={`${label}: ${values.join(", ")}`}>
      <small>{high}</small>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="rules" d="M0 0h100M0 50h100M0 100h100" />
        <path class={values.length > 30 ? "dots many" : "dots"} d={dots} />
        <path d={`M${means.map(point).join("L")}`} />
      </svg>
      <small>{low}</small>
    </div>
  );
}

type Bar = Record<"name" | "spoken", string> & { count: number; gold?: boolean };

export function Bars({ bars }: { bars: Bar[] }): VNode {
  const most = Math.max(...bars.map(({ count }) => count));
  return (
    <ul class="bars">
      {bars.map(({ name, count, spoken, gold }) => (
        <li>
          <span class="spoken">{spoken}</span>
          <div aria-hidden="true">
            <span>{name}</span>
            <span>
              <i class={gold ? "gold" : ""} style={{ width: `${(count / most) * 100}%` }} />
            </span>
            <b>{count}</b>
          </div>
        </li>
      ))}
    </ul>
  );
}
