import type { VNode } from "preact";
import { startingPegs } from "../../../engine/boards";
import type { PuzzleSpec } from "../../../generated/types";
import { medalFor, type MedalKind } from "../../../play/medal";
import { Medal } from "../../../views/medal";
import { Caption, Row, Section } from "../../../widgets/layout";
import { SetupPicture } from "../../../widgets/picture";
import { chapterName, dotted, puzzleName } from "../../../words/names";
import { defineScreen } from "../../shell/screen";
import { type Chapter, openChapter, Puzzles } from "./state";
import styles from "./style.css";

function PuzzlesView({ state }: { state: Puzzles }): VNode {
  const { t, solved, next, listed, linked } = state;
  const medalOf = ({ par, tag }: PuzzleSpec): MedalKind | undefined =>
    medalFor(par, solved.get(tag));
  const progress = (puzzles: PuzzleSpec[]): string =>
    t("puzzles.progress", { count: puzzles.filter(medalOf).length, total: puzzles.length });
  const tile = (puzzle: PuzzleSpec, index: number): VNode => (
    <li>
      <a class="tile" href={`#/puzzles/${puzzle.id}`}>
        <SetupPicture setup={puzzle.setup} />
        <Caption
          title={
            state.parent && puzzle.setup.board !== "english"
              ? t("chapter.number", { count: index + 1 })
              : puzzleName(t, puzzle.id)
          }
          about={t("par", { count: puzzle.par })}
        />
        <small>{t(`level.${puzzle.level}` as "level.0")}</small>
        <Medal t={t} kind={medalOf(puzzle)} />
      </a>
    </li>
  );
  const group = ({ id, puzzles }: Chapter): VNode => (
    <Section title={state.parent ? t("puzzles") : chapterName(t, id)} note={progress(puzzles)}>
      <ul class="tiles">{puzzles.map(tile)}</ul>
    </Section>
  );
  const link = ({ id, puzzles }: Chapter): VNode => {
    const [medals, last] = [puzzles.map(medalOf), puzzles.at(-1)];
    // A chapter has the least of its puzzles' medals.
    const kind = medals.includes(undefined) ? undefined : medals.includes("tick") ? "tick" : "star";
    return (
      <li>
        <a class="tile" href={`#/chapters/${id}`}>
          {last && <SetupPicture setup={last.setup} />}
          <Caption title={chapterName(t, id)} about={progress(puzzles)} />
          <Medal t={t} kind={kind} />
        </a>
      </li>
    );
  };
  const size = next && t("scores.pegs", { count: startingPegs(next.setup).length });
  return (
    <div class="page wide">
      {next && (
        <div class="card">
          <Row href={`#/puzzles/${next.id}`}>
            <SetupPicture setup={next.setup} />
            <Caption title={t("puzzles.next")} about={dotted(puzzleName(t, next.id), size)} />
          </Row>
        </div>
      )}
      <p class="note">{t("puzzles.key")}</p>
      {listed.slice(0, 1).map(group)}
      {/* Below the long ladder, nobody would find these. */}
      {linked.length > 0 && (
        <Section title={t("chapters")} note={progress(linked.flatMap((it) => it.puzzles))}>
          <ul class="tiles chapters">{linked.map(link)}</ul>
        </Section>
      )}
      {listed.slice(1).map(group)}
    </div>
  );
}

export const puzzles = defineScreen((visit) => new Puzzles(visit), PuzzlesView, styles);
export const chapter = defineScreen(openChapter, PuzzlesView);
