/** The lists of scores: this device's, and a ranking of the shared leaderboard. */

import type { ComponentChildren, VNode } from "preact";
import type { ScoreRow } from "../../../generated/types";
import type { Score } from "../../../leaderboard/server";
import { Button } from "../../../ui/controls";
import type { RankingList } from "../../../views/ranking";
import { Caption, EmptyCard, Figures, Row, Section } from "../../../widgets/layout";
import type { AppWords } from "../../../words/app";
import { dotted, finishDate, resultText, roundName, tierName } from "../../../words/names";
import { fullGameStandard } from "../../../words/par";
import { Bars } from "./charts";
import type { Scores } from "./scores";

interface ResultProps {
  t: AppWords;
  href: string;
  rank?: number;
  title: ComponentChildren;
  about: string;
  /** Shown only where moves are what counts: in that order, or against a par. */
  moves?: number;
  isOwn?: boolean;
  focused?: boolean;
}

function Result({ t, href, rank, title, about, moves, isOwn, focused }: ResultProps): VNode {
  return (
    <li class={isOwn ? "own" : undefined}>
      <Row href={href} focused={focused}>
        {rank && <span class="rank">{t("number", { count: rank })}</span>}
        <Caption title={title} about={about} />
        {moves && <span class="score moves">{t("result.moves", { count: moves })}</span>}
      </Row>
    </li>
  );
}

function ownResult(
  t: AppWords,
  row: ScoreRow,
  details: unknown[],
  more: Partial<ResultProps>,
): VNode {
  const href = `#/review/${encodeURIComponent(row.id)}`;
  const about = dotted(...details, finishDate(t, row));
  const moves = row.tag ? row.moves : undefined;
  return <Result {...{ t, href, about, moves, ...more }} title={resultText(t, row)} />;
}

function Totals({ t, table }: { t: AppWords; table: Scores["table"] }): VNode {
  const figure = (name: "rounds" | "wins"): [string, string] => [
    t(`scores.${name}`),
    t("number", { count: table[name] }),
  ];
  const bars = table.byTier.flatMap((count, tier) => {
    const name = tierName(t, tier);
    const spoken = t("scores.bar", { result: name, count });
    return count > 0 ? { name, count, spoken, gold: tier === 0 } : [];
  });
  return (
    <div class="card totals">
      <Figures items={[figure("rounds"), figure("wins")]} />
      <Bars bars={bars} />
    </div>
  );
}

export function DeviceScores({ state }: { state: Scores }): VNode {
  const { t, table, fewestGames, kept, keptBoards } = state;
  const isByMoves = kept.filters.order === "moves";
  const best = isByMoves ? table.byMoves : table.best;
  const ranked = (row: ScoreRow, index: number): VNode => {
    const name = row.table.board === "other" && roundName(t, row, keptBoards);
    return ownResult(t, row, [name], { rank: index + 1, ...(isByMoves && { moves: row.moves }) });
  };
  const fewestRows = fewestGames?.map(({ puzzle, empty, best = t("record.try") }) => (
    <li>
      <Row href={`#/fewest/${puzzle.id}`}>
        <Caption
          title={best}
          about={dotted(
            t(fullGameStandard(puzzle), { count: puzzle.par }),
            t("pair", { empty, target: puzzle.setup.target ?? "" }),
          )}
        />
      </Row>
    </li>
  ));
  return (
    <>
      {best.length === 0 ? (
        <EmptyCard text={t("scores.none")} />
      ) : (
        <Section title={t("scores.best")} children={<ol class="card">{best.map(ranked)}</ol>} />
      )}
      {table.rounds > 1 && <Totals t={t} table={table} />}
      {fewestRows?.[0] && (
        <Section title={t("fewest")} children={<ul class="card">{fewestRows}</ul>} />
      )}
    </>
  );
}

export function PastRounds({ state }: { state: Scores }): VNode | null {
  const { t, history, kept, keptBoards } = state;
  const past = (row: ScoreRow, index: number): VNode => {
    const { board, goal, assisted } = row.table;
    const details = [
      board !== "english" && roundName(t, row, keptBoards),
      // A puzzle has only one goal, so its result shows whether it was won.
      !row.tag && `${t(`goal.${goal}`)}, ${t(row.won ? "scores.won" : "scores.lost")}`,
      assisted && t("result.assisted"),
    ];
    return ownResult(t, row, details, { focused: index === state.firstAdded });
  };
  if (history.length === 0) return null;
  return (
    <Section title={t("scores.recent")}>
      <ul class="card">{history.slice(0, kept.pastRounds).map(past)}</ul>
      {history.length > kept.pastRounds && (
        <Button onClick={state.showMore}>{t("scores.more")}</Button>
      )}
    </Section>
  );
}

export function SharedScores({ state, ranking }: { state: Scores; ranking: RankingList }): VNode {
  const { t, daily, kept } = state;
  const { account, pages, failure, isLoading } = ranking;
  const { scores = [], players, you, hasMore } = pages ?? {};
  const row = (score: Score, index?: number): VNode => {
    const isOwn = score.id === you?.id;
    const title = [<bdi>{score.name}</bdi>, isOwn && ` ${account.t("you")}`];
    const { id, rank } = score;
    const moves = daily || kept.filters.order === "moves" ? score.moves : undefined;
    const [href, about] = [`#/watch/${id}`, resultText(t, score)];
    const focused = index !== undefined && index === ranking.firstAdded;
    return <Result key={id} {...{ t, href, rank, title, about, moves, isOwn, focused }} />;
  };
  const waiting = account.view.waiting.length;
  const counts = dotted(
    players && account.t("players", { count: players }),
    waiting && account.t("outbox", { count: waiting }),
  );
  return (
    <>
      {scores.length > 0 && <ol class="card">{scores.map(row)}</ol>}
      {players === 0 && <EmptyCard text={account.t("none")} />}
      {failure && <Button onClick={ranking.retry}>{t("load.retry")}</Button>}
      {!failure && hasMore && (
        <Button onClick={() => void ranking.loadMore()}>{t("scores.more")}</Button>
      )}
      {you && !scores.some(({ id }) => id === you.id) && <ul class="card">{row(you)}</ul>}
      <p class="note" role="status">
        {isLoading ? account.t("loading") : (failure ?? counts)}
      </p>
    </>
  );
}
