import type { VNode } from "preact";
import { LANGUAGES } from "../../../generated/languages";
import { Button } from "../../../ui/controls";
import { THEMES } from "../../../ui/styles";
import { FileButton, Picker, Segments, Toggle } from "../../../widgets/form";
import { SYNC } from "../../../widgets/icons";
import { Caption, LinkRow, Section } from "../../../widgets/layout";
import { LookPicker } from "../../../widgets/look-picker";
import { languageFor } from "../../../words/language";
import { defineScreen } from "../../shell/screen";
import type { Transfer } from "../../widgets/transfer";
import { IdentityToggle, TransferOutcome } from "../../widgets/transfer-view";
import { Settings } from "./state";

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function Backup({ transfer }: { transfer: Transfer }): VNode {
  const { t } = transfer.app;
  return (
    <Section title={t("data.title")} note={t("data.about")}>
      <IdentityToggle transfer={transfer} />
      <div class="actions">
        <Button onClick={() => download(transfer.export())}>{t("data.export")}</Button>
        <FileButton label={t("data.import")} open={(file) => void transfer.import(file)} />
      </div>
      <TransferOutcome transfer={transfer} />
    </Section>
  );
}

function SettingsView({ state }: { state: Settings }): VNode {
  const { app } = state;
  const { t, settings } = app;
  const flag = (name: "coordinates" | "sound" | "vibration"): VNode => (
    <Toggle
      title={t(`settings.${name}`)}
      on={settings[name]}
      set={(on) => app.changeSettings({ [name]: on })}
    />
  );
  return (
    <div class="page columns">
      <div class="card">
        <div class="row wraps">
          <Caption title={t("settings.language")} />
          <Picker
            label={t("settings.language")}
            values={["", ...LANGUAGES.map(({ id }) => id)]}
            text={(id) => LANGUAGES.find((it) => it.id === id)?.name ?? t("language.auto")}
            lang={(id) => id || t.language}
            chosen={languageFor(settings.language ?? "") ?? ""}
            choose={(id) => void state.chooseLanguage(id)}
          />
        </div>
        <div class="row wraps">
          <Caption title={t("settings.theme")} />
          <Segments
            label={t("settings.theme")}
            values={THEMES}
            text={(theme) => t(`theme.${theme}`)}
            chosen={settings.theme}
            choose={(theme) => app.changeSettings({ theme })}
          />
        </div>
        <div class="row wraps">
          <Caption title={t("settings.look")} />
          <LookPicker
            t={t}
            chosen={settings.look}
            choose={(look) => app.changeSettings({ look })}
          />
        </div>
        {flag("coordinates")}
        {flag("sound")}
        {"vibrate" in navigator && flag("vibration")}
      </div>
      <div class="stack">
        <div class="card">
          <LinkRow href="#/sync" icon={SYNC} title={t("menu.sync")} about={t("menu.sync.about")} />
        </div>
        <Backup transfer={state.transfer} />
      </div>
    </div>
  );
}

export const settings = defineScreen((visit) => new Settings(visit), SettingsView);
