/** The lines under an embedded puzzle: its par, the moves against it, and "Show solution". */

import type { SetupSpec, Snapshot } from "../generated/types";
import type { ExtraWords } from "../words/extras";
import { dotted } from "../words/names";
import { againstPar } from "../words/par";
import { endingText, resultLine } from "../words/round";
import { type Advised, advisorOf } from "./advisor";
import type { Action } from "./controller";
import type { Commentary } from "./round";
import { hasTop } from "./round-context";
import { sharedJumps, type Solution } from "./solution";

export interface ParLines {
  /** A pack may leave it out. */
  par: number | undefined;
  /** The win has earned a star. */
  hasStar?: boolean;
  /** Offered to the player. */
  solution?: Solution;
  /** Stands before the par, such as a date. */
  title?: string;
  /** Stands after it while no round is under way, such as a streak. */
  remark?: string;
  afterWin?: Action;
}

const startOf = (setup: SetupSpec): string => JSON.stringify({ ...setup, goal: undefined });

/** Goes back to where the round left the solution, and plays on from there. */
function showSolution(game: Advised, t: ExtraWords, line: string[]): void {
  const { round } = game;
  const followed = sharedJumps(round.snapshot.state.history, line);
  const from = followed < line.length ? followed : 0;
  round.send({ seek: from });
  round.send({ shown: "hint" });
  advisorOf(game).demonstration.start(t, line.slice(from));
}

export function parNotes(game: Advised, t: ExtraWords, parLines: ParLines): Commentary {
  const { round } = game;
  const { par, solution, title, remark, afterWin, hasStar } = parLines;
  const show = solution && {
    label: t("solution.show"),
    run: () => showSolution(game, t, solution.jumps),
  };
  const against = ({ state }: Snapshot): string => {
    // A win with more pegs left is another task, which the par does not measure.
    if (!par || state.status !== "won" || state.pegs.length > (solution?.pegsLeft ?? 1)) return "";
    return dotted(againstPar(t, state.moves, par), hasStar && t("medal.won"));
  };
  return (snapshot) => {
    const { controls } = round.options;
    const { state, ending, setup } = snapshot;
    // A script has loaded another position.
    if (solution && startOf(setup) !== startOf(solution.setup)) return undefined;
    const heading = dotted(title, against(snapshot) || (par && t("par", { count: par })));
    const lines = ending
      ? [
          !hasTop(controls) && endingText(t, snapshot, ending).title,
          heading,
          resultLine(t, snapshot, Boolean(par)),
          remark,
        ]
      : state.history.length > 0
        ? [heading, par && t("result.moves", { count: state.moves })]
        : [dotted(heading, remark), t(par ? "par.move" : "tip.start")];
    const action = (state.status === "won" ? afterWin : undefined) ?? show;
    return { text: lines.filter(Boolean).join("\n"), actions: action && [action] };
  };
}
