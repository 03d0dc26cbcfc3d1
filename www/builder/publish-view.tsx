/** The series as a pack: its schedule, its file and the snippet that shows it. */

import type { VNode } from "preact";
import { Button } from "../ui/controls";
import { Segments } from "../widgets/form";
import { Section } from "../widgets/layout";
import { downloadPack } from "./download";
import { FieldRow, SnippetBox } from "./fields";
import { FILE_NAME } from "./series";
import type { Builder } from "./state";

export function PublishSection({ builder }: { builder: Builder }): VNode | null {
  const { t, series, choices } = builder;
  const { settings, dates } = series;
  if (series.entries.length === 0) return null;
  return (
    <Section title={t("publish")} note={t("publish.about")}>
      <div class="card">
        <FieldRow
          title={t("publish.title")}
          type="text"
          value={settings.title}
          set={(title) => series.set({ title })}
        />
        <FieldRow
          title={t("publish.from")}
          about={t("publish.from.about")}
          type="date"
          value={settings.from}
          set={(from) => series.set({ from })}
        />
        <FieldRow
          title={t("publish.every")}
          type="number"
          min={1}
          value={settings.every}
          set={(every) => series.set({ every })}
        />
        <FieldRow
          title={t("publish.address")}
          about={t(choices.asFrame ? "publish.address.frame" : "publish.address.script")}
          type="text"
          placeholder={FILE_NAME}
          value={settings.address}
          set={(address) => series.set({ address })}
        />
      </div>
      {!dates && (
        <p class="outcome" data-problem role="alert">
          {t("publish.badDates")}
        </p>
      )}
      <div class="actions">
        <Button disabled={!dates} onClick={() => downloadPack(series)}>
          {t("download", { type: FILE_NAME })}
        </Button>
      </div>
      <Segments
        label={t("publish.kind")}
        values={["script", "frame"]}
        text={t}
        chosen={choices.asFrame ? "frame" : "script"}
        choose={(it) => builder.choose({ asFrame: it === "frame" })}
      />
      <SnippetBox
        builder={builder}
        label={t("publish.snippet")}
        snippet={builder.seriesSnippet}
        lack=""
      />
    </Section>
  );
}
