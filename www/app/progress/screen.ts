/** `#/progress`: whether the player is getting better, in pictures. */

import { find, loadCatalog } from "../../engine/catalog";
import type { Records } from "../../engine/records";
import type { ScoreRow, Studies } from "../../generated/types";
import { study } from "../../play/study";
import { type Child, fill, h } from "../../ui/dom";
import { adoptStyles } from "../../ui/styles";
import { today } from "../../words/dates";
import { loadMessages, type Messages } from "../../words/messages";
import type { Screen, Visit } from "../services";
import { onStale } from "../stale";
import { page } from "../widgets";
import { bars, mean, trend } from "./charts";
import styles from "./progress.css";
import { totals } from "./totals";

adoptStyles(styles);

type Text = Messages<"train">;

/** A headline figure is the mean of this many of the latest rounds. */
const LATEST = 10;
const CHARTED_ROUNDS = 200;
const DAYS = 14;
const DAY_MS = 86_400_000;

const panel = (title: string, figure: Child, ...content: Child[]): Child[] => [
  h("h2", {}, h("span", {}, title), " ", figure && h("b", {}, figure)),
  ...content,
];
const note = (text: string): HTMLElement => h("p", { class: "note" }, text);
const link = (href: string, label: string): HTMLElement => h("a", { class: "chip", href }, label);

function series(t: Text, name: "pegs" | "accuracy", values: number[], ends: number[]): Child[] {
  if (values.length === 0) return panel(t(name), false, note(t(`${name}.none`)));
  const figure = (some: number[]): string => {
    const precision = name === "pegs" ? 10 : 1;
    return t(`${name}.value`, { count: Math.round(mean(some) * precision) / precision });
  };
  const [latest, before] = [values.slice(-LATEST), values.slice(-2 * LATEST, -LATEST)];
  const sentences = [
    t("mean", { count: latest.length }),
    before.length > 0 && t("mean.before", { figure: figure(before) }),
    t(`${name}.about`),
  ];
  return panel(
    t(name),
    figure(latest),
    trend(t(name), values, values.length > LATEST ? LATEST : 1, ends),
    note(sentences.filter(Boolean).join(" ")),
  );
}

function pegsLeft(t: Text, history: ScoreRow[]): Child[] {
  const rounds = history.filter(({ table }) => table.board !== "other").slice(0, CHARTED_ROUNDS);
  return series(t, "pegs", rounds.map((it) => it.pegsLeft).reverse(), [1, 4]);
}

function rating(t: Text, records: Records, train: string): Child[] {
  const { rating, provisional, history } = records.ask("rating", null);
  const count = history.length;
  const margins = [rating - 50, rating + 50];
  return panel(
    t("rating.title"),
    count > 0 && String(rating),
    count > 0 && trend(t("rating.title"), history, 1, margins),
    note(t(count === 0 ? "rating.none" : provisional ? "rating.early" : "rating.about")),
    link("#/train", train),
  );
}

function streak(t: Text, records: Records, daily: string): Child[] {
  const days = records.ask("progress", null).onTheDay;
  const now = today();
  const dates = Array.from(
    { length: DAYS },
    (_, index) => new Date(Date.parse(now) - (DAYS - 1 - index) * DAY_MS),
  );
  const isSolved = (date: Date): boolean => days.includes(date.toISOString().slice(0, 10));
  const day = (date: Date): HTMLElement =>
    h("i", { "data-solved": isSolved(date) }, String(date.getUTCDate()));
  return panel(
    t("streak"),
    String(find("streak", { days, today: now }).current),
    h("div", { class: "fortnight", "aria-hidden": "true" }, ...dates.map(day)),
    note(t("streak.about", { count: dates.filter(isSolved).length, days: DAYS })),
    link("#/daily", daily),
  );
}

function mistakes(t: Text, { lessons, drills }: Studies): Child[] {
  const kinds = [...new Set(lessons)]
    .map((id) => {
      const [name, count] = [
        t(`kind.${id}` as "kind.arm"),
        lessons.filter((it) => it === id).length,
      ];
      return { id, name, count, spoken: `${name}: ${count}` };
    })
    .sort((a, b) => b.count - a.count);
  const [commonest] = kinds;
  if (!commonest) return panel(t("mistakes"), false, note(t("mistakes.none")));
  const sentences = [
    t("mistakes.about"),
    drills > 0 ? t("mistakes.drills", { count: drills }) : "",
  ];
  return panel(
    t("mistakes"),
    false,
    bars(kinds),
    note(sentences.join(" ")),
    link(`#/learn/${commonest.id}`, t("mistakes.lesson", { kind: commonest.name })),
  );
}

export default async function progress({
  app,
  signal,
  kept,
}: Visit<"records" | "router">): Promise<Screen> {
  const [t, records] = await Promise.all([
    loadMessages("train", app.t.language),
    app.records(),
    loadCatalog(),
  ]);
  const history = records.ask("history", null);
  const card = (...content: Child[]): HTMLElement => h("section", { class: "panel" }, ...content);
  const [accuracy, kinds, waiting] = [card(), card(), h("p", { class: "note" })];
  let shown = "";
  const show = (studies: Studies): boolean => {
    fill(accuracy, ...series(t, "accuracy", studies.accuracy, [50, 100]), waiting);
    fill(waiting, studies.waiting > 0 && t("studying", { count: studies.waiting }));
    const hadFocus = kinds.matches(":focus-within");
    if (shown !== (shown = [studies.drills, studies.lessons].join()))
      fill(kinds, ...mistakes(t, studies));
    if (hadFocus) kinds.querySelector("a")?.focus();
    return true;
  };
  study(records, signal, show).catch(() => fill(waiting, t("studying.failed")));
  onStale(() => void app.router.show(), signal);
  return {
    title: app.t("menu.progress"),
    content: page(
      h(
        "div",
        { class: "panels" },
        card(...pegsLeft(t, history)),
        accuracy,
        card(...rating(t, records, app.t("home.train"))),
        card(...streak(t, records, t("streak.play"))),
        kinds,
        history.length > 0 &&
          card(...panel(t("totals"), false, ...totals(app, records, history, kept))),
      ),
    ),
  };
}
