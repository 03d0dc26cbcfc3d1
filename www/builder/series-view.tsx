/** The list of the series' puzzles, with the tools that change it. */

import { h, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { drawStill } from "../board/still";
import { startingPegs } from "../engine/boards";
import type { SetupSpec } from "../generated/types";
import { Button, Icon } from "../ui/controls";
import { CLOSE } from "../ui/icons";
import { FileButton } from "../widgets/form";
import { DICE } from "../widgets/icons";
import { Caption, Section } from "../widgets/layout";
import { dotted } from "../words/names";
import { pictureOf, startOf } from "./picture";
import { type Entry, once } from "./series";
import { colourProperties } from "./snippet";
import type { Builder } from "./state";
import { levelName } from "./words";

const [UP, DOWN] = ["m5 15 7-7 7 7", "m5 9 7 7 7-7"];

const thumbnail = once((setup: SetupSpec) => drawStill<VNode>(h, pictureOf(startOf(setup))));

interface RowProps {
  builder: Builder;
  entry: Entry;
  place: number;
  date?: string;
  /** Says which control of the list is to have the focus after the change. */
  refocus: (place: number, tool: string) => void;
}

function EntryRow({ builder, entry, place, date, refocus }: RowProps): VNode {
  const { t, series, maker } = builder;
  const tool = (
    name: "earlier" | "later" | "replace" | "remove",
    icon: string,
    run: () => void,
    isOff = false,
  ): VNode => (
    <Button
      class={`round ${name}`}
      aria-label={t(`series.${name}`, { place })}
      title={t(`series.${name}`, { place })}
      aria-disabled={isOff || undefined}
      onClick={() => isOff || run()}
    >
      <Icon path={icon} />
    </Button>
  );
  const move = (by: -1 | 1, name: string) => (): void => {
    refocus(place + by, name);
    series.move(entry, by);
  };
  const remove = (): void => {
    refocus(Math.min(place, series.entries.length - 1), "remove");
    series.remove(entry);
  };
  const replace = async (): Promise<void> => {
    await maker.replace(entry);
    // The new puzzle has a new row, and the focus went with the old one.
    if (document.activeElement !== document.body) return;
    const button = document.querySelector<HTMLElement>(`.gathered li:nth-child(${place}) .replace`);
    button?.focus({ preventScroll: true });
  };
  const show = (): void => {
    builder.show(entry);
    document.querySelector(".sample")?.scrollIntoView({ block: "nearest" });
  };
  const facts = dotted(
    entry.title,
    t("scores.pegs", { count: startingPegs(entry.setup).length }),
    t("par", { count: entry.par }),
    entry.unique && t("unique"),
  );
  return (
    <li>
      <Button class="thumbnail" aria-label={t("series.show", { place })} onClick={show}>
        {thumbnail(entry.setup)}
      </Button>
      <Caption title={`${place}. ${entry.level ? levelName(t, entry.level) : ""}`} about={facts} />
      <div class="entry-tools">
        <input
          type="date"
          max="9999-12-31"
          aria-label={t("series.date", { place })}
          value={date ?? ""}
          onChange={({ currentTarget }) => series.change(entry, { date: currentTarget.value })}
        />
        <span>
          {tool("earlier", UP, move(-1, "earlier"), place === 1)}
          {tool("later", DOWN, move(1, "later"), place === series.entries.length)}
          {tool("replace", DICE, () => void replace(), Boolean(maker.progress))}
          {tool("remove", CLOSE, remove)}
        </span>
      </div>
    </li>
  );
}

export function ListSection({ builder }: { builder: Builder }): VNode {
  const { t, series } = builder;
  const { solved } = builder.appraisal;
  const { entries, dates } = series;
  const { look, colours } = builder.choices;
  const [list, add] = [useRef<HTMLOListElement>(null), useRef<HTMLButtonElement>(null)];
  const wanted = useRef("");
  useLayoutEffect(() => {
    if (!wanted.current) return;
    (list.current?.querySelector<HTMLElement>(wanted.current) ?? add.current)?.focus();
    wanted.current = "";
  });
  const refocus = (place: number, tool: string): void => {
    wanted.current = `li:nth-child(${place}) .${tool}`;
  };
  // The buttons are not `disabled`, which would drop the focus once they are pressed.
  return (
    <Section title={t("series")} note={t("series.about")}>
      <div class="actions">
        <Button
          ref={add}
          aria-disabled={!solved || !series.canAdd(solved) || undefined}
          onClick={() => void builder.addToSeries()}
        >
          {t("series.add")}
        </Button>
        <FileButton label={t("series.open")} open={(file) => void builder.openPack(file)} />
        <Button aria-disabled={entries.length === 0 || undefined} onClick={() => series.clear()}>
          {t("series.clear")}
        </Button>
        <Button aria-disabled={!series.canUndo || undefined} onClick={() => series.undo()}>
          {t("series.undo")}
        </Button>
      </div>
      <p class="outcome" role="status" data-problem={builder.opened.isProblem || undefined}>
        {builder.opened.text}
      </p>
      {entries.length > 0 && (
        <ol class="card gathered" ref={list} data-look={look} style={colourProperties(colours)}>
          {entries.map((entry, at) => (
            <EntryRow
              key={entry.setup}
              {...{ builder, entry, refocus }}
              place={at + 1}
              date={dates?.[at]}
            />
          ))}
        </ol>
      )}
    </Section>
  );
}
