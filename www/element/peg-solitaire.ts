/** `<peg-solitaire>`: the public face of the game. `docs/embedding.md` is its reference. */

import { askCoach } from "../engine/coach";
import { loadEngine } from "../engine/game";
import { EngineError } from "../engine/wasm";
import type { Command, SetupSpec, State, Step } from "../generated/types";
import { whenIdle } from "../ui/idle";
import { loadMessages } from "../ui/messages";
import type { Analysis, AskOptions, PegSolitaireElement, Review } from "./api";
import { AttributeRound, prerequisite } from "./attribute-round";
import { Frame } from "./frame";
import { readOptions, SETUP_ATTRIBUTES } from "./options";
import { rehearse } from "./rehearsal";
import { Table } from "./table";
import { errorText, type Words } from "./wording";

const tables = new WeakMap<Element, Table>();

/** For the app's own screens. It is no part of the public interface. */
export async function tableOf(element: PegSolitaire): Promise<Table> {
  await element.ready;
  return tables.get(element) as Table;
}

// A server has no HTMLElement, and must still be able to import this module.
const Base = (typeof HTMLElement === "undefined" ? Object : HTMLElement) as typeof HTMLElement;

export class PegSolitaire extends Base implements PegSolitaireElement {
  static readonly observedAttributes = [
    ...SETUP_ATTRIBUTES,
    "goal",
    "lang",
    "theme",
    "controls",
    "storage-key",
    "daily",
    "leaderboard",
    "coach",
    "sound",
    "vibration",
  ];

  readonly #frame = new Frame(this.attachShadow({ mode: "open" }));
  #becomeReady!: () => void;
  readonly #ready = new Promise<void>((resolve) => (this.#becomeReady = resolve));
  #round: AttributeRound | undefined;
  #connection: AbortController | undefined;
  #starting = false;
  #attributesChanged = false;

  get ready(): Promise<void> {
    void this.#start();
    return this.#ready;
  }

  get state(): State {
    return this.#table().game.send("look").last.snapshot.state;
  }

  load(setup: SetupSpec = {}): void {
    // The engine ignores a key that it does not know, which would hide a misspelling.
    const known: string[] = [...SETUP_ATTRIBUTES, "goal"];
    const value = setup instanceof Object && Object.keys(setup).find((key) => !known.includes(key));
    if (value)
      throw new Error(this.#table().t("error.unknownKey", { value, allowed: known.join(", ") }));
    this.#send({ load: { setup } });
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

  async analyze({ signal }: AskOptions = {}): Promise<Analysis> {
    if (!tables.has(this)) await this.ready;
    const { best, exact, winnable, jumps } = await askCoach(
      "analysis",
      this.#table().round,
      signal,
    );
    return {
      best,
      exact,
      winnable,
      jumps: jumps.map(({ jump, best, exact, winnable }) => ({ jump, best, exact, winnable })),
    };
  }

  async review({ signal }: AskOptions = {}): Promise<Review> {
    if (!tables.has(this)) await this.ready;
    const { best, exact, mistakes } = await askCoach("review", this.#table().round, signal);
    return { best, exact, mistakes };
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
    tables.get(this)?.leaderboard.follow(false);
  }

  /** Changes made together are applied together, since one alone may not make sense. */
  attributeChangedCallback(): void {
    if (this.#attributesChanged) return;
    this.#attributesChanged = true;
    queueMicrotask(() => {
      this.#applyAttributes();
    });
  }

  #connect(): void {
    const table = tables.get(this);
    if (!table || !this.isConnected || this.#connection) return;
    this.#connection = new AbortController();
    table.connect(this.#connection.signal);
  }

  async #start(): Promise<void> {
    if (this.#starting) return;
    this.#starting = true;
    const options = readOptions(this);
    const [words, engine] = await Promise.allSettled([
      loadMessages("element", options.language),
      Promise.all([loadEngine(), prerequisite(options)]),
    ]);
    if (words.status === "rejected") this.#fail(words.reason);
    else if (engine.status === "rejected") this.#fail(engine.reason, words.value);
    else this.#open(words.value);
  }

  #open(t: Words): void {
    const table = new Table(t, readOptions(this));
    tables.set(this, table);
    this.#round = new AttributeRound(table);
    this.#frame.show(table.root, table.message.live);
    this.#attributesChanged = true;
    this.#applyAttributes();
    table.listen((step) => {
      this.#report(step);
    });
    this.#connect();
    this.#becomeReady();
    this.#emit("peg-ready", this.state);
    whenIdle(() => rehearse(table));
  }

  #fail(error: unknown, t?: Words): void {
    const cause = error instanceof Error ? error.message : String(error);
    const blocked = /unsafe-eval|content.security|CSP/i.test(cause);
    // Without a catalogue, English is all there is.
    const message =
      t?.(blocked ? "load.blocked" : "load.failed", { cause }) ??
      `The game could not load (${cause}).`;
    this.#frame.showFailure(message, t?.("load.retry") ?? "Try again", () => {
      this.#starting = false;
      void this.#start();
    });
    this.#emit("peg-error", { message });
  }

  #applyAttributes(): void {
    if (!this.#attributesChanged) return;
    this.#attributesChanged = false;
    const options = readOptions(this);
    this.#frame.apply(options);
    const table = tables.get(this);
    if (!table) return;
    const loading = prerequisite(options);
    if (loading) {
      loading.then(
        () => this.attributeChangedCallback(),
        (error: unknown) => this.#reportLoadFailure(table, error),
      );
      return;
    }
    table.options = options;
    table.leaderboard.follow(this.isConnected);
    const message = this.#round?.apply().join("\n");
    const isNew = message !== table.fault;
    table.fault = message;
    table.render();
    table.advisor.follow();
    if (message && isNew) this.#emit("peg-error", { message });
    if (options.language !== table.t.language) void this.#switchLanguage(table, options.language);
  }

  async #switchLanguage(table: Table, language: string): Promise<void> {
    try {
      const t = await loadMessages("element", language);
      if (table.options.language !== language) return;
      table.t = t;
      table.advise(undefined);
      this.attributeChangedCallback();
    } catch (error) {
      this.#reportLoadFailure(table, error);
    }
  }

  /** A part that an attribute needs did not load. The round goes on as it was. */
  #reportLoadFailure(table: Table, error: unknown): void {
    const message = table.t("load.failed", { cause: errorText(table.t, error) });
    table.advise({ text: message, problem: true });
    this.#emit("peg-error", { message });
  }

  #table(): Table {
    this.#applyAttributes();
    const table = tables.get(this);
    if (!table)
      throw new Error("<peg-solitaire> is not ready yet: await its `ready` promise first.");
    table.catchUp();
    return table;
  }

  #send(command: Command): void {
    const table = this.#table();
    try {
      table.send(command);
    } catch (error) {
      throw error instanceof EngineError ? new Error(errorText(table.t, error)) : error;
    }
  }

  #report({ effect, snapshot: { state } }: Step): void {
    if (effect === "undone") this.#emit("peg-undo", state);
    if (effect === "jumped") this.#emit("peg-jump", state);
    if (effect === "jumped" && state.status !== "playing") this.#emit("peg-end", state);
  }

  #emit(type: string, detail: object): void {
    this.dispatchEvent(
      new CustomEvent(type, { detail: structuredClone(detail), bubbles: true, composed: true }),
    );
  }
}
