import { h, type VNode } from "preact";
import { positionPicture } from "../board/picture";
import { drawStill } from "../board/still";
import type { Geometry, Look } from "../generated/types";
import { LOOKS } from "../ui/styles";

/** A diamond with its middle empty, whose marbles are large enough to judge in a small picture. */
const SAMPLE = "c3 c1 b2 c2 d2 a3 b3 d3 e3 b4 c4 d4 c5".split(" ");

const geometry: Geometry = {
  id: "custom",
  holes: SAMPLE.map((hole) => [hole, hole.charCodeAt(0) * 1000, Number(hole[1]) * 1000]),
};
const picture = positionPicture(geometry, SAMPLE.slice(1));

interface Props {
  t: (key: "settings.look" | `look.${Look}`) => string;
  chosen: Look;
  choose: (look: Look) => void;
}

/** Radio buttons, each a small board in its look. */
export function LookPicker({ t, chosen, choose }: Props): VNode {
  return (
    <div class="looks" role="radiogroup" aria-label={t("settings.look")}>
      {LOOKS.map((look) => (
        <label key={look} data-look={look}>
          <input
            type="radio"
            class="over-label"
            name="look"
            checked={look === chosen}
            onChange={() => choose(look)}
          />
          {drawStill<VNode>(h, picture)}
          {t(`look.${look}`)}
        </label>
      ))}
    </div>
  );
}
