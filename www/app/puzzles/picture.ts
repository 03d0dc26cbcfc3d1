import { holeNames, positionPicture } from "../../board/picture";
import { drawStill } from "../../board/still";
import { find } from "../../engine/catalog";
import type { LinkSpec, SetupSpec } from "../../generated/types";
import { svg } from "../../ui/dom";
import { boardOf } from "./context";

/** For a setup that the engine has spelled out. */
export const startingPegs = (setup: SetupSpec): string[] =>
  setup.pegs ?? holeNames(boardOf(setup).geometry).filter((hole) => hole !== setup.empty);

export const setupOfLink = (link: LinkSpec): SetupSpec =>
  "round" in link
    ? link.round.setup
    : ("puzzle" in link ? find("puzzle", link.puzzle) : find("daily", link.daily)).setup;

export function setupPicture(setup: SetupSpec): SVGElement {
  const { geometry } = boardOf(setup);
  return drawStill<SVGElement>(svg, positionPicture(geometry, startingPegs(setup), setup.target));
}
