/** The `pack` attribute: loads the file, and puts its title and its list round the game. */

import { render } from "preact";
import { fetchPack } from "../../engine/pack";
import { recordsOf } from "../../engine/records";
import type { PackSpec } from "../../generated/types";
import { PackPlay } from "../../play/pack";
import { h } from "../../ui/dom";
import { adoptStyles } from "../../ui/styles";
import { PackBar, PackList, PackWait } from "../../views/pack-view";
import styles from "../../views/pack.css";
import { openSheet } from "../../views/sheet";
import { today } from "../../words/dates";
import { faultText, nextDateText, packApology, packFailureText } from "../../words/pack";
import type { Setting } from "./setting";

export type Fetched = { address: string } & ({ pack: PackSpec } | { error: unknown });

const DAY_CHECK_MS = 60_000;
/** One slip repeated all through a file must not flood the page with events. */
const FAULTS_REPORTED = 20;

/** The file that each element has last fetched, and the fetches under way. */
const fetched = new WeakMap<Element, Fetched>();
const fetching = new Map<string, Promise<Fetched>>();
const reported = new WeakSet<Fetched>();

export function fetchedFor(element: Element, address: string | undefined): Fetched | undefined {
  const file = fetched.get(element);
  return file?.address === address ? file : undefined;
}

/** Never rejects: a bad address is a fault of the attribute, which the page may yet mend. */
export async function fetchFor(element: Element, address: string): Promise<void> {
  const request =
    fetching.get(address) ??
    fetchPack(address)
      .then(
        (pack) => ({ address, pack }),
        (error: unknown) => ({ address, error }),
      )
      .finally(() => fetching.delete(address));
  fetching.set(address, request);
  const file = await request;
  if (element.getAttribute("pack")?.trim() === address) fetched.set(element, file);
}

/** The element reports the first fault, under the board. Each other one gets an event of its own. */
function reportFaults({ game, t }: Setting, file: Fetched, faults: string[]): string[] {
  const [first, ...others] = faults;
  const report = (message: string): unknown =>
    game.element.dispatchEvent(
      new CustomEvent("peg-error", { detail: { message }, bubbles: true, composed: true }),
    );
  if (!reported.has(file)) queueMicrotask(() => others.slice(0, FAULTS_REPORTED).forEach(report));
  reported.add(file);
  if (!first) return [];
  return [others.length > 0 ? `${first} ${t("pack.moreFaults", { count: others.length })}` : first];
}

function showFailure({ game: { element }, frame, t }: Setting, file: Fetched, text: string): void {
  frame.showFailure(text, t("load.retry"), () => {
    fetched.delete(element);
    frame.show();
    // Setting an attribute, even to its own value, makes the element load what it lacks.
    element.setAttribute("pack", file.address);
  });
}

function showPuzzles(setting: Setting, pack: PackSpec, faults: string[]): void {
  const { game, frame, t, signal } = setting;
  const { round, view, element } = game;
  const title = pack.title ?? t("name");
  const focus = (): void => game.focus();
  const play = new PackPlay(game, { t, pack, records: recordsOf(game.store), focus, signal });
  const bar = h("div", { class: "pack-bar" });
  const showList = (): void => {
    openSheet(view.root, title, (sheet, close, closed) => {
      const choose: PackPlay["open"] = (puzzle) => {
        close();
        if (puzzle !== play.current) play.open(puzzle);
        focus();
      };
      const draw = (): void =>
        render(<PackList {...{ t, title, play, faults, choose, close }} />, sheet);
      // The coach may find a par while the list is open.
      closed.addEventListener("abort", round.subscribe(draw));
      signal.addEventListener("abort", close, { signal: closed });
      draw();
    });
  };
  const drawBar = (): void => {
    bar.classList.toggle("starred", play.hasStar);
    render(<PackBar {...{ t, title, play, showList }} />, bar);
  };

  let day: string | undefined;
  let timer: number | undefined;
  const begin = (): void => {
    const { released, nextDate } = play;
    if (released.length === 0 && nextDate) {
      const wait = h("div", { class: "failure pack-wait" });
      render(<PackWait title={title} text={nextDateText(t, nextDate)} fault={faults[0]} />, wait);
      return frame.show(wait);
    }
    if (bar.parentNode) return play.refresh();
    if (!view.root.parentNode) frame.show(view.root, view.play.voice);
    view.root.before(bar);
    play.begin();
  };
  // The round publishes when its page is shown again, and when the element leaves the page.
  const update = (): void => {
    clearTimeout(timer);
    if (element.isConnected && play.nextDate) timer = window.setTimeout(update, DAY_CHECK_MS);
    if (day !== today()) {
      day = today();
      begin();
    }
    drawBar();
  };
  const unsubscribe = round.subscribe(update);
  signal.addEventListener("abort", () => {
    unsubscribe();
    clearTimeout(timer);
    bar.remove();
  });
  update();
}

/** Returns what the element must say about the file. */
export function showPack(setting: Setting, file: Fetched): string[] {
  const { game, frame, t, signal } = setting;
  const { view, element } = game;
  adoptStyles(styles, element.shadowRoot as ShadowRoot);
  signal.addEventListener("abort", () => {
    if (!view.root.parentNode) frame.show(view.root, view.play.voice);
  });
  if ("error" in file) {
    const text = packFailureText(t, file.address, file.error);
    console.warn(text);
    showFailure(setting, file, packApology(t, file.error));
    return [text];
  }
  const faults = file.pack.faults.map((fault) => faultText(t, fault));
  const said = reportFaults(setting, file, faults);
  if (file.pack.puzzles.length > 0) showPuzzles(setting, file.pack, faults);
  else showFailure(setting, file, said.join());
  return said;
}
