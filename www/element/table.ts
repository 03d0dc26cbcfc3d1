/** The element's working parts: sends commands to the engine and shows what comes back. */

import { BoardView } from "../board/board-view";
import type { Marks } from "../board/marks";
import type { PlayedRound } from "../engine/coach";
import { Game } from "../engine/game";
import type { Command, Notice, Snapshot, Step } from "../generated/types";
import { h, setAttribute } from "../ui/dom";
import { afterPaint } from "../ui/idle";
import { Advisor } from "./coach/advisor";
import { type Reviewed, Reviewer } from "./coach/reviewer";
import { giveFeedback } from "./feedback";
import { LeaderboardLink } from "./leaderboard/link";
import { type Message, MessageLine } from "./message-line";
import type { Options } from "./options";
import { standingLines } from "./standing-message";
import { StatusBar } from "./status-bar";
import { Toolbar } from "./toolbar";
import { announcement, complaintAbout, holeLabel, type Words } from "./wording";

export class Table {
  readonly message = new MessageLine();
  readonly board: BoardView;
  readonly root: HTMLElement;
  readonly advisor = new Advisor(this);
  readonly leaderboard = new LeaderboardLink(this);
  game: Game;
  snapshot: Snapshot;
  /** A fault in the page's markup, which stays on show until it is mended. */
  fault: string | undefined;
  readonly #status = new StatusBar((goal) => this.send({ setGoal: goal }));
  readonly #toolbar = new Toolbar(this);
  readonly #reviewer = new Reviewer(this);
  readonly #listeners: ((step: Step) => void)[] = [];
  /** Steps wait here while a listener runs, so that all hear them in order if it sends more. */
  readonly #unheard: Step[] = [];
  #marks: Marks = {};
  /** What was said about this position. */
  #remark: Message | undefined;
  /** Why the last tap did nothing. */
  #complaint: Message | undefined;
  /** How the finished round fares on the shared leaderboard. */
  #shared: Message | undefined;
  #notice: Notice | null = null;
  #displayed = true;
  /** A press has changed the board, and the labels, figures and speech have yet to follow. */
  #wordsAreDue = false;
  /** Speech waits here for the words, in the order that it was said. */
  readonly #unsaid: (() => void)[] = [];
  /** A tap has ended the round, and only the board shows that yet. */
  #resultIsDue = false;

  constructor(
    public t: Words,
    public options: Options,
  ) {
    this.game = this.#newGame();
    this.snapshot = this.game.send("look").last.snapshot;
    this.board = new BoardView({
      tap: (hole, pressed) => this.send({ tap: hole }, pressed),
      select: (hole) => this.send({ select: hole }),
      displayed: (displayed) => {
        if (displayed !== this.#displayed) this.#setDisplayed(displayed);
      },
    });
    const stage = h("div", { class: "stage" }, this.board.root);
    const bottom = h("div", { class: "bottom" }, this.message.root, this.#toolbar.root);
    this.root = h("div", { class: "table" }, this.#status.root, stage, bottom);
    this.root.addEventListener("keydown", (event) => {
      if (!(event.target instanceof HTMLSelectElement) && this.#toolbar.press(event))
        event.preventDefault();
    });
  }

  connect(signal: AbortSignal): void {
    this.board.connect(signal);
    const sync = (): void => {
      this.#setDisplayed(this.#displayed);
    };
    document.addEventListener("visibilitychange", sync, { signal });
    addEventListener("pageshow", sync, { signal });
    addEventListener("pagehide", () => this.send({ visible: false }), { signal });
    signal.addEventListener("abort", () => {
      this.#reviewer.close();
      this.#setDisplayed(false);
    });
    sync();
  }

  #newGame(): Game {
    return new Game(this.options.storageKey, (notice) => {
      this.#notice = notice;
      this.render();
    });
  }

  #setDisplayed(displayed: boolean): void {
    this.#displayed = displayed;
    this.send({ visible: this.onScreen });
  }

  get onScreen(): boolean {
    return this.#displayed && document.visibilityState === "visible";
  }

  get round(): PlayedRound {
    return { setup: this.snapshot.setup, jumps: this.snapshot.state.history };
  }

  /** Shows the review of a round, by default this one, until it is closed or the round changes. */
  review(round?: Reviewed, onClose?: () => void): Promise<void> {
    return this.#reviewer.open(
      round ?? { ...this.round, tag: this.snapshot.tag ?? undefined },
      onClose,
    );
  }

  /** Moves to the storage that `options` names. The caller then opens a round. */
  changeStorage(): void {
    this.game.send({ visible: false });
    this.game.close();
    this.game = this.#newGame();
    this.#setDisplayed(this.#displayed);
  }

  /** Hears of every step, after the board has it. */
  listen(listener: (step: Step) => void): void {
    this.#listeners.push(listener);
  }

  /**
   * Throws an `EngineError` if the engine refuses the command. One that was `pressed` shows on the
   * board alone for a frame.
   */
  send(command: Command, pressed = false): Snapshot {
    const { earlier, last, notice } = this.game.send(command);
    const { effect, snapshot } = last;
    const before = this.snapshot.state;
    this.snapshot = snapshot;
    const moved = effect === "jumped" || effect === "undone" || effect === "loaded";
    if (moved) {
      this.#reviewer.close();
      this.#marks = {};
      this.#remark = this.#shared = undefined;
    }
    const noticeIsNew = notice !== null && notice !== this.#notice;
    if (moved || notice) this.#notice = notice;

    const complaint = complaintAbout(this.t, last);
    if (effect !== "none")
      this.#complaint = complaint ? { text: complaint, problem: true } : undefined;
    this.#resultIsDue =
      effect === "jumped" &&
      snapshot.ending !== null &&
      typeof command === "object" &&
      "tap" in command;
    this.#wordsAreDue = pressed;
    this.#unsaid.push(() => this.message.speak(complaint ?? announcement(this.t, last)));
    if (noticeIsNew) this.#sayAlso(this.t(`notice.${notice}`));
    this.render();
    if (this.#wordsAreDue || this.#resultIsDue) afterPaint(() => this.catchUp());
    if (complaint) this.board.nudge(snapshot.state.selected ?? before.selected ?? "");
    if (effect === "jumped" && snapshot.state.status === "won") this.board.celebrate();
    giveFeedback(last, this.options);
    this.advisor.follow();
    this.leaderboard.hear(last);
    this.#tellListeners([...earlier, last]);
    return snapshot;
  }

  /** Laying out text and recording a round are slow, so they wait until the board is painted. */
  catchUp(): void {
    if (this.#resultIsDue) {
      this.send("look");
    } else if (this.#wordsAreDue) {
      this.#wordsAreDue = false;
      this.render();
    }
  }

  #sayAlso(text: string): void {
    this.#unsaid.push(() => this.message.speakAlso(text));
  }

  #tellListeners(steps: Step[]): void {
    const unheard = this.#unheard;
    if (unheard.push(...steps) > steps.length) return;
    try {
      for (const step of unheard) for (const listener of this.#listeners) listener(step);
    } finally {
      unheard.length = 0;
    }
  }

  /** Puts advice on the board and under it, until the position changes. */
  advise(remark: Message | undefined, marks: Marks = {}): void {
    if (remark && remark.text !== this.#remark?.text) this.#sayAlso(remark.text);
    if (remark) this.#complaint = undefined;
    this.#remark = remark;
    this.#marks = marks;
    this.render();
  }

  showShared(shared: Message | undefined): void {
    if (!this.snapshot.ending) return;
    if (shared?.text && shared.text !== this.#shared?.text) this.#sayAlso(shared.text);
    this.#shared = shared;
    this.render();
  }

  render(): void {
    const { t, snapshot, options } = this;
    const marks = this.#marks;
    if (this.#wordsAreDue) {
      this.board.show({ snapshot, marks });
      return;
    }
    const hadFocus = this.root.matches(":focus-within");
    setAttribute(this.board.holes.root, "aria-label", t("board.name"));
    setAttribute(this.board.holes.root, "aria-description", t("board.keys"));
    this.board.show({ snapshot, marks, label: (hole) => holeLabel(t, snapshot, marks, hole) });
    for (const say of this.#unsaid.splice(0)) say();
    if (this.#resultIsDue) return;
    this.#status.render(t, snapshot, options.controls, this.#shared?.text);
    const message = this.#currentMessage();
    this.#toolbar.render(message);
    this.message.show(message);
    if (hadFocus) this.#keepFocus();
  }

  /** A control that has just gone hands the focus to the board. */
  #keepFocus(): void {
    const focused = this.root.querySelector(":focus");
    if (!focused || focused.closest("[hidden]")) this.board.holes.focus();
  }

  /** Advice takes the place of the usual lines, but never hides a fault or a way to opt out. */
  #currentMessage(): Message {
    const { t, snapshot, options } = this;
    const said = this.#complaint ?? this.#remark;
    const faults = [this.fault, this.#notice && t(`notice.${this.#notice}`)].filter(Boolean);
    const isOnlyFaults = !said && !snapshot.ending && faults.length > 0;
    const usual = isOnlyFaults ? [] : standingLines(t, snapshot, options, this.#shared?.text);
    return {
      text: [...(said ? [said.text] : usual), ...faults].filter(Boolean).join("\n"),
      problem: isOnlyFaults || said?.problem,
      actions: [...(said?.actions ?? []), ...(this.#shared?.actions ?? [])],
    };
  }
}
