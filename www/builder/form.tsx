/** The controls that change the builder's choices. */

import type { VNode } from "preact";
import { LANGUAGES } from "../generated/languages";
import { CONTROLS } from "../play/round-context";
import { Button } from "../ui/controls";
import { THEMES } from "../ui/styles";
import { Segments, Toggle } from "../widgets/form";
import { Caption, Section } from "../widgets/layout";
import { LookPicker } from "../widgets/look-picker";
import { boardName, puzzleName } from "../words/names";
import { goalAsks } from "../words/round";
import { isPuzzle, MODES, savesRounds, withControl } from "./choices";
import { coloursOf } from "./colours";
import { PickerRow } from "./fields";
import { startOf } from "./picture";
import { type Builder, FROM_EDITOR, FROM_SERIES, FULL_GAME } from "./state";

export function GameForm({ builder }: { builder: Builder }): VNode {
  const { t, choices, appraisal } = builder;
  const { hasFailed } = appraisal;
  const { mode, daily } = choices;
  const starts = {
    [FULL_GAME]: t("start.full"),
    [FROM_EDITOR]: t("start.own"),
    [FROM_SERIES]: t("start.series"),
  };
  const startName = (id: string): string => starts[id] ?? puzzleName(t, id);
  const goalNames = new Map(
    startOf({}).goals.map((rule) => [
      rule.goal,
      `${t(`goal.${rule.goal}`)}: ${goalAsks(t, rule, false)}`,
    ]),
  );
  const toggle = (
    title: string,
    name: "daily" | "offersSolution" | "saves" | "coordinates" | "sound",
    applies = true,
  ): VNode => (
    <Toggle
      title={title}
      on={applies && (name === "saves" ? savesRounds(choices) : choices[name])}
      set={(on) => builder.choose({ [name]: on })}
      disabled={!applies}
    />
  );
  return (
    <Section title={t("game")}>
      <Segments
        label={t("mode")}
        values={MODES}
        text={(it) => t(`mode.${it}`)}
        chosen={mode}
        choose={(mode) => builder.choose({ mode })}
      />
      <div class="card">
        <PickerRow
          label={t("start")}
          values={builder.puzzleIds}
          text={startName}
          chosen={choices.puzzle}
          choose={(id) => builder.choosePuzzle(id)}
          disabled={daily}
        />
        <PickerRow
          label={t("scores.board")}
          values={builder.boardIds}
          text={(id) => boardName(t, id)}
          chosen={choices.start.board ?? "english"}
          choose={(id) => builder.choosePuzzle(FULL_GAME, id)}
          disabled={daily}
        />
        <PickerRow
          label={t("status.goal")}
          values={[...goalNames.keys()]}
          text={(goal) => goalNames.get(goal) ?? goal}
          chosen={choices.goal}
          choose={(goal) => builder.choose({ goal })}
          disabled={daily || mode === "diagram"}
        />
        {toggle(t("daily"), "daily")}
        {toggle(t("solution"), "offersSolution", mode === "play" && isPuzzle(choices))}
        {toggle(t("save"), "saves", mode === "play")}
        {toggle(t("settings.coordinates"), "coordinates")}
        {toggle(t("settings.sound"), "sound", mode !== "diagram")}
      </div>
      <p
        class="outcome finding"
        role="status"
        data-problem={hasFailed || appraisal.verdict === "impossible" || undefined}
      >
        {appraisal.verdictText} <span>{appraisal.gradeText}</span>
      </p>
      <div class="actions">
        {hasFailed && <Button onClick={() => appraisal.judgeAgain()}>{t("load.retry")}</Button>}
        <a class="chip" href={builder.editorAddress} onClick={() => builder.leaveForEditor()}>
          {t("edit")}
        </a>
      </div>
    </Section>
  );
}

export function LookForm({ builder }: { builder: Builder }): VNode {
  const { t, choices } = builder;
  const { colours, asFrame } = choices;
  // A frame cannot see its page's language.
  const languageName = (id: string): string =>
    LANGUAGES.find((it) => it.id === id)?.name ?? t(asFrame ? "browserLanguage" : "pageLanguage");
  return (
    <Section title={t("look")}>
      <div class="card">
        <div class="row">
          <LookPicker t={t} chosen={choices.look} choose={(look) => builder.chooseLook(look)} />
        </div>
        <PickerRow
          label={t("settings.language")}
          values={["", ...LANGUAGES.map(({ id }) => id)]}
          text={languageName}
          chosen={choices.language}
          choose={(language) => builder.choose({ language })}
        />
        <PickerRow
          label={t("settings.theme")}
          values={THEMES}
          text={(id) => t(`theme.${id}`)}
          chosen={choices.theme}
          choose={(theme) => builder.choose({ theme })}
        />
        {(["wood", "marble", "accent"] as const).map((name) => (
          <label class="row">
            <Caption title={t(`colour.${name}`)} />
            <input
              type="color"
              value={coloursOf(choices)[name]}
              onInput={({ currentTarget }) =>
                builder.choose({ colours: { ...colours, [name]: currentTarget.value } })
              }
            />
          </label>
        ))}
      </div>
    </Section>
  );
}

export function ControlsForm({ builder }: { builder: Builder }): VNode {
  const { t, choices } = builder;
  const toggles = CONTROLS.map((name) => {
    const applies = choices.mode === "play" && !(name === "goal" && choices.daily);
    return (
      <Toggle
        title={t(`control.${name}`)}
        on={applies && choices.controls.includes(name)}
        set={(on) => builder.choose({ controls: withControl(choices, name, on) })}
        disabled={!applies}
      />
    );
  });
  return (
    <Section title={t("controls")}>
      <div class="card">{toggles}</div>
    </Section>
  );
}
