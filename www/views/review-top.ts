/** What stands above or beside a review's board: the summary, the chart and the move list. */

import type { ReviewModel } from "../play/review";
import type { Chart } from "../play/review-findings";
import { fill, h } from "../ui/dom";
import type { CoachWords, Figure } from "../words/coach";
import { MoveList } from "./move-list";
import { ReviewChart } from "./review-chart";
import { DeeperView } from "./review-deeper";
import type { Top } from "./round-view";

export interface ReviewTopSetting {
  c: CoachWords;
  label: string;
  jumps: string[];
  seek: (jumps: number, quietly?: boolean) => void;
  signal: AbortSignal;
}

export function reviewTop({ c, label, jumps, seek, signal }: ReviewTopSetting): Top<ReviewModel> {
  const summary = h("div", { class: "summary", part: "summary" });
  const moves = new MoveList(c, jumps, seek);
  const deeper = new DeeperView(() => moves.focus());
  const root = h("div", { class: "top" }, summary, moves.root, deeper.root);
  // The list turns from a row into columns when the device does.
  const observer = new ResizeObserver(() => moves.reveal());
  observer.observe(moves.root);
  signal.addEventListener("abort", () => observer.disconnect());

  let charted: Chart | undefined;
  let shownChart: ReviewChart | undefined;
  let shownFigures: Figure[] | undefined;
  const figure = ({ text, detail }: Figure): HTMLElement =>
    h("p", { title: detail }, text, detail && h("small", {}, ` ${detail}`));
  return {
    root,
    mode: { name: "reviewing", label },
    show({ chart, figures, at, message, deeper: looking }) {
      if (chart && chart !== charted) {
        const hadFocus = shownChart?.slider.matches(":focus");
        shownChart?.root.remove();
        shownChart = new ReviewChart(c, (charted = chart), (to) => seek(to, true));
        summary.after(shownChart.root);
        if (hadFocus) shownChart.slider.focus();
        moves.mark(chart.slips);
      }
      if (figures !== shownFigures) fill(summary, ...(shownFigures = figures).map(figure));
      shownChart?.show(at, message.text);
      moves.show(at);
      deeper.show(looking);
    },
  };
}
