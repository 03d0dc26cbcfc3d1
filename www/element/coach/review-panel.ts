/** The review of a round, shown on a board of its own so that the round stays as it is. */

import { BoardView, ends } from "../../board/board-view";
import { askCoach, type PlayedRound } from "../../engine/coach";
import { Game } from "../../engine/game";
import type { Review } from "../../generated/types";
import { fill, h } from "../../ui/dom";
import { BACK, CLOSE, FORWARD, RESTART } from "../../ui/icons";
import { adoptStyles } from "../../ui/styles";
import { MessageLine } from "../message-line";
import type { Table } from "../table";
import { ToolButton } from "../tool-button";
import { errorText, holeLabel } from "../wording";
import { ReviewChart } from "./review-chart";
import styles from "./review.css";

const FLAG = "M6 21V4h12l-3 4.5 3 4.5H6";

export class ReviewPanel {
  readonly root: HTMLElement;
  readonly board = new BoardView({
    tap: () => undefined,
    select: () => undefined,
    displayed: () => undefined,
  });
  readonly #table: Table;
  readonly #round: PlayedRound;
  readonly #replay = new Game();
  readonly #top = h("div", { class: "top" });
  readonly #message = new MessageLine();
  readonly #tools: Record<"previous" | "next" | "mistake" | "retry" | "close", ToolButton>;
  #review: Review | undefined;
  #chart: ReviewChart | undefined;
  #pending: string;
  #at = 0;

  constructor(
    table: Table,
    round: PlayedRound,
    actions: { retry: (jumps: string[]) => void; close: () => void },
  ) {
    this.#table = table;
    this.#round = round;
    this.#pending = table.t("coach.thinking");
    this.#replay.send({ load: round });
    this.#tools = {
      previous: new ToolButton("previous", BACK, () => this.#stepTo(this.#at - 1)),
      next: new ToolButton("next", FORWARD, () => this.#stepTo(this.#at + 1)),
      mistake: new ToolButton("mistake", FLAG, () => {
        const slips = this.#slips();
        this.#stepTo(slips.find((index) => index > this.#at) ?? slips[0] ?? 0);
      }),
      retry: new ToolButton("retry", RESTART, () => actions.retry(round.jumps.slice(0, this.#at))),
      close: new ToolButton("close", CLOSE, actions.close),
    };
    const tools = h(
      "div",
      { class: "tools", part: "controls" },
      ...Object.values(this.#tools).map(({ root }) => root),
    );
    this.root = h(
      "div",
      { class: "table reviewing", role: "group", "aria-label": table.t("tool.review") },
      this.#top,
      h("div", { class: "stage" }, this.board.root),
      h("div", { class: "bottom" }, this.#message.root, tools),
    );
    this.root.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") actions.close();
    });
  }

  /** Call once the panel is in the shadow root. It works until `signal` aborts. */
  async start(signal: AbortSignal, fromStart = false): Promise<void> {
    const { t } = this.#table;
    adoptStyles(styles, this.root.getRootNode() as ShadowRoot);
    signal.addEventListener("abort", () => this.#replay.close());
    this.#seek(0);
    try {
      const review = (this.#review = await askCoach("review", this.#round, signal));
      const summary = t("review.summary", {
        first: review.best[0] ?? 0,
        last: review.best.at(-1) ?? 0,
      });
      const inWords = [summary, ...this.#slips().map((index) => this.#describe(index))];
      this.#chart = new ReviewChart(t, review, inWords, (jumps) => this.#seek(jumps));
      fill(this.#top, this.#chart.root);
    } catch (error) {
      this.#pending = t("coach.failed", { cause: errorText(t, error) });
    }
    const worst = fromStart ? undefined : (this.#review?.lostAt ?? this.#slips()[0]);
    if (!signal.aborted) this.#stepTo(worst ?? this.#at);
  }

  /** Where a better jump is known, in order. */
  #slips(): number[] {
    return [...this.#round.jumps.keys()].filter((index) => this.#better(index));
  }

  #better(index: number): string | undefined {
    const review = this.#review;
    const mistake = review?.mistakes.find((it) => it.index === index);
    return (index === review?.lostAt ? review.lostBetter : undefined) ?? mistake?.better;
  }

  #describe(index: number): string {
    const { t } = this.#table;
    const review = this.#review;
    if (!review) return this.#pending;
    const [played, better] = [this.#round.jumps[index], this.#better(index)];
    const [count = 0, after = 0] = review.best.slice(index);
    if (!played)
      return t("review.end", { count: this.#replay.send("look").last.snapshot.state.pegs.length });
    const jump = { number: index + 1, played };
    if (index === review.lostAt && better) return t("review.fatal", { ...jump, better });
    if (better) return t("review.mistake", { ...jump, better, before: count, after });
    if (!review.exact) return t("review.unproved", { ...jump, count: after });
    const flawless = index === 0 && this.#slips().length === 0;
    return flawless ? t("review.flawless") : t("review.sound", { ...jump, count });
  }

  #stepTo(jumps: number): void {
    this.#table.message.speak(this.#seek(jumps));
  }

  #seek(jumps: number): string {
    const { t } = this.#table;
    const { snapshot } = this.#replay.send({ seek: jumps }).last;
    const at = (this.#at = snapshot.state.history.length);
    const [played, better] = [this.#round.jumps[at], this.#better(at)];
    const arrows = [
      ...(played ? [{ ...ends(played), poor: Boolean(better) }] : []),
      ...(better ? [ends(better)] : []),
    ];
    this.board.holes.root.setAttribute("aria-label", t("board.name"));
    this.board.show({
      snapshot,
      marks: { arrows },
      label: (hole) => holeLabel(t, snapshot, {}, hole),
      locked: true,
    });
    const text = this.#describe(at);
    this.#message.show({ text });
    this.#chart?.show(at, text);
    const { previous, next, mistake, retry, close } = this.#tools;
    previous.update(t("review.previous"), true, at > 0);
    next.update(t("review.next"), true, played !== undefined);
    mistake.update(t("review.nextMistake"), true, this.#slips().length > 0);
    retry.update(t("review.retry"), true, snapshot.ending === null);
    close.update(t("review.close"), true, true);
    return text;
  }

  focus(): void {
    this.#tools.next.root.focus({ preventScroll: true });
  }
}
