/** The form that orders new puzzles for the series. */

import type { VNode } from "preact";
import { LEVELS } from "../engine/generate";
import { Button } from "../ui/controls";
import { Toggle } from "../widgets/form";
import { Section } from "../widgets/layout";
import { boardName } from "../words/names";
import { FieldRow, PickerRow } from "./fields";
import type { Builder } from "./state";
import { levelName } from "./words";

export function OrderSection({ builder }: { builder: Builder }): VNode {
  const { t, series, maker } = builder;
  const { settings } = series;
  const { progress, outcome } = maker;
  return (
    <Section title={t("make")} note={t("make.about")}>
      <div class="card">
        <FieldRow
          title={t("make.count")}
          type="number"
          min={1}
          value={settings.count}
          set={(count) => series.set({ count })}
        />
        <PickerRow
          label={t("make.board")}
          values={builder.boardIds}
          text={(id) => boardName(t, id)}
          chosen={builder.seriesBoard.board ?? "english"}
          choose={(board) => series.set({ board })}
        />
        <PickerRow
          label={t("make.level")}
          values={["", ...LEVELS] as const}
          text={(level) => (level ? levelName(t, level) : t("make.rising"))}
          chosen={settings.level}
          choose={(level) => series.set({ level })}
        />
        <Toggle
          title={t("unique")}
          about={t("unique.about")}
          on={settings.unique}
          set={(unique) => series.set({ unique })}
        />
        <FieldRow
          title={t("make.seed")}
          about={t("make.seed.about")}
          type="number"
          value={settings.seed}
          set={(seed) => series.set({ seed })}
        />
      </div>
      <div class="actions">
        {/* One button, so that the focus stays. */}
        <Button
          class="chip primary"
          onClick={() => (progress ? maker.stop() : void maker.make(builder.seriesBoard))}
        >
          {t(progress ? "make.stop" : "make.start")}
        </Button>
        {progress && (
          <label class="making note">
            <progress max={progress.count} value={progress.made} />
            {t("make.progress", progress)}
          </label>
        )}
      </div>
      <p class="outcome" role="status" data-problem={outcome.isProblem || undefined}>
        {outcome.text}
      </p>
    </Section>
  );
}
