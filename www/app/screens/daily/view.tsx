import type { VNode } from "preact";
import { startingPegs } from "../../../engine/boards";
import { medalFor } from "../../../play/medal";
import { Medal } from "../../../views/medal";
import { TROPHY } from "../../../widgets/icons";
import { Figures, LinkRow, Section } from "../../../widgets/layout";
import { SetupPicture } from "../../../widgets/picture";
import { dateText } from "../../../words/dates";
import { dotted } from "../../../words/names";
import { defineScreen } from "../../shell/screen";
import { untilNextDaily } from "../../widgets/daily";
import { OfferSection } from "../../widgets/offer";
import { Calendar } from "./calendar";
import { Daily } from "./state";
import styles from "./style.css";

function DailyView({ state }: { state: Daily }): VNode {
  const { t, puzzle, date, streak, result } = state;
  const solved = state.solvedOn(date);
  const pegs = t("scores.pegs", { count: startingPegs(puzzle.setup).length });
  const counts = { ...streak, total: state.archive.filter((it) => state.solvedOn(it)).length };
  const figure = (name: "current" | "longest" | "total"): [string, string] => [
    t(`streak.${name}`),
    t("number", { count: counts[name] }),
  ];
  return (
    <div class="page columns">
      <div class="stack">
        <div class="card feature large">
          <div>
            <SetupPicture setup={puzzle.setup} />
            <Medal t={t} kind={medalFor(puzzle.par, solved)} />
          </div>
          <div>
            <h2>
              <small>{dateText(t.language, date, { weekday: "long" })}</small>{" "}
              {dateText(t.language, date, { day: "numeric", month: "long" })}
            </h2>
            <p>{dotted(pegs, t("par", { count: puzzle.par }))}</p>
            <a class={solved ? "chip" : "chip primary"} href={`#/daily/${date}`}>
              {t(solved ? "tool.again" : "play")}
            </a>
          </div>
        </div>
        <Figures items={[figure("current"), figure("longest"), figure("total")]} />
        {state.progress.todayIsDone && <p class="note centred">{untilNextDaily(t)}</p>}
      </div>
      <div class="stack">
        {result && <OfferSection t={t} offer={result} />}
        {state.hasRanking && (
          <div class="card">
            <LinkRow
              href={`#/scores/daily/${date}`}
              icon={TROPHY}
              title={t("daily.ranking")}
              about={t("daily.ranking.about")}
            />
          </div>
        )}
        <Section title={t("daily.archive")}>
          <Calendar state={state} />
          <p class="note">{t("daily.key")}</p>
        </Section>
      </div>
    </div>
  );
}

export const daily = defineScreen((visit) => new Daily(visit), DailyView, styles);
