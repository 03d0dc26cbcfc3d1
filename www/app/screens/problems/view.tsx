import type { VNode } from "preact";
import { medalFor } from "../../../play/medal";
import { Medal } from "../../../views/medal";
import { Caption, Section } from "../../../widgets/layout";
import { SetupPicture } from "../../../widgets/picture";
import { defineScreen } from "../../shell/screen";
import type { Pair } from "../../widgets/pairs";
import { Problems } from "./state";
import styles from "./style.css";

function ProblemsView({ state }: { state: Problems }): VNode {
  const { t, board, problems, open } = state;
  const nameOf = ({ empty, target }: Pair): string => t("pair", { empty, target });
  const tile = (pair: Pair): VNode => {
    const { id, empty, target, parProved, solved } = pair;
    const par = pair.par ?? 0;
    const moves = t(parProved ? "result.moves" : "found", { count: par });
    return (
      <li>
        <a class="tile" href={`#/fewest/${id}`}>
          <SetupPicture setup={{ ...board.setup, empty, target }} />
          <Caption title={nameOf(pair)} about={moves} />
          <Medal t={t} kind={medalFor(par, solved)} />
        </a>
      </li>
    );
  };
  const [count, total] = [problems.filter((it) => it.solved).length, problems.length];
  return (
    <div class="page wide problems">
      <Section title={t("problems", { count: total })} note={t("problems.about")}>
        <p class="note">{t("puzzles.progress", { count, total })}</p>
        <ul class="tiles">{problems.map(tile)}</ul>
      </Section>
      {open.length > 0 && (
        <p class="note">{t("problems.open", { pairs: t.list(open.map(nameOf)) })}</p>
      )}
    </div>
  );
}

export const problems = defineScreen((visit) => new Problems(visit), ProblemsView, styles);
