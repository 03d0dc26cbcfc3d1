/** Export and import of everything that is stored, as one file. */

import { portOf } from "../../element/port";
import type { Records } from "../../engine/records";
import { errorText } from "../../words/errors";
import type { Imported } from "../../generated/types";
import { button, h, setAttribute } from "../../ui/dom";
import { today } from "../../words/dates";
import type { Needs } from "../services";
import { askToKeepStorage } from "../install";
import { section } from "../widgets";

function download(records: Records): void {
  const file = new Blob([records.ask("export", null)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  h("a", { href, download: `peg-solitaire-${today()}.json` }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Windows editors may save "Unicode" as UTF-16, which they mark with a BOM. */
async function readText({ t }: Needs, file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(t("data.notUnicode"), { cause });
  }
}

async function merge(app: Needs<"mainBoard">, records: Records, file: File): Promise<Imported> {
  records.ask("fits", file.size);
  const imported = records.ask("import", await readText(app, file));
  (await portOf(app.mainBoard)).open({ setup: {} });
  askToKeepStorage();
  return imported;
}

function importText({ t }: Needs, imported: Imported): string {
  const rest = (["unfinished", "unlisted", "damaged"] as const).filter((it) => imported[it] > 0);
  return [
    t("data.imported", { count: imported.newRounds }),
    ...rest.map((it) => t(`data.${it}`, { count: imported[it] })),
  ].join(" ");
}

export function backupSection(
  app: Needs<"mainBoard">,
  records: Records,
  kept: { imported?: Imported },
  onImported: () => Promise<void>,
): HTMLElement {
  const { t } = app;
  const outcome = h(
    "p",
    { class: "outcome", role: "status" },
    kept.imported && importText(app, kept.imported),
  );
  const chooser = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  const report = (text: string, problem: boolean): void => {
    outcome.textContent = text;
    setAttribute(outcome, "data-problem", problem);
    // On a small phone it lies below the screen's edge.
    outcome.scrollIntoView({ block: "nearest" });
  };
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (!file) return;
    report("", false);
    merge(app, records, file).then(
      async (imported) => {
        // A backup's language replaces this screen, and the new one must say it too.
        kept.imported = imported;
        await onImported();
        kept.imported = undefined;
        report(importText(app, imported), false);
      },
      (error: unknown) => report(`${errorText(app.words, error)} ${t("data.unchanged")}`, true),
    );
    // Lets the same file be chosen again.
    chooser.value = "";
  });
  const save = (): void => download(records);
  const choose = (): void => chooser.click();
  return section(
    t("data.title"),
    h("p", { class: "note" }, t("data.about")),
    h(
      "div",
      { class: "actions" },
      button({ class: "chip", onclick: save }, t("data.export")),
      button({ class: "chip", onclick: choose }, t("data.import")),
      chooser,
    ),
    outcome,
  );
}
