/** A round in play. Each command goes to the engine once, and comes out as one view model. */

import { namesHole } from "../board/picture";
import { Session, type Store } from "../engine/game";
import type { Command, Snapshot } from "../generated/types";
import { BULB, CHART, REDO, RESTART, UNDO } from "../ui/icons";
import { announcement, complaintAbout, endingLine } from "../words/round";
import {
  boardModel,
  Controller,
  hasMoved,
  reactionTo,
  type Tool,
  type ViewModel,
} from "./controller";
import type { Control, Note, Owner, RoundOptions } from "./round-context";
import { giveUpQuestion, messageOf, type Status, statusOf } from "./round-text";

export interface RoundModel extends ViewModel {
  status: Status;
}

/** A screen's note on a position, such as its par. It runs inside `send`, so it must be pure. */
export type Commentary = (snapshot: Snapshot) => Note | undefined;

/** The notes that are about one position, and go when it changes. */
const ABOUT_POSITION: Owner[] = ["loader", "coach", "refusal", "app", "leaderboard", "standing"];

export class RoundController extends Controller<RoundModel> {
  readonly #notes = new Map<Owner, Note>();
  #session: Session;
  #snapshot: Snapshot;
  #readAt = 0;
  #options: RoundOptions;
  #onScreen = true;
  #commentary: Commentary | undefined;

  constructor(store: Store, options: RoundOptions) {
    super();
    this.#session = new Session(store);
    this.#snapshot = this.look();
    this.#options = options;
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  get options(): RoundOptions {
    return this.#options;
  }

  get commentary(): Commentary | undefined {
    return this.#commentary;
  }

  get onScreen(): boolean {
    return this.#onScreen;
  }

  get model(): RoundModel {
    const [snapshot, options, notes] = [this.#snapshot, this.#options, this.#notes];
    const message = messageOf(snapshot, options, notes);
    const status = statusOf(snapshot, options, notes, this.#readAt);
    const { marks } = notes.get("demonstration") ?? notes.get("coach") ?? {};
    const board = boardModel(options.t, snapshot, marks ?? {});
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
    const before = this.#snapshot;
    const { t } = this.#options;
    [this.#snapshot, this.#readAt] = [snapshot, performance.now()];
    const alsoSaid: string[] = [];
    if (hasMoved(last)) {
      for (const owner of ABOUT_POSITION) this.#notes.delete(owner);
      alsoSaid.push(...this.#setNote("app", this.#commentary?.(snapshot)));
    }
    if (notice || hasMoved(last))
      alsoSaid.push(...this.#setNote("storage", notice && { text: t(`notice.${notice}`) }));
    if (effect === "none") return this.publish({ alsoSaid });

    const complaint = complaintAbout(t, last);
    this.#setNote("tap", complaint ? { text: complaint, problem: true } : undefined);
    const ending = effect === "jumped" && endingLine(t, snapshot);
    const said = complaint ?? announcement(t, last) + (ending ? ` ${ending}` : "");
    this.publish({ ...reactionTo(t, last, before), said, alsoSaid, steps: [...earlier, last] });
  }

  /** Replaces a finished round with a new one, if the engine finds it old. Returns the old one. */
  makeWay(newVisit: boolean): Snapshot | undefined {
    const before = this.#snapshot;
    this.send({ makeWay: { newVisit } });
    return this.#snapshot.roundId === before.roundId ? undefined : before;
  }

  /** The note stays until its owner changes it, and most go when the position changes. */
  say(owner: Owner, note?: Note): void {
    if (note && (owner === "coach" || owner === "demonstration")) this.#notes.delete("tap");
    this.publish({ alsoSaid: this.#setNote(owner, note) });
  }

  configure(options: RoundOptions): void {
    this.#options = options;
    this.publish();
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

  /** Returns the note's text if a screen reader should announce it. */
  #setNote(owner: Owner, note?: Note | null): string[] {
    const before = this.#notes.get(owner);
    if (note) this.#notes.set(owner, note);
    else this.#notes.delete(owner);
    const said = note?.said ?? note?.text;
    return said && !note?.quiet && said !== (before?.said ?? before?.text) ? [said] : [];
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
    const [standing, app] = [this.#notes.get("standing")?.share, this.#notes.get("app")?.share];
    const share = app ? { ...standing, ...app } : standing;
    const tool = (id: Control | "redo", icon: string, run: () => void, shown = true): Tool => ({
      id,
      icon,
      run,
      label: t(`tool.${id}` as "tool.undo"),
      hidden: !shown || !controls.includes(id === "redo" ? "undo" : id),
    });
    return [
      { ...tool("undo", UNDO, () => this.send("undo")), disabled: untouched },
      // There is nothing to redo after the end, which leaves room for Share.
      { ...tool("redo", REDO, () => this.send("redo"), !share), disabled: !canRedo },
      tool("hint", BULB, () => this.publish({ request: "hint" }), !over),
      {
        ...tool("review", CHART, () => this.publish({ request: "review" }), over),
        disabled: untouched,
      },
      // It is there even while hidden, so that the toolbar keeps its buttons and its focus.
      { id: "share", icon: REDO, label: "", run: () => undefined, hidden: !share, ...share },
      {
        ...tool("restart", RESTART, () => this.#restart()),
        ...(over && { label: t("tool.again"), primary: !hasNextStep && !share?.primary }),
      },
    ];
  }
}
