/** A backup on its way out or in, as a file or as text, and what came of it. */

import { decodeUnicode } from "../../engine/unicode";
import type { Imported } from "../../generated/types";
import { today } from "../../words/dates";
import { errorText } from "../../words/errors";
import { State, type Visit } from "../shell/screen";

type Remark = "move.copied" | "move.copyByHand" | "move.pasteByHand";

export class Transfer extends State {
  /** It is worded when drawn, as a backup can change the language. */
  #result: { imported: Imported } | { error: unknown } | { remark: Remark } | undefined;
  hasLeaderboard = false;
  /** Whether a backup holds the leaderboard's secret. It is off at every visit to a screen. */
  movesIdentity = false;
  /** The text box that stands in for the clipboard: with the text to copy, or empty to paste in. */
  box: { text?: string; takesFocus?: true } | undefined;

  constructor(visit: Visit) {
    super(visit);
    void visit.app.leaderboard.then((address) => {
      this.hasLeaderboard = Boolean(address);
      visit.redraw();
    });
  }

  get outcome(): { text: string; problem?: true } {
    const { t } = this.app;
    const result = this.#result;
    if (!result) return { text: "" };
    if ("remark" in result) return { text: t(result.remark) };
    if ("error" in result)
      return { text: `${errorText(t, result.error)} ${t("data.unchanged")}`, problem: true };
    const { imported } = result;
    const remarks = (["unfinished", "damaged"] as const)
      .filter((it) => imported[it] > 0)
      .map((it) => t(`data.${it}`, { count: imported[it] }));
    return { text: [t("data.imported", { count: imported.newRounds }), ...remarks].join(" ") };
  }

  moveIdentity = (on: boolean): void => {
    this.movesIdentity = on;
    // What was copied before no longer matches the switch.
    this.#show();
  };

  export(): File {
    const text = this.records.ask("export", { identity: this.movesIdentity });
    return new File([text], `peg-solitaire-${today()}.json`, { type: "application/json" });
  }

  import(file: Blob): Promise<void> {
    return this.#takeIn(async () => {
      this.records.ask("fits", file.size);
      return this.records.ask("import", await this.#readText(file));
    });
  }

  /** Safari allows the write only within the tap, so nothing may be awaited before it. */
  async copy(): Promise<void> {
    const text = this.records.ask("copy", { identity: this.movesIdentity });
    try {
      await navigator.clipboard.writeText(text);
      this.#show("move.copied");
    } catch {
      // The clipboard is missing on plain HTTP, and may be refused anywhere.
      this.#show("move.copyByHand", { text, takesFocus: true });
    }
  }

  async pasteFromClipboard(): Promise<void> {
    // The box is there at once, since the browser's question may never be answered. It gets the
    // focus only after a refusal, as a phone's keyboard would cover that question.
    this.#show(undefined, {});
    try {
      await this.paste(await navigator.clipboard.readText());
    } catch {
      if (this.box && !this.#result) this.#show("move.pasteByHand", { takesFocus: true });
    }
  }

  paste(text: string): Promise<void> {
    return this.#takeIn(() => this.records.ask("paste", text));
  }

  #show(remark?: Remark, box?: Transfer["box"]): void {
    [this.#result, this.box] = [remark && { remark }, box];
    this.visit.redraw();
  }

  async #takeIn(merge: () => Imported | Promise<Imported>): Promise<void> {
    const { app, redraw } = this.visit;
    this.#show(undefined, this.box);
    try {
      const imported = await merge();
      app.main.round.send({ open: { setup: {}, anyStart: true } });
      void app.safekeeping.askBrowser();
      app.changeSettings();
      await app.followLanguage().catch(() => undefined);
      [this.#result, this.box] = [{ imported }, undefined];
    } catch (error) {
      this.#result = { error };
    }
    redraw();
  }

  async #readText(file: Blob): Promise<string> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    try {
      return decodeUnicode(bytes);
    } catch (cause) {
      throw new Error(this.app.t("data.notUnicode"), { cause });
    }
  }
}
