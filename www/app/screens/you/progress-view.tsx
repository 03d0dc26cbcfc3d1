import type { RenderableProps, VNode } from "preact";
import { SetupPicture } from "../../../widgets/picture";
import { Bars, mean, Trend } from "./charts";
import type { Progress, ProgressWords } from "./progress";

/** A headline figure is the mean of this many of the latest rounds. */
const LATEST = 10;

const note = (...sentences: unknown[]): VNode | false =>
  sentences.some(Boolean) && <p class="note">{sentences.filter(Boolean).join(" ")}</p>;
const link = (href: string, label: string): VNode => (
  <a class="chip" href={href} children={label} />
);

type PanelProps = RenderableProps<{ title: string; figure?: string }>;

function Panel({ title, figure, children }: PanelProps): VNode {
  return (
    <section class="panel">
      <h2>
        <span>{title}</span> {figure && <b>{figure}</b>}
      </h2>
      {children}
    </section>
  );
}

type SeriesProps = RenderableProps<{
  t: ProgressWords;
  name: "pegs" | "accuracy";
  values: number[];
}>;

function Series({ t, name, values, children }: SeriesProps): VNode {
  if (values.length === 0)
    return <Panel title={t(name)} children={[note(t(`${name}.none`)), children]} />;
  const [precision, ends] = name === "pegs" ? [10, [1, 4]] : [1, [50, 100]];
  const figure = (some: number[]): string =>
    t(`${name}.value`, { count: Math.round(mean(some) * precision) / precision });
  const [latest, before] = [values.slice(-LATEST), values.slice(-2 * LATEST, -LATEST)];
  const span = values.length > LATEST ? LATEST : 1;
  const comparison = before.length > 0 && t("mean.before", { figure: figure(before) });
  return (
    <Panel title={t(name)} figure={figure(latest)}>
      <Trend label={t(name)} values={values} span={span} ends={ends} />
      {note(t("mean", { count: latest.length }), comparison, t(`${name}.about`))}
      {children}
    </Panel>
  );
}

function Mistakes({ state: { t, mistakes, studies } }: { state: Progress }): VNode | null {
  const bars = mistakes.map(({ id, count }) => {
    const name = t(`kind.${id}` as "kind.arm");
    return { id, name, count, spoken: `${name}: ${count}` };
  });
  const [commonest] = bars;
  const count = studies.drills;
  if (!commonest) return null;
  return (
    <Panel title={t("mistakes")}>
      <Bars bars={bars} />
      {note(t("mistakes.about"), count > 0 && t("mistakes.drills", { count }))}
      {link(`#/learn/${commonest.id}`, t("mistakes.lesson", { kind: commonest.name }))}
    </Panel>
  );
}

function Invitation({ t }: { t: ProgressWords }): VNode {
  return (
    <div class="card feature">
      <div>
        <SetupPicture setup={{ board: "english", empty: "d4" }} />
      </div>
      <div>
        <h2>{t("begin")}</h2>
        <p>{t("pegs.none")}</p>
        <a class="chip primary" href="#/" children={t("play")} />
      </div>
    </div>
  );
}

/** A panel appears once it has something to show. Until then, the first invites to a game. */
export function ProgressView({ state }: { state: Progress }): VNode {
  const { t, studies, fortnight } = state;
  const { rating, provisional, history } = state.rating;
  const ends = [rating - 50, rating + 50];
  const isRated = history.length > 0;
  const studying = studies.waiting > 0 && t("studying", { count: studies.waiting });
  const solvedDays = fortnight.filter(({ isSolved }) => isSolved).length;
  return (
    <div class="panels">
      {state.pegsLeft.length > 0 ? (
        <Series t={t} name="pegs" values={state.pegsLeft} />
      ) : (
        <Invitation t={t} />
      )}
      {(studies.accuracy.length > 0 || studying) && (
        <Series t={t} name="accuracy" values={studies.accuracy}>
          {note(state.hasCoachFailed ? t("studying.failed") : studying)}
        </Series>
      )}
      {isRated && (
        <Panel title={t("rating.title")} figure={String(rating)}>
          <Trend label={t("rating.title")} values={history} span={1} ends={ends} />
          {note(t(provisional ? "rating.early" : "rating.about"))}
          {link("#/train", t("home.train"))}
        </Panel>
      )}
      {state.days.length > 0 && (
        <Panel title={t("streak")} figure={String(state.streak)}>
          <div class="fortnight" aria-hidden="true">
            {fortnight.map(({ day, isSolved }) => (
              <i data-solved={isSolved || undefined}>{day}</i>
            ))}
          </div>
          {note(t("streak.about", { count: solvedDays, days: fortnight.length }))}
          {link("#/daily", t("streak.play"))}
        </Panel>
      )}
      <Mistakes state={state} />
    </div>
  );
}
