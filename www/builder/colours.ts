/** The colours of a look as plain values, for the form and for a picture's file. */

import type { Look } from "../generated/types";
import type { Choices, Colours } from "./choices";

const ACCENT = "#1a56b0";

/** As `ui/looks.css` has them in the light theme, which a test checks. */
export const LOOK_COLOURS: Record<Look, Record<string, string>> = {
  wood: {
    wood: "#dba765",
    marble: "#1d5fc4",
    shade: "#220d02",
    gleam: "#fff0d4",
    inlay: "#fbe08e",
    ink: "#2a1200",
  },
  slate: {
    wood: "#55606b",
    marble: "#e4e6e8",
    shade: "#06090d",
    gleam: "#dce8f2",
    inlay: "#fbe08e",
    ink: "#eef3f7",
  },
  alabaster: {
    wood: "#e9e5de",
    marble: "#a3173a",
    shade: "#3d3631",
    gleam: "#ffffff",
    inlay: "#a87a1c",
    ink: "#2a2420",
  },
  flat: { wood: "#dfe6f0" },
};

type Chosen = Pick<Choices, "look" | "colours">;

/** The chosen colours, and the look's own for the rest. The flat look's marbles follow the accent. */
export function coloursOf({ look, colours }: Chosen): Required<Colours> {
  const { accent = ACCENT } = colours;
  return { accent, wood: "", marble: accent, ...LOOK_COLOURS[look], ...colours };
}

/** The red, green and blue of a colour such as `#1a56b0`. */
export const channels = (colour: string): number[] =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** Drawing programs do not know `color-mix()`. */
function mix(colour: string, other: string, share: number): string {
  const rest = channels(other);
  const mixed = channels(colour).map((it, at) => it * (1 - share) + (rest[at] ?? 0) * share);
  return `rgb(${mixed.map(Math.round).join()})`;
}

/** Rules to follow those of `board/file.css`, with the shades that `board/still.css` mixes. */
export function colourRules(chosen: Chosen): string {
  const { wood, marble } = coloursOf(chosen);
  const { shade = marble, gleam = wood, inlay = marble, ink = marble } = LOOK_COLOURS[chosen.look];
  const depth = chosen.look === "flat" ? 0 : 1;
  return `
.wood stop { stop-color: ${mix(wood, gleam, depth * 0.08)} }
.wood stop + stop { stop-color: ${mix(wood, shade, depth * 0.13)} }
.glass stop { stop-color: ${mix(marble, "#ffffff", depth * 0.92)} }
.glass stop + stop { stop-color: ${mix(marble, "#ffffff", depth * 0.18)} }
.glass stop + stop + stop { stop-color: ${marble} }
.glass stop + stop + stop + stop { stop-color: ${mix(marble, "#020818", depth * 0.52)} }
.groove, .engraving, .shadows { stroke: ${shade} }
.lip, .bevels { stroke: ${gleam} }
.groove, .lip, .bevels, .shadows { opacity: ${depth} }
.pits { stroke: ${mix(wood, shade, 0.18 + depth * 0.4)} }
.inlay { stroke: ${inlay} }
.burnt { fill: ${ink} }`;
}
