/** The builder's page: the form, and the preview, verdict, snippet and sheet that follow it. */

import { type Choice, section, segments } from "../app/widgets";
import { find } from "../engine/catalog";
import type { SetupSpec } from "../generated/types";
import { button, h, setAttribute, setText } from "../ui/dom";
import { today } from "../words/dates";
import { errorText } from "../words/errors";
import { attributesOf, type Choices, firstChoices } from "./choices";
import { Form } from "./form";
import { choicesBeforeEditing, keepWhileEditing } from "./editing";
import { download, pictureOf, startOf } from "./pictures";
import { PrintSheet } from "./print-sheet";
import { judge, type Verdict } from "./puzzle";
import { frameSnippet, scriptSnippet } from "./snippet";
import type { BuilderWords } from "./words";

/** No two snippets share a class or a storage key. */
const newId = (): string => `pegs-${Math.random().toString(36).slice(2, 8)}`;

const chip = (label: string, run: () => unknown, look = "chip"): HTMLButtonElement =>
  button({ class: look, onclick: () => void run() }, label);

const actions = (...children: HTMLElement[]): HTMLElement =>
  h("div", { class: "actions" }, ...children);

/** The page's entry in the browser's history holds this, so a reload or Back loses nothing. */
interface Kept {
  choices: Choices;
  id: string;
}

export class Builder {
  readonly root: HTMLElement;
  readonly sheet: PrintSheet;
  readonly #words: BuilderWords;
  readonly #kept = history.state as Kept | null;
  readonly #choices: Choices;
  readonly #form: Form;
  readonly #game = h("peg-solitaire");
  readonly #verdictLine = h("p", { class: "outcome finding", role: "status" });
  readonly #kindNote = h("p", { class: "note" });
  readonly #copied = h("span", { role: "status", class: "note" });
  readonly #snippet: HTMLTextAreaElement;
  readonly #editor: HTMLAnchorElement;
  readonly #buttons: Record<"retry" | "copy" | "add" | "print", HTMLButtonElement>;
  #id = this.#kept?.id ?? newId();
  #judging = { setup: "", stop: new AbortController() };
  #verdict: Verdict | "thinking" | { error: unknown } = "thinking";

  constructor(words: BuilderWords, own?: SetupSpec) {
    const { t } = words;
    const earlier = this.#kept?.choices ?? (own && choicesBeforeEditing());
    const choices = (this.#choices = { ...firstChoices(), ...earlier });
    const changed = (): void => {
      this.#id = newId();
      this.#update();
    };
    this.#words = words;
    this.#form = new Form(words, choices, { own, isNew: !this.#kept }, changed);
    this.sheet = new PrintSheet(words, () => this.#update());
    this.#snippet = h("textarea", { readonly: true, rows: 11, "aria-label": t("snippet") });
    this.#editor = h("a", { class: "chip", onclick: () => keepWhileEditing(choices) }, t("edit"));
    const { retry, copy, add, print } = (this.#buttons = {
      retry: chip(words.words("load.retry"), () => ((this.#judging.setup = ""), this.#update())),
      copy: chip(t("copy"), () => this.#copy(), "chip primary"),
      add: chip(t("sheet.add"), () => this.sheet.add()),
      print: chip(t("sheet.print"), () => window.print()),
    });
    const kinds = (["script", "frame"] as const).map((id): Choice<typeof id> => [id, t(id)]);
    const kind = segments(t("kind"), kinds, choices.asFrame ? "frame" : "script", (id) => {
      choices.asFrame = id === "frame";
      changed();
    });
    const downloads = (["svg", "png"] as const).map((type) =>
      chip(t("download", { type: type.toUpperCase() }), () =>
        download(pictureOf(startOf(this.#setup)), type, choices.coordinates),
      ),
    );
    const note = (text: string): HTMLElement => h("p", { class: "note" }, text);
    const { mode, game, look, controls } = this.#form;
    this.root = h(
      "main",
      { class: "page builder" },
      h("div", { class: "intro" }, h("h1", {}, t("title")), note(t("about"))),
      h("div", { class: "sample" }, this.#game),
      h(
        "div",
        { class: "stack" },
        section(t("game"), mode, game, this.#verdictLine, actions(retry, this.#editor)),
        section(t("look"), look),
        section(t("controls"), controls),
        section(t("snippet"), kind, this.#kindNote, this.#snippet, actions(copy, this.#copied)),
        section(t("picture"), actions(...downloads)),
        section(t("sheet"), note(t("sheet.about")), actions(add, print), this.sheet.list),
      ),
    );
    this.root.addEventListener("change", () =>
      history.replaceState({ choices, id: this.#id } satisfies Kept, ""),
    );
    this.#update();
  }

  get #setup(): SetupSpec {
    const { daily, start, goal } = this.#choices;
    return daily ? find("daily", today()).setup : { ...start, goal };
  }

  #update(): void {
    const choices = this.#choices;
    const { setup } = startOf(this.#setup);
    if (JSON.stringify(setup) !== this.#judging.setup) this.#judge(setup);
    const verdict = this.#verdict;
    const answer = typeof verdict === "object" && "par" in verdict ? verdict : undefined;
    const attributes = attributesOf(choices, this.#id, answer?.text);
    // A snippet waits for the solution that it needs, and none offers a puzzle that cannot be won.
    const needsAnswer = attributesOf(choices, "", "?").has("solution");
    const isHopeless = choices.mode === "play" && verdict === "impossible";
    const isWaiting = needsAnswer && (choices.mode === "replay" ? !answer : verdict === "thinking");

    this.#form.update();
    this.#showVerdict();
    this.#preview(attributes, choices.mode === "replay" && isWaiting);
    this.sheet.offer(answer && { ...answer, setup });
    this.sheet.printIn(choices.language).catch(console.warn);
    const { copy, add, print } = this.#buttons;
    copy.disabled = isHopeless || isWaiting;
    // Not `disabled`, which would drop the focus once it is pressed.
    setAttribute(add, "aria-disabled", !this.sheet.canAdd && "true");
    print.disabled = !this.sheet.canPrint;
    this.#editor.href = `./?lang=${this.#words.t.language}#/editor/${find("writeLink", { round: { setup, jumps: [] } })}`;
    // The element applies its attributes, which decide its height, in a microtask.
    queueMicrotask(() => this.#write(copy.disabled ? undefined : attributes));
  }

  #judge(setup: SetupSpec): void {
    this.#judging.stop.abort();
    const stop = new AbortController();
    this.#judging = { setup: JSON.stringify(setup), stop };
    this.#verdict = "thinking";
    void judge(setup, stop.signal)
      .catch((error: unknown) => ({ error }))
      .then((verdict) => {
        if (stop.signal.aborted) return;
        this.#verdict = verdict;
        this.#update();
      });
  }

  #showVerdict(): void {
    const { t, puzzles, words } = this.#words;
    const verdict = this.#verdict;
    const hasFailed = typeof verdict === "object" && "error" in verdict;
    const text =
      typeof verdict === "string"
        ? verdict === "impossible"
          ? t("impossible")
          : puzzles(`verdict.${verdict}`)
        : hasFailed
          ? words("coach.failed", { cause: errorText(words, verdict.error) })
          : t(verdict.exact ? "winnable.proved" : "winnable", { count: verdict.par });
    setText(this.#verdictLine, text);
    setAttribute(this.#verdictLine, "data-problem", hasFailed || verdict === "impossible");
    this.#buttons.retry.hidden = !hasFailed;
  }

  #preview(attributes: Map<string, string>, isStill: boolean): void {
    const { goal, colours, asFrame } = this.#choices;
    const game = this.#game;
    // The goal is always named, since an element that loses the attribute keeps the goal it had.
    const shown = new Map([["goal", goal], ...attributes]);
    // The preview is a sample: it keeps nothing.
    shown.delete("storage-key");
    if (isStill) shown.set("mode", "diagram");
    for (const name of [...game.getAttributeNames(), ...shown.keys()])
      if (name !== "style") setAttribute(game, name, shown.get(name));
    for (const [name, value] of colours) game.style.setProperty(name, asFrame ? null : value);
  }

  #write(attributes?: Map<string, string>): void {
    const { t, app } = this.#words;
    const { asFrame, colours } = this.#choices;
    const surround = Math.round(this.#game.offsetHeight - this.#game.offsetWidth);
    const snippet = attributes && { id: this.#id, attributes, colours, surround };
    const base = location.href;
    this.#snippet.value = !snippet
      ? ""
      : asFrame
        ? frameSnippet(base, snippet, app("name"))
        : scriptSnippet(base, snippet);
    this.#snippet.placeholder = snippet ? "" : this.#verdictLine.textContent;
    setText(this.#kindNote, t(asFrame ? "frame.about" : "script.about"));
    this.#copied.textContent = "";
  }

  async #copy(): Promise<void> {
    const { t } = this.#words;
    this.#snippet.select();
    try {
      await navigator.clipboard.writeText(this.#snippet.value);
      this.#copied.textContent = t("copied");
    } catch {
      this.#copied.textContent = t("copyByHand");
    }
  }
}
