/** What surrounds a first perfect game: laurels, a sunburst and confetti. None of it covers a peg. */

import { render, type VNode } from "preact";
import { h } from "../ui/dom";
import { adoptStyles } from "../ui/styles";
import styles from "./honours.css";

const LEAF = "M0 0C-4-4-4-10 0-15 4-10 4-4 0 0Z";
const PAIRS_OF_LEAVES = 6;
const FLAKES = 72;
/** Spreads any number of flakes evenly round a circle. */
const GOLDEN_ANGLE = 137.508;

/** A branch that bends round a centre to its right. */
function Laurel(): VNode {
  const pair = (index: number): VNode => (
    <g transform={`rotate(${index * 15 - 46}) translate(-46) scale(${1 - index * 0.045})`}>
      <path d={LEAF} transform="rotate(-38)" />
      <path d={LEAF} transform="translate(0 -2) rotate(44)" />
      {index === PAIRS_OF_LEAVES - 1 && <path d={LEAF} transform="translate(0 -5) rotate(8)" />}
    </g>
  );
  return (
    <svg viewBox="-58 -44 44 86">
      <path class="stem" d="M-26 38A46 46 0 0 1-40-23" />
      {Array.from({ length: PAIRS_OF_LEAVES }, (_, index) => pair(index))}
    </svg>
  );
}

function Flake({ index }: { index: number }): VNode {
  const angle = (index * GOLDEN_ANGLE * Math.PI) / 180;
  const reach = 0.35 + 0.65 * Math.sqrt(index / FLAKES);
  const style = {
    "--x": (Math.cos(angle) * reach).toFixed(3),
    "--y": (Math.sin(angle) * reach).toFixed(3),
    "--turns": (index % 5) + 2,
    "--wave": index % 3,
  };
  return <i style={style} />;
}

/** They stay until `signal` aborts. They move only if the game `isFresh`. */
export function showHonours(
  play: HTMLElement,
  top: HTMLElement,
  lastPeg: string,
  isFresh: boolean,
  signal: AbortSignal,
): void {
  adoptStyles(styles, play.getRootNode() as ShadowRoot);
  const add = (parent: Element | null, name: string, content: VNode[] = []): void => {
    const look = { class: `honour ${name}`, "aria-hidden": "true", "data-fresh": isFresh };
    const holder = h("span", look);
    render(content, holder);
    parent?.append(holder);
    signal.addEventListener("abort", () => holder.remove());
    // The top leaves the page for a review, and its animations would start again on its return.
    holder.addEventListener("animationend", ({ target }) => {
      if (target === holder) holder.removeAttribute("data-fresh");
    });
  };
  const flakes = Array.from({ length: isFresh ? FLAKES : 0 }, (_, index) => (
    <Flake index={index} />
  ));
  add(play, "sunburst");
  add(top, "laurels", [<Laurel />, <Laurel />]);
  add(play.querySelector(`[data-hole="${lastPeg}"]`), "halo");
  add(play, "confetti", flakes);
}
