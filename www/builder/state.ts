/** The builder's choices, and the preview and snippets that follow from them. */

import type { Picture } from "../board/picture";
import { boardIds, setupOfLink, startToken } from "../engine/boards";
import { find } from "../engine/catalog";
import { firstBytes } from "../engine/pack";
import type { Look, SetupSpec } from "../generated/types";
import { webAddress } from "../ui/page-address";
import { today } from "../words/dates";
import { errorText } from "../words/errors";
import { packFailureText } from "../words/pack";
import { Appraisal } from "./appraisal";
import {
  attributesOf,
  type Choices,
  FIRST_CHOICES,
  isPuzzle,
  needsSolution,
  withControl,
} from "./choices";
import type { Kept } from "./kept";
import { Maker } from "./maker";
import { readPackFile } from "./pack-file";
import { pictureOf, startOf } from "./picture";
import { type Entry, FILE_NAME, newId, Series, type Settings } from "./series";
import { frameSnippet, scriptSnippet, type Snippet } from "./snippet";
import { difficultyOf } from "./verdict";
import { type BuilderWords, loadBuilderWords } from "./words";

/** The entries in the list of puzzles that the catalog does not have. */
export const [FULL_GAME, FROM_EDITOR, FROM_SERIES] = ["", "own", "series"];

export interface Setting {
  t: BuilderWords;
  redraw: () => void;
  /** The page's address. The editor sends a position as `#puzzle=<token>`. */
  address: string;
  /** Belongs to the page's entry in the browser's history, so a reload or Back loses nothing. */
  visit: Kept<{ choices: Choices; id: string }>;
  /** The choices wait here during a visit to the editor, whose Publish opens the builder anew. */
  whileEditing: Kept<Choices>;
  series: { entries: Kept<Entry[]>; settings: Kept<Settings> };
}

export class Builder {
  readonly t: BuilderWords;
  readonly series: Series;
  readonly maker: Maker;
  readonly appraisal: Appraisal;
  /** Why the position in the address could not be read. */
  readonly linkFault?: string;
  choices = FIRST_CHOICES;
  /** The words of the readers' language, for the printed sheet. */
  paperWords: BuilderWords;
  /** What came of the last press on Copy, until the snippet changes. */
  copyNote = "";
  /** The snippet that the note is about. */
  copied = "";
  /** What came of the last pack that was opened. */
  opened = { text: "", isProblem: false };
  readonly #named = [...find("chapter", "figures"), ...find("chapter", "ladder")];
  readonly #fromEditor?: SetupSpec;
  #id: string;
  #surround = 0;
  /** That of the last preview that was a game, as a series is. */
  #gameSurround = 0;

  constructor(private readonly setting: Setting) {
    this.t = this.paperWords = setting.t;
    this.series = new Series(setting.series, setting.redraw);
    this.maker = new Maker(this.series, this.t, setting.redraw);
    const subject = {
      setup: (): SetupSpec => this.#setup,
      // Counting a full game takes seconds, and the builder opens on one.
      isGraded: (): boolean => this.choices.daily || isPuzzle(this.choices),
    };
    this.appraisal = new Appraisal(subject, this.t, setting.redraw);
    const token = new URLSearchParams(new URL(setting.address).hash.slice(1)).get("puzzle");
    try {
      if (token) this.#fromEditor = setupOfLink(find("readLink", token));
    } catch (error) {
      this.linkFault = errorText(this.t, error);
    }
    const visit = setting.visit.read();
    this.#id = visit?.id ?? newId();
    if (visit) this.choices = { ...FIRST_CHOICES, ...visit.choices };
    else if (this.#fromEditor) {
      this.choices = { ...FIRST_CHOICES, ...setting.whileEditing.read(), daily: false };
      Object.assign(this.choices, this.#puzzleChoices(FROM_EDITOR));
    }
    this.#followChoices();
  }

  get puzzleIds(): string[] {
    const own = this.#fromEditor ? [FROM_EDITOR] : [];
    if (this.choices.puzzle === FROM_SERIES) own.push(FROM_SERIES);
    return [FULL_GAME, ...own, ...this.#named.map(({ id }) => id)];
  }

  /** The editor may have sent a drawn board, and the series may have one. */
  get #drawn(): SetupSpec | undefined {
    const setups = [
      this.choices.start,
      this.#fromEditor,
      ...this.series.entries.map((it) => it.setup),
    ];
    const drawn = setups.find((it) => it?.holes);
    return drawn && find("board", drawn).setup;
  }

  get boardIds(): string[] {
    return [...new Set([...boardIds(), this.#drawn?.board ?? "english"])];
  }

  /** The board on which new puzzles are made. */
  get seriesBoard(): SetupSpec {
    const { board } = this.series.settings;
    return boardIds().includes(board) ? { board } : (this.#drawn ?? { board: "english" });
  }

  /** Puts a puzzle of the series on show. */
  show({ setup }: Entry): void {
    const [controls, goal] = [withControl(this.choices, "goal", false), startOf(setup).state.goal];
    this.choose({ puzzle: FROM_SERIES, start: setup, daily: false, goal, controls });
    this.keepVisit();
  }

  /** Its level follows, if that is still being worked out. */
  async addToSeries(): Promise<void> {
    const { series } = this;
    const { solved } = this.appraisal;
    if (!solved || !series.canAdd(solved)) return;
    series.add(solved);
    if (solved.level) return;
    const difficulty = await difficultyOf(solved.setup, solved).catch(() => null);
    if (difficulty) series.grade(solved, difficulty);
  }

  /** A file that cannot be read whole leaves the series as it was. */
  async openPack(file: File): Promise<void> {
    const { t, series } = this;
    try {
      const { head, entries } = await readPackFile(t, await firstBytes(new Response(file)));
      series.open(head, entries);
      this.opened = { text: t("series.opened", { count: entries.length }), isProblem: false };
    } catch (error) {
      this.opened = { text: packFailureText(t, file.name, error), isProblem: true };
    }
    this.setting.redraw();
  }

  choose(changes: Partial<Choices>): void {
    this.choices = { ...this.choices, ...changes };
    this.#id = newId();
    this.copyNote = "";
    this.#followChoices();
    this.setting.redraw();
  }

  /** Not part of `choose`: a colour changes many times a second, and Safari limits history writes. */
  keepVisit(): void {
    this.setting.visit.write({ choices: this.choices, id: this.#id });
  }

  /** A look brings its own colours for the board and the pegs, or choosing it might show nothing. */
  chooseLook(look: Look): void {
    const { accent } = this.choices.colours;
    this.choose({ look, colours: accent ? { accent } : {} });
  }

  choosePuzzle(id: string, board?: string): void {
    this.choose(this.#puzzleChoices(id, board));
  }

  #puzzleChoices(puzzle: string, board = this.choices.start.board): Partial<Choices> {
    const own = this.#fromEditor;
    const setup = puzzle === FROM_EDITOR ? own : this.#named.find(({ id }) => id === puzzle)?.setup;
    const drawn = this.#drawn;
    const start = setup ?? (drawn && board === drawn.board ? drawn : { board });
    if (Boolean(setup) === (this.choices.puzzle !== FULL_GAME)) return { puzzle, start };
    // A puzzle has one goal, which its players should not be able to lower.
    const controls = withControl(this.choices, "goal", !setup);
    return { puzzle, start, controls, goal: setup ? "hard" : "easy" };
  }

  get #setup(): SetupSpec {
    const { daily, start, goal } = this.choices;
    return startOf(daily ? find("daily", today()).setup : { ...start, goal }).setup;
  }

  #followChoices(): void {
    this.appraisal.follow();
    const { language } = this.choices;
    loadBuilderWords(language || this.t.language).then((t) => {
      if (language !== this.choices.language) return;
      this.paperWords = t;
      this.setting.redraw();
    }, console.warn);
  }

  /** Until a puzzle is added to the series, the one on show is printed. */
  get printed(): Entry[] {
    const { series } = this;
    const { solved } = this.appraisal;
    return series.entries.length === 0 && solved ? [solved] : series.entries;
  }

  /** A replay needs a solution. A game that offers one can do without, once the search has ended. */
  get #lacksSolution(): boolean {
    const { solved, verdict } = this.appraisal;
    const isReplay = this.choices.mode === "replay";
    return needsSolution(this.choices) && (isReplay ? !solved : verdict === "thinking");
  }

  /** The attributes of the element on show. */
  get preview(): Map<string, string> {
    const { mode, goal } = this.choices;
    // An element that loses its `goal` keeps the one it had, and Hard would ring a diagram's target.
    const shown = new Map([
      ["goal", mode === "diagram" ? "easy" : goal],
      ...attributesOf(this.choices, this.#id, this.appraisal.solved?.text),
    ]);
    // The preview is a sample: it keeps nothing.
    shown.delete("storage-key");
    if (mode === "replay" && this.#lacksSolution) shown.set("mode", "diagram");
    return shown;
  }

  /** A diagram's target is ringed where the element rings it: for the daily, or if it is named. */
  get picture(): Picture {
    const { mode, daily, start } = this.choices;
    const isRinged = mode === "diagram" ? daily || Boolean(start.target) : undefined;
    return pictureOf(startOf(this.#setup), isRinged);
  }

  /** A frame cannot see the address of its page, which the daily's Share passes on. */
  get needsPage(): boolean {
    const { asFrame, daily, mode } = this.choices;
    return asFrame && daily && mode === "play";
  }

  /** The page's address, if it is needed and can be read. People often leave out `https://`. */
  get page(): URL | undefined {
    const text = this.choices.page.trim();
    if (!this.needsPage) return undefined;
    return webAddress(/^[^\s/:@]+\.[^\s/:@]+(:\d+)?(\/|$)/.test(text) ? `https://${text}` : text);
  }

  /** Empty while it lacks its solution, and for a game that cannot be won. */
  get snippet(): string {
    const { choices } = this;
    const { colours } = choices;
    if (this.#lacksSolution || (choices.mode === "play" && this.appraisal.verdict === "impossible"))
      return "";
    const attributes = attributesOf(choices, this.#id, this.appraisal.solved?.text);
    const surround = choices.mode === "diagram" ? 0 : this.#surround;
    return this.#write({ id: this.#id, attributes, colours, surround }, this.t("name"), this.page);
  }

  /** It has the chosen look and controls, and always saves, since the ticks need that. */
  get seriesSnippet(): string {
    const { id, address, title } = this.series.settings;
    const controls = withControl(this.choices, "goal", false);
    const game = { mode: "play", daily: false, start: {}, goal: "easy", saves: true } as const;
    const attributes = new Map([
      ["pack", address.trim() || FILE_NAME],
      ...attributesOf({ ...this.choices, ...game, controls }, id),
    ]);
    const snippet = { id, attributes, colours: this.choices.colours, surround: this.#gameSurround };
    return this.#write(snippet, title.trim() || this.t("name"));
  }

  #write(snippet: Snippet, title: string, page?: URL): string {
    const { address } = this.setting;
    return this.choices.asFrame
      ? frameSnippet(address, snippet, title, page)
      : scriptSnippet(address, snippet);
  }

  /** Takes the preview's height beyond its board, in pixels, for which the snippet keeps room. */
  setSurround(surround: number): void {
    if (surround === this.#surround) return;
    this.#surround = surround;
    if (this.choices.mode === "play") this.#gameSurround = surround;
    this.setting.redraw();
  }

  async copy(write: (text: string) => Promise<void>, snippet = this.snippet): Promise<void> {
    this.copied = snippet;
    try {
      await write(snippet);
      this.copyNote = this.t("copied");
    } catch {
      this.copyNote = this.t("copyByHand");
    }
    this.setting.redraw();
  }

  get editorAddress(): string {
    return `./?lang=${this.t.language}#/editor/${startToken(this.#setup)}`;
  }

  leaveForEditor(): void {
    this.setting.whileEditing.write(this.choices);
  }
}
