/** The pictures of the progress screen. Each has its values in words too. */

import { h, svg } from "../../ui/dom";

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** A dot for each value, oldest first, and a line through the mean of each `span` of them. */
export function trend(label: string, values: number[], span: number, ends: number[] = []): Element {
  const [low, high] = [Math.min(...values, ...ends), Math.max(...values, ...ends)];
  const point = (value: number, index: number): string =>
    `${((index + 0.5) / values.length) * 100} ${((high - value) / (high - low || 1)) * 100}`;
  const means = values.map((_, index) =>
    mean(values.slice(Math.max(index + 1 - span, 0), index + 1)),
  );
  // WebKit would stretch the cap of a line that has no length at all.
  const dots = values.map((value, index) => `M${point(value, index)}h.01`).join("");
  return h(
    "div",
    { class: "trend", role: "img", "aria-label": `${label}: ${values.join(", ")}` },
    h("small", {}, String(high)),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { class: "rules", d: "M0 0h100M0 50h100M0 100h100" }),
      svg("path", { class: values.length > 30 ? "dots many" : "dots", d: dots }),
      svg("path", { d: `M${means.map(point).join("L")}` }),
    ),
    h("small", {}, String(low)),
  );
}

export interface Bar {
  name: string;
  count: number;
  spoken: string;
  gold?: boolean;
}

export function bars(all: Bar[]): HTMLElement {
  const most = Math.max(...all.map(({ count }) => count));
  const rows = all.map(({ name, count, spoken, gold }) => {
    const bar = h("i", { class: gold && "gold" });
    bar.style.width = `${(count / most) * 100}%`;
    const drawn = [h("span", {}, name), h("span", {}, bar), h("b", {}, String(count))];
    return h(
      "li",
      {},
      h("span", { class: "spoken" }, spoken),
      h("div", { "aria-hidden": "true" }, ...drawn),
    );
  });
  return h("ul", { class: "bars" }, ...rows);
}
