/** Above a training board: the rating, the choice of board and the task, or how it went. */

import type { TrainingModel } from "../play/training";
import { fill, h, setAttribute, setText } from "../ui/dom";
import type { Top } from "./round-view";

export function trainingTop(
  label: string,
  boards: [id: string, name: string][],
  choose: (board: string) => void,
): Top<TrainingModel> {
  const options = boards.map(([value, name]) => h("option", { value }, name));
  const picker = h("select", { "aria-label": label }, ...options);
  picker.addEventListener("change", () => choose(picker.value));
  const sides = [h("p", { class: "figure" }), h("p", { class: "figure" })];
  const aim = h("p", { class: "aim" });
  const choice = h("span", { class: "picker" }, picker);
  const status = h("div", { class: "status" }, sides[0], choice, sides[1], aim);
  const banner = h("div", { class: "banner", part: "banner" });
  return {
    root: h("div", { class: "top" }, status, banner),
    show({ figures, board, aim: task, banner: result }) {
      for (const [index, [value, caption]] of figures.entries())
        fill(sides[index] as Element, h("b", {}, value), " ", h("span", {}, caption));
      picker.value = board ?? "";
      choice.style.visibility = board ? "" : "hidden";
      setText(aim, task);
      setAttribute(status, "hidden", Boolean(result));
      setAttribute(banner, "hidden", !result);
      setAttribute(banner, "data-ending", result?.solved && "win");
      if (result) fill(banner, h("strong", {}, result.title), h("span", {}, result.detail));
    },
  };
}
