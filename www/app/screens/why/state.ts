/**
 * `#/solve/why/<token>`: the proof that a position cannot end with one peg on its target, its best
 * finish, and the nearest positions that can.
 */

import { boardOf, setupOfLink } from "../../../engine/boards";
import { find } from "../../../engine/catalog";
import { askCoach } from "../../../engine/coach";
import type { Geometry, Neighbour, Obstacle, SetupSpec, Solution } from "../../../generated/types";
import { APP_CATALOGUES } from "../../../words/app";
import { loadMessages, type Messages } from "../../../words/messages";
import { type Screen, Unavailable, type Visit } from "../../shell/screen";
import { lineAddress } from "../../widgets/links";
import { Turning } from "../../widgets/turning";

type Words = Messages<(typeof APP_CATALOGUES)[number] | "solve">;

export const COLOURS = ["A", "B", "C"];

export class Why implements Screen {
  readonly title: string;
  readonly geometry: Geometry;
  nearest: Neighbour[] | "thinking" | "failed" = "thinking";
  loaded: Promise<void>;

  constructor(
    readonly visit: Visit,
    readonly t: Words,
    readonly setup: SetupSpec,
    readonly obstacle: Obstacle,
    readonly best: Solution,
  ) {
    this.title = t("why.title");
    this.geometry = new Turning(visit).geometryOf(boardOf(setup));
    this.loaded = this.findNearest();
  }

  /** Whether the proof on the board holds for every hole, and not just for the target. */
  get isForAnyHole(): boolean {
    const { obstacle } = this;
    if (obstacle.kind === "parity") return obstacle.last === null;
    if (obstacle.kind === "count") return obstacle.anywhere;
    return obstacle.kind !== "search" || this.#isNowhere;
  }

  get claim(): string {
    const hole = this.setup.target ?? "";
    return this.t(this.isForAnyHole ? "verdict.nowhere" : "verdict.impossible", { hole });
  }

  /** The argument, a paragraph at a time. */
  get proof(): string[] {
    const rest = this.#isNowhere && !this.isForAnyHole ? [this.t("why.otherHoles")] : [];
    return [...this.#argument(), ...rest];
  }

  describe({ removed: from, added: to, setup }: Neighbour): string {
    const { t } = this;
    if (from && to) return t("nearest.move", { from, to });
    if (from) return t("nearest.remove", { hole: from });
    return to ? t("nearest.add", { hole: to }) : t("nearest.target", { hole: setup.target ?? "" });
  }

  findNearest = async (): Promise<void> => {
    const { setup, visit } = this;
    this.nearest = "thinking";
    const found = askCoach("nearest", { setup, jumps: [] }, visit.signal);
    this.nearest = await found.catch(() => "failed" as const);
    visit.redraw();
  };

  get #isNowhere(): boolean {
    return this.best.exact && this.best.left.length > 1;
  }

  #argument(): string[] {
    const [{ t, obstacle }, hole = ""] = [this, this.setup.target];
    if (obstacle.kind === "parity") {
      const colour = COLOURS[obstacle.last ?? -1];
      const other = COLOURS[obstacle.holes.findIndex((holes) => holes.includes(hole))] ?? "";
      const end = colour ? t("why.parity.last", { colour, hole, other }) : t("why.parity.alike");
      return [t("why.parity"), end];
    }
    if (obstacle.kind !== "count") return [t(`why.${obstacle.kind}`)];
    const { total, needed, finishes, anywhere } = obstacle;
    const holes = new Intl.ListFormat(t.language, { type: "disjunction" }).format(finishes);
    const end = t("why.count.short", { total, needed, holes }).replaceAll("-", "−");
    return [t("why.count"), anywhere ? `${end} ${t("why.count.anywhere")}` : end];
  }
}

export async function openWhy(visit: Visit): Promise<Why> {
  const { app, path, signal } = visit;
  const setup = { ...setupOfLink(find("readLink", path[1] ?? "")), goal: "hard" };
  const [t, best, obstacle] = await Promise.all([
    loadMessages([...APP_CATALOGUES, "solve"], app.t.language),
    askCoach("solution", { setup, jumps: [] }, signal),
    askCoach("obstacle", { setup, jumps: [] }, signal),
  ]);
  if (obstacle) return new Why(visit, t, setup, obstacle, best);
  const actions = [{ label: t("why.best"), href: lineAddress(setup), primary: true }];
  throw new Unavailable(t("why.none"), { title: t("why.title"), parent: "#/solve", actions });
}
