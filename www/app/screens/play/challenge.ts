/** A friend's result on top of the game that it was made in: first what to beat, then who won. */

import { find } from "../../../engine/catalog";
import type { Duel, ResultSpec, Snapshot } from "../../../generated/types";
import type { Note } from "../../../play/round-context";
import { today } from "../../../words/dates";
import { figuresText, verdictText } from "../../../words/duel";
import { dotted, roundName } from "../../../words/names";
import { resultLine } from "../../../words/round";
import type { Visit } from "../../shell/screen";
import { resultOnBoard } from "../../widgets/sharing";
import type { Play } from "./puzzle";

export function asChallenge({ app, t }: Visit, play: Play, theirs: ResultSpec): Play {
  const { board } = play;
  const { round, tag } = theirs;
  const figures = find("figures", theirs);
  const toBeat = t("duel.toBeat", {
    result: figuresText(t, figures).replace(/(\d) /g, "$1\u00a0"),
  });
  const duelAt = (snapshot: Snapshot): Duel | null =>
    snapshot.ending && find("duel", { own: resultOnBoard(snapshot), theirs });

  const watch = (): void => {
    // The replay's own screen warns before it gives away a daily that is not solved.
    const isDaily = find("dailyDate", { setup: round.setup, today: today() }) !== null;
    if (isDaily && !board.snapshot.state.perfect)
      app.router.go(`#/s/${find("writeLink", { round })}`);
    else board.review({ ...round, tag: tag ?? undefined, fromStart: true });
  };
  /** It is spoken before the first jump, and then stays on show. */
  const reminder = ({ state }: Snapshot): Note => {
    const [hasPar, hasBegun] = [figures.order === "moves", state.history.length > 0];
    const tip = t(hasPar ? "par.move" : "tip.start");
    const line = !hasBegun ? tip : hasPar ? t("result.moves", { count: state.moves }) : "";
    return { title: toBeat, text: `\n${line}`, said: hasBegun ? line : `${toBeat}\n${line}` };
  };
  const outcome = (duel: Duel, snapshot: Snapshot, usual?: Note): Note => {
    const { title, detail } = verdictText(t, duel);
    const hasWon = duel.verdict === "won";
    const sides = (["own", "theirs"] as const).map(
      (side) => `${t(`duel.${side}`)}: ${figuresText(t, duel[side])}.`,
    );
    return {
      // A rank among the player's own rounds would read as a second verdict.
      text: usual?.text.length ? usual.text : resultLine(t, snapshot),
      said: [title, detail, ...sides].join("\n"),
      banner: { title, detail, ending: hasWon ? (duel.own.perfect ? "perfect" : "win") : "loss" },
      actions: [{ label: t("duel.watch"), run: watch }],
      share: usual?.share && { ...usual.share, label: t("duel.answer"), primary: hasWon },
    };
  };

  const usualNote = board.round.commentary;
  board.annotate((snapshot) => {
    const duel = duelAt(snapshot);
    return duel ? outcome(duel, snapshot, usualNote?.(snapshot)) : reminder(snapshot);
  });
  const name = roundName(t, { setup: round.setup, tag });
  const title = tag ? play.title : dotted(board.snapshot.fullGame && t("duel.fullGame"), name);
  return { ...play, title, challenge: { t, duel: () => duelAt(board.snapshot) } };
}
