/** The builder's controls. They write to the choices, and say that they have. */

import { boardName } from "../app/boards";
import { puzzleName } from "../app/puzzles/names";
import { caption, card, type Choice, picker, segments, toggle } from "../app/widgets";
import { find } from "../engine/catalog";
import { LANGUAGES } from "../generated/languages";
import type { SetupSpec } from "../generated/types";
import { CONTROLS } from "../play/round-context";
import { GOALS } from "../play/round-text";
import { h } from "../ui/dom";
import { THEMES } from "../ui/styles";
import { type Choices, isPuzzle, MODES } from "./choices";
import { textOn } from "./snippet";
import type { BuilderWords } from "./words";

const COLOURS = { wood: "#dba765", marble: "#1d5fc4", accent: "#1a56b0" };
const [FULL, OWN] = ["", "own"];

type Switch = "daily" | "offersSolution" | "saves" | "coordinates" | "sound";

export class Form {
  readonly mode: HTMLElement;
  readonly game: HTMLElement;
  readonly look: HTMLElement;
  readonly controls: HTMLElement;
  readonly #choices: Choices;
  readonly #changed: () => void;
  /** Each brings one control in line with the choices. */
  readonly #updates: (() => void)[] = [];

  /** `own` is the position that the editor sent, which a new visit starts on. */
  constructor(
    all: BuilderWords,
    choices: Choices,
    { own, isNew }: { own?: SetupSpec; isNew: boolean },
    changed: () => void,
  ) {
    const { t, app, puzzles, words } = all;
    this.#choices = choices;
    this.#changed = changed;
    const isPlayed = (): boolean => choices.mode === "play";
    const isOwnGame = (): boolean => !choices.daily;

    const named = [...find("figures", null), ...find("ladder", null)];
    const choosePuzzle = (id: string, board = choices.start.board): void => {
      const setup = id === OWN ? own : named.find((it) => it.id === id)?.setup;
      const wasPuzzle = choices.puzzle !== FULL;
      choices.puzzle = id;
      choices.start = setup ?? (own && board === own.board ? find("board", own).setup : { board });
      if (Boolean(setup) === wasPuzzle) return;
      // A puzzle has one goal, which its players should not be able to lower.
      choices.controls[setup ? "delete" : "add"]("goal");
      choices.goal = setup ? "hard" : "easy";
    };
    if (own && isNew) choosePuzzle(OWN);
    const starts: Choice<string>[] = [
      [FULL, t("start.full")],
      ...(own ? [[OWN, t("start.own")] as Choice<string>] : []),
      ...named.map(({ id }): Choice<string> => [id, puzzleName(puzzles, id)]),
    ];
    const ids = find("boards", null).map(({ geometry }) => geometry.id);
    // The editor may have sent a drawn board.
    const boards = [...new Set([...ids, own?.board ?? "english"])].map((id): Choice<string> => [
      id,
      boardName(app, id),
    ]);

    const modes = MODES.map((id): Choice<typeof id> => [id, t(`mode.${id}`)]);
    this.mode = segments(t("mode"), modes, choices.mode, (id) => {
      choices.mode = id;
      changed();
    });
    this.game = card(
      this.#picker(t("start"), starts, () => choices.puzzle, choosePuzzle, isOwnGame),
      this.#picker(
        app("scores.board"),
        boards,
        () => choices.start.board ?? "english",
        (id) => choosePuzzle(FULL, id),
        isOwnGame,
      ),
      this.#picker(
        words("status.goal"),
        GOALS.map((id) => [id, words(`goal.${id}`)]),
        () => choices.goal,
        (id) => (choices.goal = id),
        () => isOwnGame() && choices.mode !== "diagram",
      ),
      this.#switch(t("daily"), "daily"),
      this.#switch(t("solution"), "offersSolution", () => isPlayed() && isPuzzle(choices)),
      this.#switch(t("save"), "saves", isPlayed),
      this.#switch(app("settings.coordinates"), "coordinates"),
      this.#switch(app("settings.sound"), "sound", () => choices.mode !== "diagram"),
    );

    const language = this.#picker(
      app("settings.language"),
      [["", ""], ...LANGUAGES.map(({ id, name }): Choice<string> => [id, name])],
      () => choices.language,
      (id) => (choices.language = id),
    );
    // A frame cannot see its page.
    this.#updates.push(() => {
      const usual = language.querySelector("option") as HTMLOptionElement;
      usual.text = t(choices.asFrame ? "browserLanguage" : "pageLanguage");
    });
    this.look = card(
      language,
      this.#picker(
        app("settings.theme"),
        THEMES.map((id) => [id, app(`theme.${id}`)]),
        () => choices.theme,
        (id) => (choices.theme = id),
      ),
      ...(["wood", "marble", "accent"] as const).map((name) =>
        this.#colour(t(`colour.${name}`), name),
      ),
    );
    this.controls = card(
      ...CONTROLS.map((name) =>
        this.#toggle(
          t(`control.${name}`),
          () => choices.controls.has(name),
          (on) => choices.controls[on ? "add" : "delete"](name),
          () => isPlayed() && (name !== "goal" || isOwnGame()),
        ),
      ),
    );
  }

  update(): void {
    for (const update of this.#updates) update();
  }

  #picker(
    label: string,
    options: Choice<string>[],
    read: () => string,
    write: (id: string) => void,
    applies = () => true,
  ): HTMLElement {
    const control = picker(label, options, read(), (id) => (write(id), this.#changed()));
    const select = control.firstChild as HTMLSelectElement;
    this.#updates.push(() => Object.assign(select, { value: read(), disabled: !applies() }));
    return h("div", { class: "row wraps" }, caption(label), control);
  }

  #toggle(
    label: string,
    read: () => boolean,
    write: (on: boolean) => void,
    applies = () => true,
  ): HTMLElement {
    const row = toggle(label, read(), (on) => (write(on), this.#changed()));
    const input = row.lastChild as HTMLInputElement;
    this.#updates.push(() =>
      Object.assign(input, { checked: read() && applies(), disabled: !applies() }),
    );
    return row;
  }

  #switch(label: string, name: Switch, applies?: () => boolean): HTMLElement {
    const choices = this.#choices;
    return this.#toggle(
      label,
      () => choices[name],
      (on) => (choices[name] = on),
      applies,
    );
  }

  #colour(label: string, name: keyof typeof COLOURS): HTMLElement {
    const { colours } = this.#choices;
    const value = colours.get(`--peg-${name}`) ?? COLOURS[name];
    const input = h("input", { type: "color", value });
    input.addEventListener("input", () => {
      colours.set(`--peg-${name}`, input.value);
      if (name === "accent") colours.set("--peg-on-accent", textOn(input.value));
      this.#changed();
    });
    // A frame keeps the default colours.
    this.#updates.push(() => (input.disabled = this.#choices.asFrame));
    return h("label", { class: "row" }, caption(label), input);
  }
}
