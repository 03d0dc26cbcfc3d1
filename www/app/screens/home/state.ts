/** `#/`: what the app adds around the main board. */

import { keptName } from "../../../engine/board-path";
import { find, loadCatalog } from "../../../engine/catalog";
import { askCoach } from "../../../engine/coach";
import type { Records } from "../../../engine/records";
import type { Goal, PathStop, Snapshot } from "../../../generated/types";
import type { Action } from "../../../play/controller";
import { type Note, playedRound } from "../../../play/round-context";
import { today } from "../../../words/dates";
import { boardName } from "../../../words/names";
import type { App, Screen, Visit } from "../../shell/screen";
import { keepAtOnce } from "../../widgets/keeping";
import { fixMistake, goTo, stopAddress } from "../../widgets/links";
import { shareButton } from "../../widgets/sharing";
import { KeepingNote } from "./keeping";

/** It is offered until the player has played the plan from memory, and only on its own board. */
function learnToWin(app: App, path: PathStop[]): Action[] {
  const isLearnt = path.some((stop) => stop.id === "memory" && stop.state === "done");
  const isOffered = !isLearnt && app.main.snapshot.state.board === "english";
  return isOffered ? [goTo(app, app.t("next.learn"), "#/learn")] : [];
}

/** Before the first jump: a repeat that is due, the last round's review, or a way to learn. */
function greeting(app: App, path: PathStop[]): Note | undefined {
  const { t, main, lastRound: last, settings } = app;
  const due = path.find((stop) => stop.isRepeat && stop.state === "next");
  const recall = due ? [goTo(app, t("recall.play"), stopAddress(due), true)] : [];
  const learn = learnToWin(app, path);
  if (last) {
    const run = (): void => main.review({ ...playedRound(last), elapsedMs: last.state.elapsedMs });
    const text = t("home.last", { count: last.state.pegs.length });
    const actions = [
      { label: t("tool.review"), run },
      ...recall,
      ...(last.state.perfect ? [] : learn),
    ];
    return { text, actions, quiet: true };
  }
  if (due) return { text: t("recall.ask"), actions: recall, quiet: true };
  if (!settings.tutorialAnswered) {
    const actions = [goTo(app, t("tutorial.start"), "#/learn/tutorial"), ...learn];
    return { text: t("tutorial.offer"), actions, quiet: true };
  }
  return learn.length > 0 ? { text: t("tip.start"), actions: learn, quiet: true } : undefined;
}

/** After a round: the one thing to do next. `goal` is a harder one that can be won. */
function nextStep(app: App, snapshot: Snapshot, path: PathStop[], goal?: Goal): Note["actions"] {
  const { t, main } = app;
  const { state, setup, fullGame, shortest } = snapshot;
  if (state.status === "lost") return [...fixMistake(app, snapshot), ...learnToWin(app, path)];
  if (state.perfect && fullGame && !shortest)
    return [goTo(app, t("fewest.offer"), `#/fewest/${state.board}/${setup.empty}`)];
  if (state.perfect || !goal) return [];
  const label = t("next.goal", { goal: t(`goal.${goal}`) });
  return [{ label, primary: true, run: () => main.start({ ...setup, goal }) }];
}

const nextSetup = ({ setup, nextGoal }: Snapshot): string =>
  JSON.stringify({ ...setup, goal: nextGoal?.goal });

export class Home implements Screen {
  readonly layout = "main board";
  ownName: string | undefined;
  daily = { isDone: false, streak: 0 };
  /** Resolves once the latest reading of the records is on show. */
  loaded: Promise<void>;
  /** Resolves once the coach has answered the latest question about a next goal. */
  checked: Promise<void> | undefined;
  /** The coach's word on each start under its next goal. */
  readonly #winnable = new Map<string, boolean>();
  /** On offer all through a round on a drawn board that is not kept. */
  #keep: Action | undefined;
  #path: PathStop[] = [];
  /** Progress that arrives from elsewhere ends a newcomer's greeting. */
  #greetsNewcomer = false;
  readonly #keeping: KeepingNote;

  constructor(readonly visit: Visit) {
    const { app, signal } = visit;
    this.#keeping = new KeepingNote(visit, () => this.#annotate());
    this.#annotate();
    const check = (): void => void (this.checked = this.#checkNextGoal() ?? this.checked);
    signal.addEventListener("abort", app.main.round.subscribe(check));
    // A browser opens its share sheet only just after a press, so Share must not wait for this.
    const prepareSharing = (): unknown =>
      app.main.snapshot.ending && loadCatalog().catch(() => undefined);
    signal.addEventListener(
      "abort",
      app.main.round.subscribe((_, { steps }) => steps && prepareSharing()),
    );
    this.loaded = this.#read(true);
    check();
  }

  #annotate(): void {
    const { app } = this.visit;
    app.main.annotate((snapshot) => {
      const { note } = this.#keeping;
      if (note) return note;
      if (!this.#keep) return this.#noteOn(snapshot);
      const { actions = [], share } = (snapshot.ending && this.#noteOn(snapshot)) ?? {};
      return { text: "", quiet: true, actions: [...actions, this.#keep], share };
    });
  }

  #noteOn(snapshot: Snapshot): Note | undefined {
    const { app } = this.visit;
    const isUntouched = snapshot.state.history.length === 0;
    this.#greetsNewcomer = isUntouched && !app.settings.tutorialAnswered;
    if (isUntouched) return greeting(app, this.#path);
    if (!snapshot.ending) return undefined;
    const { goal, proved } = snapshot.nextGoal ?? {};
    const isWinnable = proved === true || this.#winnable.get(nextSetup(snapshot));
    const actions = nextStep(app, snapshot, this.#path, isWinnable ? goal : undefined);
    const share = shareButton(app, snapshot);
    // Where no next step stands out after a win, sharing it does.
    const primary = snapshot.state.status === "won" && !actions?.some((it) => it.primary);
    return { text: "", actions, share: share && { ...share, primary } };
  }

  #followShelf(records: Records): void {
    const [{ app, t }, couldKeep] = [this.visit, Boolean(this.#keep)];
    const { setup } = app.main.snapshot;
    this.ownName = setup.holes && keptName(records.ask("shelf", null).boards, setup);
    const run = (): void => {
      keepAtOnce(this.visit, records, setup);
      this.refresh(false);
    };
    this.#keep = setup.holes && !this.ownName ? { label: t("keep.title"), run } : undefined;
    if (couldKeep !== Boolean(this.#keep)) this.#annotate();
  }

  /** On a drawn board, or from a start of the player's own, only the coach knows what can be won. */
  #checkNextGoal(): Promise<void> | undefined {
    const { app, signal } = this.visit;
    const { snapshot } = app.main;
    const { state, setup, nextGoal } = snapshot;
    const key = nextGoal?.proved === false && state.status === "won" && nextSetup(snapshot);
    if (!key || this.#winnable.has(key)) return undefined;
    this.#winnable.set(key, false);
    const start = { setup: { ...setup, goal: nextGoal.goal }, jumps: [] };
    return askCoach("analysis", start, signal).then(
      ({ winnable }) => {
        this.#winnable.set(key, winnable === true);
        this.#annotate();
      },
      // Without the coach, no harder goal is offered.
      () => undefined,
    );
  }

  get title(): string {
    const [{ t }, { board }] = [this.visit, this.visit.app.main.snapshot.state];
    return board === "english" ? t("name") : boardName(t, board);
  }

  refresh(isBackInView: boolean): void {
    this.loaded = this.#read(isBackInView);
  }

  async #read(isArrival: boolean): Promise<void> {
    const { app, redraw } = this.visit;
    const ended = isArrival && app.main.round.makeWay(false);
    if (ended) {
      app.lastRound = ended;
      this.#annotate();
    }
    if (this.#greetsNewcomer && app.settings.tutorialAnswered) this.#annotate();
    const keeping = this.#keeping.refresh();
    try {
      const records = await app.records();
      const path = records.ask("path", null);
      if (JSON.stringify(path) !== JSON.stringify(this.#path)) {
        this.#path = path;
        this.#annotate();
      }
      const { todayIsDone: isDone, onTheDay: days } = records.ask("progress", null);
      this.#followShelf(records);
      if (days.length > 0) await loadCatalog();
      const streak = days.length > 0 ? find("streak", { days, today: today() }).current : 0;
      this.daily = { isDone, streak };
      redraw();
    } catch (error) {
      // The board and the shortcuts work without the records.
      console.warn(error);
    }
    await keeping;
  }
}
