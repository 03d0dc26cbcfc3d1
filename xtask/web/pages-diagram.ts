/** Board diagrams as SVG. Their positions come from the lessons' engine, which has checked them. */

import { readFileSync } from "node:fs";
import * as engine from "../../www/generated/lessons.js";
import type { Diagram } from "../../www/generated/types";
import { escapeHtml } from "./site";

/** The distance between two holes, in the drawing's units. */
const PITCH = 10;

/** Once on each page, for all its diagrams. */
export const PAINTS = `<svg class="paints" width="0" height="0" aria-hidden="true">\
<radialGradient id="glass" cx=".36" cy=".3" r=".75"><stop stop-color="#e4f1ff"/>\
<stop offset=".22" stop-color="#4f97ee"/><stop offset="1" stop-color="#123f8c"/>\
</radialGradient></svg>`;

function diagramOf(id: string): Diagram {
  engine.initSync({ module: readFileSync("www/generated/lessons.wasm") });
  try {
    return (JSON.parse(engine.diagram(id)) as { diagram: Diagram }).diagram;
  } catch {
    throw new Error(`there is no exercise or board "${id}" to draw`);
  }
}

function drawing(diagram: Diagram, made: number, marks: { arrow: boolean; axes: boolean }): string {
  const { holes, points, positions, line, rings } = diagram;
  const middle = (axis: 0 | 1): number =>
    points.reduce((sum, it) => sum + it[axis], 0) / holes.length;
  const at = (hole: string): [number, number] => {
    const [x, y] = points[holes.indexOf(hole)] ?? [0, 0];
    return [((x - middle(0)) / 1000) * PITCH, ((y - middle(1)) / 1000) * PITCH];
  };
  const circles = (name: string, list: string[], radius: number): string => {
    const shapes = list.map(at).map(([x, y]) => `<circle cx="${x}" cy="${y}" r="${radius}"/>`);
    return `<g class="${name}">${shapes.join("")}</g>`;
  };
  const radius = Math.ceil(Math.max(...holes.map((hole) => Math.hypot(...at(hole))))) + 7;
  const parts = [
    `<circle class="wood" r="${radius}"/>`,
    circles("rings", made === 0 ? rings : [], 4.9),
    `<path class="hollows" d="${holes.map((hole) => `M${at(hole).join(" ")}h0`).join("")}"/>`,
    circles("pegs", positions[made] ?? [], 3.8),
  ];
  const [from, to] = line[made]?.split("-").map(at) ?? [];
  if (marks.arrow && from && to) {
    const angle = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
    const place = `translate(${from.join(" ")})rotate(${angle})`;
    const arrow = `<path d="M1 0h18m-3-3 3 3-3 3"/>`;
    // Twice, for a dark edge under the bright line.
    parts.push(`<g class="arrow" transform="${place}">${arrow}${arrow}</g>`);
  }
  if (marks.axes) {
    const labels = holes.flatMap((hole) => [
      `<text x="${at(hole)[0]}" y="${-radius - 2}">${hole.charAt(0)}</text>`,
      `<text x="${-radius - 3.5}" y="${at(hole)[1] + 1.4}">${hole.slice(1)}</text>`,
    ]);
    parts.push(`<g class="axes">${[...new Set(labels)].join("")}</g>`);
  }
  const half = radius + (marks.axes ? 6 : 1);
  return `<svg viewBox="${[-half, -half, 2 * half, 2 * half].join(" ")}">${parts.join("")}</svg>`;
}

/**
 * Draws what an image's address names: `start:<id>` or `end:<id>` for one position, `line:<id>`
 * for each jump in turn, or `starts:<id>,<id>` for several positions side by side.
 */
export function figure(address: string, alternative: string, caption: string): string {
  const [kind = "", ids = ""] = address.split(":");
  const diagrams = ids.split(",").map(diagramOf);
  const frames = diagrams.flatMap((diagram, index) => {
    const { positions, line } = diagram;
    if (kind === "start" || kind === "end")
      return drawing(diagram, kind === "end" ? line.length : 0, { arrow: false, axes: true });
    if (kind === "starts") return drawing(diagram, 0, { arrow: false, axes: false }) + (index + 1);
    if (kind !== "line") throw new Error(`"${address}" must begin with start, starts, end or line`);
    return positions.map((_, made) => {
      const label = line[made] ? `${made + 1}. ${line[made]}` : "";
      return drawing(diagram, made, { arrow: true, axes: false }) + label;
    });
  });
  if (!alternative || !caption)
    throw new Error(`"${address}" needs a text alternative and a title`);
  const jumps = kind === "line" ? diagrams.flatMap(({ line }) => line).join(", ") : "";
  const label = escapeHtml(`${alternative} ${jumps}`.trim());
  return `<figure><div class="frames" role="img" aria-label="${label}">${frames
    .map((frame) => `<div>${frame}</div>`)
    .join("")}</div><figcaption>${escapeHtml(caption)}</figcaption></figure>`;
}
