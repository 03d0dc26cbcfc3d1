import type { VNode } from "preact";
import { GOALS } from "../../../play/round-text";
import { AccountFormView } from "../../../views/account-form-view";
import { Picker } from "../../../widgets/form";
import { Section } from "../../../widgets/layout";
import { boardName } from "../../../words/names";
import { longDate } from "../../widgets/daily";
import { DeviceScores, PastRounds, SharedScores } from "./lists";
import type { Scores } from "./scores";

function TableFilters({ state }: { state: Scores }): VNode {
  const { t, boards, filter, account, shared } = state;
  const { filters } = state.kept;
  return (
    <>
      <Picker
        label={t("status.goal")}
        values={GOALS}
        text={(goal) => t(`goal.${goal}`)}
        chosen={filters.goal}
        choose={(goal) => filter({ goal })}
      />
      {boards.length > 1 && (
        <Picker
          label={t("scores.board")}
          values={boards}
          text={(id) => boardName(t, id)}
          chosen={filters.board}
          choose={(board) => filter({ board })}
        />
      )}
      <Picker
        label={t("scores.order")}
        values={["time", "moves"]}
        text={(order) => t(`scores.order.${order}`)}
        chosen={filters.order}
        choose={(order) => filter({ order })}
      />
      {account && shared && (
        <Picker
          label={account.t("period")}
          values={["all", "week", "today"]}
          text={(period) => account.t(`period.${period}`)}
          chosen={filters.period}
          choose={(period) => filter({ period })}
        />
      )}
    </>
  );
}

/** The chosen table, beside the past rounds or the player's place on the leaderboard. */
export function ScoresView({ state }: { state: Scores }): VNode {
  const { t, account, daily, shared, kept, filter } = state;
  return (
    <div class="columns">
      <div class="stack">
        {account && daily && <h2>{account.t("daily", { date: longDate(t, daily) })}</h2>}
        <div class="filters">
          {!daily && <TableFilters state={state} />}
          <Picker
            label={t("scores.help")}
            values={["unassisted", "assisted"]}
            text={(id) => t(`scores.${id}`)}
            chosen={kept.filters.assisted ? "assisted" : "unassisted"}
            choose={(id) => filter({ assisted: id === "assisted" })}
          />
        </div>
        {shared ? (
          <SharedScores state={state} ranking={shared.ranking} />
        ) : (
          <DeviceScores state={state} />
        )}
      </div>
      {account && shared ? (
        <Section title={account.t("title")}>
          <div class="card" children={<AccountFormView form={shared.form} />} />
        </Section>
      ) : (
        <PastRounds state={state} />
      )}
    </div>
  );
}
