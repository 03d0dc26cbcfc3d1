/** A round in play. Each command goes to the engine once, and comes out as one view model. */

import { namesHole } from "../board/picture";
import { Session, type Store } from "../engine/game";
import type { Command, Snapshot } from "../generated/types";
import { BULB, CHART, REDO, RESTART, UNDO } from "../ui/icons";
import { announcement, complaintAbout, endingLine } from "../words/round";
import { Advisor } from "./advisor";
import {
  boardModel,
  Controller,
  hasMoved,
  type News,
  reactionTo,
  type Tool,
  type ViewModel,
} from "./controller";
import {
  type Control,
  type Note,
  type Owner,
  type RoundContext,
  type RoundOptions,
} from "./round-context";
import { giveUpQuestion, messageOf, type Status, statusOf } from "./round-text";

export interface RoundModel extends ViewModel {
  status: Status;
}

/** A screen's own words about the position, such as a puzzle's par. */
export type Commentary = (snapshot: Snapshot) => Note | undefined;

export class RoundController extends Controller<RoundModel> implements RoundContext {
  readonly advisor = new Advisor(this);
  readonly #notes = new Map<Owner, Note>();
  readonly #review: () => void;
  #session: Session;
  #snapshot: Snapshot;
  #readAt = 0;
  #options: RoundOptions;
  #onScreen = true;
  #commentary: Commentary | undefined;
  /** Gathers what one command brings about, so that it is published once. */
  #news: News | undefined;

  /** `review` hears when the player asks for the review. */
  constructor(store: Store, options: RoundOptions, review: () => void) {
    super();
    this.#session = new Session(store);
    this.#snapshot = this.look();
    this.#options = options;
    this.#review = review;
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  get options(): RoundOptions {
    return this.#options;
  }

  get onScreen(): boolean {
    return this.#onScreen;
  }

  get model(): RoundModel {
    const [snapshot, options, notes] = [this.#snapshot, this.#options, this.#notes];
    const message = messageOf(snapshot, options, notes);
    const status = statusOf(snapshot, options, notes, this.#readAt);
    const board = boardModel(options.t, snapshot, notes.get("coach")?.marks ?? {});
    if (namesHole(status.banner?.detail ?? status.figures?.aim ?? ""))
      board.picture.coordinates = true;
    return {
      ...board,
      status,
      tools: this.#tools(message.actions?.some((it) => it.primary) ?? false),
      message,
    };
  }

  /** The snapshot, with the clock as it stands now. */
  look(): Snapshot {
    return this.#session.send("look").last.snapshot;
  }

  tap(hole: string): void {
    this.send({ tap: hole });
  }

  select(hole: string | null): void {
    this.send({ select: hole });
  }

  /** Throws an `EngineError` if the engine refuses the command. */
  send(command: Command): void {
    const { earlier, last, notice } = this.#session.send(command);
    const { effect, snapshot } = last;
    const [before, { t }] = [this.#snapshot, this.#options];
    [this.#snapshot, this.#readAt] = [snapshot, performance.now()];
    this.#update((news) => {
      const moved = hasMoved(last);
      if (moved) {
        for (const owner of ["loader", "coach", "refusal", "app", "leaderboard"] as const)
          this.#notes.delete(owner);
        this.say("app", this.#commentary?.(snapshot));
      }
      if (moved || notice)
        this.say("storage", notice ? { text: t(`notice.${notice}`) } : undefined);
      if (effect === "none") return;
      const complaint = complaintAbout(t, last);
      this.#notes.delete("tap");
      if (complaint) this.#notes.set("tap", { text: complaint, problem: true });
      const ending = effect === "jumped" && endingLine(t, snapshot);
      Object.assign(news, reactionTo(t, last, before), {
        said: complaint ?? announcement(t, last) + (ending ? ` ${ending}` : ""),
        steps: [...(news.steps ?? []), ...earlier, last],
      });
    });
  }

  say(owner: Owner, note?: Note): void {
    this.#update((news) => {
      const isNew = note?.text && note.text !== this.#notes.get(owner)?.text;
      if (isNew && owner !== "attributes" && !note.quiet) news.alsoSaid?.push(note.text);
      if (note && owner === "coach") this.#notes.delete("tap");
      if (note) this.#notes.set(owner, note);
      else this.#notes.delete(owner);
    });
  }

  configure(options: RoundOptions): void {
    this.#update(() => (this.#options = options));
  }

  annotate(commentary: Commentary): void {
    this.#commentary = commentary;
    this.say("app", commentary(this.#snapshot));
  }

  setOnScreen(onScreen: boolean): void {
    this.#onScreen = onScreen;
    this.send({ visible: onScreen });
  }

  /** Moves to other storage. The caller then opens a round. */
  useStore(store: Store): void {
    this.#session.send({ visible: false });
    this.#session = new Session(store);
    this.setOnScreen(this.#onScreen);
  }

  #update(change: (news: News) => void): void {
    if (this.#news) return change(this.#news);
    const news = (this.#news = { alsoSaid: [] });
    try {
      change(news);
      this.advisor.follow();
    } finally {
      this.#news = undefined;
    }
    this.publish(news);
  }

  #restart(): void {
    const { t } = this.#options;
    const consent = { label: t("tool.restart"), run: () => this.send("restart") };
    const question = giveUpQuestion(t, this.#snapshot, t("restart.question"), consent);
    if (question) this.publish({ question });
    else consent.run();
  }

  #tools(hasNextStep: boolean): Tool[] {
    const { t, controls } = this.#options;
    const { state, canRedo } = this.#snapshot;
    const [untouched, over] = [state.history.length === 0, state.status !== "playing"];
    const tool = (id: Control | "redo", icon: string, run: () => void, shown = true): Tool => ({
      id,
      icon,
      run,
      label: t(`tool.${id}` as "tool.undo"),
      hidden: !shown || !controls.includes(id === "redo" ? "undo" : id),
    });
    return [
      { ...tool("undo", UNDO, () => this.send("undo")), disabled: untouched },
      { ...tool("redo", REDO, () => this.send("redo")), disabled: !canRedo },
      tool("hint", BULB, () => this.advisor.hint(), !over),
      { ...tool("review", CHART, this.#review, over), disabled: untouched },
      {
        ...tool("restart", RESTART, () => this.#restart()),
        ...(over && { label: t("tool.again"), primary: !hasNextStep }),
      },
    ];
  }
}
