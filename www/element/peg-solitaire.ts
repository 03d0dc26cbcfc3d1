/** `<peg-solitaire>`: the public face of the game. `docs/embedding.md` is its reference. */

import { loadEngine } from "../engine/game";
import { abortable } from "../engine/waits";
import { EngineError } from "../engine/wasm";
import type { Command, Notice, RoundSpec, SetupSpec, State, Step } from "../generated/types";
import { failure } from "../play/controller";
import { playedRound } from "../play/round-context";
import type { RoundController } from "../play/round";
import { setAttribute } from "../ui/dom";
import { errorText, loadFault } from "../words/errors";
import { loadMessages, type Words } from "../words/messages";
import type {
  Analysis,
  AskOptions,
  PegSolitaireAttributes,
  PegSolitaireElement,
  Review,
  Shortest,
  Solution,
} from "./api";
import { AttributeRound } from "./attribute-round";
import { Frame } from "./frame";
import { Game } from "./game";
import { migration } from "./migration";
import { ATTRIBUTES, FLAGS, type Options, readOptions, SETUP_ATTRIBUTES } from "./options";
import { type Lazy, lazyPart, prerequisite } from "./lazy-part";
import { blankBoards, ports } from "./port";

type CamelCase<Name> = Name extends `${infer A}-${infer B}` ? `${A}${Capitalize<B>}` : Name;
/** The members that mirror an attribute. The class defines them in a loop. */
type Property = CamelCase<keyof PegSolitaireAttributes>;
type Ask<T> = (lazy: Lazy, round: RoundSpec) => Promise<T>;

const propertyOf = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

// A server has no HTMLElement, and must still be able to import this module.
const Base = (typeof HTMLElement === "undefined"
  ? Object
  : HTMLElement) as unknown as new () => HTMLElement & Pick<PegSolitaireElement, Property>;

export class PegSolitaire extends Base implements PegSolitaireElement {
  static readonly observedAttributes = ATTRIBUTES;

  static {
    for (const name of this.observedAttributes) {
      Object.defineProperty(this.prototype, propertyOf(name), {
        get(this: Element) {
          if (FLAGS.includes(name)) return readOptions(this)[propertyOf(name) as "coach"];
          return this.getAttribute(name) ?? (name === "lang" ? "" : null);
        },
        set(this: Element, value?: string | boolean | null) {
          setAttribute(this, name, value ?? false);
        },
      });
    }
  }

  readonly #frame = new Frame(this.attachShadow({ mode: "open" }));
  #becomeReady!: () => void;
  readonly #ready = new Promise<void>((resolve) => (this.#becomeReady = resolve));
  #game: Game | undefined;
  #attributes: AttributeRound | undefined;
  /** The latest message about bad attributes. */
  #fault = "";
  /** What a migration has to tell the player, once the round is open. */
  readonly #notices: Notice[] = [];
  #connection: AbortController | undefined;
  #starting = false;
  #attributesChanged = false;

  constructor() {
    super();
    // A property that was set before the element was defined would hide its accessor.
    for (const name of PegSolitaire.observedAttributes.map(propertyOf)) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
  }

  get ready(): Promise<void> {
    void this.#start();
    return this.#ready;
  }

  get state(): State {
    return this.#round().look().state;
  }

  load(setup: SetupSpec = {}): void {
    // The engine ignores a key that it does not know, which would hide a misspelling.
    const known: string[] = [...SETUP_ATTRIBUTES, "goal"];
    const value = setup instanceof Object && Object.keys(setup).find((key) => !known.includes(key));
    if (value)
      throw new Error(
        this.#round().options.t("error.unknownKey", { value, allowed: known.join(", ") }),
      );
    this.#send({ load: { setup, unfinished: true } });
  }

  play(jumps: string): void {
    this.#send({ play: jumps });
  }

  undo(): void {
    this.#send("undo");
  }

  redo(): void {
    this.#send("redo");
  }

  restart(): void {
    this.#send("restart");
  }

  analyze({ signal }: AskOptions = {}): Promise<Analysis> {
    return this.#askCoach(({ answers }, round) => answers.analyze(round, signal), signal);
  }

  review({ signal }: AskOptions = {}): Promise<Review> {
    return this.#askCoach(({ answers }, round) => answers.review(round, signal), signal);
  }

  shortest({ signal }: AskOptions = {}): Promise<Shortest | null> {
    return this.#askCoach(({ answers }, round) => answers.shortest(round, signal), signal);
  }

  solve({ signal }: AskOptions = {}): Promise<Solution> {
    return this.#askCoach(({ answers }, round) => answers.solve(round, signal), signal);
  }

  connectedCallback(): void {
    // An inherited language may differ in the new place.
    this.attributeChangedCallback();
    this.#connect();
    void this.#start();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#connection = undefined;
  }

  /** Changes made together are applied together, since one alone may not make sense. */
  attributeChangedCallback(): void {
    if (this.#attributesChanged) return;
    this.#attributesChanged = true;
    queueMicrotask(() => this.#applyAttributes());
  }

  #connect(): void {
    if (!this.#game || !this.isConnected || this.#connection) return;
    this.#connection = new AbortController();
    this.#game.connect(this.#connection.signal);
  }

  async #start(): Promise<void> {
    if (this.#starting) return;
    this.#starting = true;
    this.#frame.show();
    const options = readOptions(this);
    const [words, engine] = await Promise.allSettled([
      loadMessages("element", options.language),
      Promise.all([loadEngine().then(() => this.#migration(options)), prerequisite(options, this)]),
    ]);
    if (words.status === "rejected") this.#fail(words.reason);
    else if (engine.status === "rejected") this.#fail(engine.reason, words.value);
    else this.#open(words.value);
  }

  #open(t: Words): void {
    const game = (this.#game = new Game(this, t, readOptions(this)));
    ports.set(this, game);
    this.#attributes = new AttributeRound(
      game.round,
      blankBoards.has(this) ? readOptions(this) : undefined,
    );
    this.#frame.show(game.view.root, game.view.play.voice);
    this.#attributesChanged = true;
    this.#applyAttributes();
    game.round.subscribe((_, { steps = [] }) => steps.forEach((step) => this.#report(step)));
    this.#connect();
    this.#becomeReady();
    this.#emit("peg-ready", this.state);
  }

  #fail(error: unknown, t?: Words): void {
    const cause = error instanceof Error ? error.message : String(error);
    const blocked = /unsafe-eval|content.security|CSP/i.test(cause);
    // Without a catalogue, English is all there is.
    const key = blocked ? "load.blocked" : "load.failed";
    const text = t?.(key, { cause: loadFault(t, error) }) ?? "The game could not load.";
    const message =
      t?.(key, { cause: errorText(t, error) }) ?? `The game could not load (${cause}).`;
    const retry = (): void => {
      this.#starting = false;
      void this.#start();
    };
    this.#frame.showFailure(text, t?.("load.retry") ?? "Try again", retry, t?.language ?? "en");
    this.#emit("peg-error", { message });
  }

  #applyAttributes(): void {
    if (!this.#attributesChanged) return;
    this.#attributesChanged = false;
    const options = readOptions(this);
    // The text keeps its language until the words of another have arrived.
    this.#frame.apply(options, this.#game?.round.options.t.language ?? options.language);
    if (!this.#game) return;
    const { round } = this.#game;
    const { t } = round.options;
    const loading = prerequisite(options, this) ?? this.#migration(options);
    if (loading) return this.#applyOnceLoaded(loading, round);
    this.#game.configure(t, options);
    const faults = this.#attributes?.apply(options) ?? [];
    const message = (
      lazyPart.loaded?.extras.apply(this.#game, this.#frame, options, faults) ?? faults
    ).join("\n");
    const isNew = message !== this.#fault;
    this.#fault = message;
    round.say("attributes", message ? { text: message, quiet: true } : undefined);
    if (message && isNew) this.#emit("peg-error", { message });
    for (const notice of this.#notices.splice(0)) this.#game.tell(notice);
    if (options.language === t.language) return;
    const translated = loadMessages("element", options.language).then((t) => {
      if (readOptions(this).language !== t.language) return;
      // A review keeps the words that it was opened with.
      this.#game?.closeReview();
      round.configure({ ...round.options, t });
    });
    this.#applyOnceLoaded(translated, round);
  }

  #migration({ storageKey }: Options): Promise<unknown> | undefined {
    return migration(storageKey, (notice) => this.#notices.push(notice));
  }

  /** If a part that an attribute needs does not load, the round goes on as it was. */
  #applyOnceLoaded(loading: Promise<unknown>, round: RoundController): void {
    loading.then(
      () => this.attributeChangedCallback(),
      (error: unknown) => {
        const again = (): void => {
          round.say("loader");
          this.attributeChangedCallback();
        };
        const { t } = round.options;
        round.say("loader", failure(t, error, again, "load.failed"));
        this.#emit("peg-error", { message: t("load.failed", { cause: errorText(t, error) }) });
      },
    );
  }

  #round(): RoundController {
    this.#applyAttributes();
    if (!this.#game)
      throw new Error("<peg-solitaire> is not ready yet: await its `ready` promise first.");
    return this.#game.round;
  }

  async #askCoach<T>(ask: Ask<T>, signal?: AbortSignal): Promise<T> {
    if (!this.#game) await abortable(this.ready, signal);
    const round = playedRound(this.#round().snapshot);
    return ask(await abortable(lazyPart.load(), signal), round);
  }

  #send(command: Command): void {
    const round = this.#round();
    try {
      round.send(command);
    } catch (error) {
      throw error instanceof EngineError ? new Error(errorText(round.options.t, error)) : error;
    }
  }

  #report({ effect, snapshot: { state } }: Step): void {
    if (effect === "undone") this.#emit("peg-undo", state);
    if (effect === "jumped") this.#emit("peg-jump", state);
    const isOver = effect === "jumped" && state.status !== "playing";
    if (isOver && readOptions(this).mode === "play") this.#emit("peg-end", state);
  }

  #emit(type: string, detail: object): void {
    this.dispatchEvent(
      new CustomEvent(type, { detail: structuredClone(detail), bubbles: true, composed: true }),
    );
  }
}
