/** Rounds with a par: a named puzzle, the daily, and the full game played for the fewest moves. */

import type { AppPort } from "../../../element/port";
import { find } from "../../../engine/catalog";
import type { Records } from "../../../engine/records";
import type { Duel, NewRound, PuzzleSpec, SetupSpec, Snapshot } from "../../../generated/types";
import type { Action } from "../../../play/controller";
import { winsStar } from "../../../play/medal";
import type { Commentary } from "../../../play/round";
import { type Note, playedRound, WITHOUT_GOAL_PICKER } from "../../../play/round-context";
import { streakText } from "../../../play/streak";
import type { AppWords } from "../../../words/app";
import { chapterOf, dotted, isBoardChapter, puzzleName, shortDate } from "../../../words/names";
import { againstPar, fullGameStandard, type Standard } from "../../../words/par";
import { resultLine } from "../../../words/round";
import { type Screen, Unavailable, type Visit } from "../../shell/screen";
import { untilNextDaily } from "../../widgets/daily";
import { fixMistake, goTo } from "../../widgets/links";
import { fewestOwnMoves } from "../../widgets/own-best";
import { shareButton } from "../../widgets/sharing";

export interface Challenge {
  t: AppWords;
  /** Both results, once the round is over. */
  duel: () => Duel | null;
}

export type Play = Screen & {
  layout: "board";
  board: AppPort;
  hasStar?: () => boolean;
  challenge?: Challenge;
};

/** Opens the saved round. If that is finished and the player pressed Play, a new one starts. */
export function openBoard({ app, wasChosen }: Visit, round: NewRound): Promise<AppPort> {
  return app.createBoard({ ...round, unfinished: wasChosen }, WITHOUT_GOAL_PICKER);
}

/** The way to share a round that has begun, and after a loss the way to learn from it. */
export function shareNote({ app, t }: Visit, snapshot: Snapshot): Note | undefined {
  const { state, ending } = snapshot;
  if (state.history.length === 0) return undefined;
  const run = (): void =>
    app.router.go(`#/share/${find("writeLink", { round: playedRound(snapshot) })}`);
  if (!ending) return { text: "", actions: [{ label: t("share.round"), run }] };
  const actions = state.status === "lost" ? fixMistake(app, snapshot) : [];
  return { text: "", actions, share: shareButton(app, snapshot) };
}

interface ParLines {
  /** The word for the number of moves to match. */
  standard: Standard;
  atStart?: Action[];
  afterWin?: Action[];
  /** Share is then the step after a win. Without a share sheet, it leads to this page. */
  resultPage?: string;
  /** After a win, what is not about this round stands on a line of its own. */
  lastLine?: (moves: number) => string | undefined;
}

/** States the par before the first jump, counts the moves against it, and plays it after a win. */
async function parBoard(visit: Visit, puzzle: PuzzleSpec, lines: ParLines): Promise<AppPort> {
  const { app, t } = visit;
  const { standard, resultPage } = lines;
  const { setup, tag, slot, solution, par: count } = puzzle;
  const board = await openBoard(visit, { setup, tag, slot });
  const opening = t(standard === "found" ? "found.known" : `${standard}.proved`, { count });
  const showPar = (): void => {
    const { snapshot } = board;
    board.review({ ...playedRound(snapshot), tag, elapsedMs: snapshot.state.elapsedMs, solution });
  };
  const commentary: Commentary = (snapshot) => {
    const note = shareNote(visit, snapshot);
    const { status, moves } = snapshot.state;
    if (!note) return { text: `${opening} ${t("par.move")}`, actions: lines.atStart };
    if (status === "playing")
      return { ...note, text: dotted(t("result.moves", { count: moves }), t(standard, { count })) };
    if (status === "lost") return note;
    const star = winsStar(count, snapshot) && t("medal.won");
    const result = dotted(
      againstPar(t, moves, count, standard),
      star,
      resultLine(t, snapshot, true),
    );
    const share = shareButton(app, snapshot, resultPage);
    return {
      text: [result, lines.lastLine?.(moves)].filter(Boolean).join("\n"),
      actions: [{ label: t(`${standard}.show`), run: showPar }, ...(lines.afterWin ?? [])],
      share: share && resultPage ? { ...share, primary: true } : share,
    };
  };
  board.annotate(commentary);
  return board;
}

/** Redraws the screen when its round wins a star, or takes that win back. */
function followStar({ redraw }: Visit, board: AppPort, { par }: PuzzleSpec): () => boolean {
  let hasStar = winsStar(par, board.snapshot);
  board.round.subscribe(() => {
    const had = hasStar;
    hasStar = winsStar(par, board.snapshot);
    if (hasStar !== had) redraw();
  });
  return () => hasStar;
}

/** The puzzle after this one, which may open the next chapter. */
function puzzleAfter({ id }: PuzzleSpec): PuzzleSpec | undefined {
  const [chapters, chapter] = [find("chapters", null), chapterOf(id)];
  const puzzles = find("chapter", chapter);
  const next = puzzles[puzzles.findIndex((it) => it.id === id) + 1];
  return next ?? find("chapter", chapters[chapters.indexOf(chapter) + 1] ?? "")[0];
}

/** `#/daily/<date>` */
export async function playDaily(visit: Visit, date: string): Promise<Play> {
  const { app, t } = visit;
  const puzzle = find("daily", date);
  let records: Records | undefined;
  const lastLine = (): string | undefined => {
    if (!records) return undefined;
    const progress = records.ask("progress", null);
    return dotted(streakText(t, date, progress), progress.todayIsDone && untilNextDaily(t));
  };
  const resultPage = `#/daily/${date}/result`;
  const board = await parBoard(visit, puzzle, { standard: "par", resultPage, lastLine });
  // The countdown to the next daily is updated without being spoken.
  const refresh = (): void => {
    const note = board.snapshot.state.status === "won" && board.round.commentary?.(board.snapshot);
    if (note) board.round.say("app", { ...note, quiet: true });
  };
  // The first jump does not wait for the records.
  app.records().then((loaded) => ((records = loaded), refresh()), console.warn);
  const title = dotted(shortDate(t, date), t("par", { count: puzzle.par }));
  const hasStar = followStar(visit, board, puzzle);
  return { title, layout: "board", parent: "#/daily", board, refresh, hasStar };
}

/** `#/puzzles/<id>` */
export async function playPuzzle(visit: Visit, id: string): Promise<Play> {
  const { app, t } = visit;
  const puzzle = find("puzzle", id);
  const [next, chapter] = [puzzleAfter(puzzle), chapterOf(puzzle.id)];
  const parent = isBoardChapter(chapter) ? `#/chapters/${chapter}` : "#/puzzles";
  // Back then leads to the list, not through every puzzle on the way.
  const goOn = (): void =>
    next ? app.router.replace(`#/puzzles/${next.id}`) : app.router.up(parent);
  const board = await parBoard(visit, puzzle, {
    standard: "par",
    atStart: [goTo(app, t("share.send"), `#/share/${find("writeLink", { puzzle: puzzle.id })}`)],
    afterWin: [{ label: t(next ? "puzzles.next" : "puzzles"), run: goOn, primary: true }],
  });
  const title = dotted(puzzleName(t, puzzle.id), t("par", { count: puzzle.par }));
  return { title, layout: "board", parent, board, hasStar: followStar(visit, board, puzzle) };
}

/** `#/fewest/<board>/<empty hole>`, and then `/<target>` for another than the usual one. */
export function openFewest(visit: Visit): Promise<Play> {
  const [board, empty, target] = visit.path;
  return playFewest(visit, { board, empty, target });
}

export async function playFewest(visit: Visit, setup: SetupSpec): Promise<Play> {
  const { app, t } = visit;
  const { empty, target } = setup;
  const puzzle = find("fewest", setup);
  const values = { hole: empty ?? "", target: target ?? "" };
  if (!puzzle) throw new Unavailable(t(target ? "pair.none" : "start.impossible.why", values));
  const records = await app.records();
  const lastLine = (moves: number): string | undefined => {
    const count = fewestOwnMoves(records.ask("progress", null), puzzle) ?? moves;
    return count < moves ? t("record.earlier", { count }) : undefined;
  };
  const board = await parBoard(visit, puzzle, {
    standard: fullGameStandard(puzzle),
    lastLine,
  });
  const hasStar = followStar(visit, board, puzzle);
  return { title: t("fewest"), layout: "board", board, hasStar };
}
