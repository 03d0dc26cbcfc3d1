import { h, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/controls";
import { setAttribute } from "../ui/dom";
import { Segments } from "../widgets/form";
import { Section } from "../widgets/layout";
import { download } from "./download";
import { SnippetBox } from "./fields";
import { ControlsForm, GameForm, LookForm } from "./form";
import { OrderSection } from "./order-view";
import { Paper, PaperSection } from "./paper";
import { PublishSection } from "./publish-view";
import { ListSection } from "./series-view";
import { colourProperties } from "./snippet";
import type { Builder } from "./state";

function Preview({ builder }: { builder: Builder }): VNode {
  const ref = useRef<HTMLElement>(null);
  // Preact would set properties, where an empty text does not remove the attribute.
  useLayoutEffect(() => {
    const [game, attributes] = [ref.current as HTMLElement, builder.preview];
    for (const name of [...game.getAttributeNames(), ...attributes.keys()])
      if (name !== "style") setAttribute(game, name, attributes.get(name));
  });
  useLayoutEffect(() => {
    const game = ref.current as HTMLElement;
    const size = new ResizeObserver(() =>
      builder.setSurround(game.offsetHeight - game.offsetWidth),
    );
    size.observe(game);
    return () => size.disconnect();
  }, []);
  return (
    <div class="sample">
      {h("peg-solitaire", { ref, style: colourProperties(builder.choices.colours) })}
    </div>
  );
}

function PageField({ builder }: { builder: Builder }): VNode {
  const { t, choices, page } = builder;
  const isBad = choices.page.trim() !== "" && !page;
  return (
    <div class="page-field">
      <label for="page">{t("page")}</label>
      <input
        id="page"
        type="url"
        placeholder="https://example.com/puzzle"
        value={choices.page}
        aria-invalid={isBad}
        aria-describedby="page-about"
        onInput={({ currentTarget }) => builder.choose({ page: currentTarget.value })}
      />
      <p id="page-about" class="note">
        {t(isBad ? "page.bad" : "page.about")}
      </p>
    </div>
  );
}

function SnippetSection({ builder }: { builder: Builder }): VNode {
  const { t, snippet } = builder;
  const kind = builder.choices.asFrame ? "frame" : "script";
  return (
    <Section title={t("snippet")}>
      <Segments
        label={t("kind")}
        values={["script", "frame"]}
        text={t}
        chosen={kind}
        choose={(it) => builder.choose({ asFrame: it === "frame" })}
      />
      <p class="note">{t(`${kind}.about`)}</p>
      {builder.needsPage && <PageField builder={builder} />}
      <SnippetBox
        builder={builder}
        label={t("snippet")}
        snippet={snippet}
        lack={builder.appraisal.verdictText}
      />
    </Section>
  );
}

export function BuilderView({ builder }: { builder: Builder }): VNode {
  const { t, linkFault } = builder;
  return (
    <>
      <main class="page builder" onChange={() => builder.keepVisit()}>
        <div class="intro">
          <h1>{t("title")}</h1>
          <p class="note">{t("about")}</p>
          {linkFault && (
            <p class="outcome" data-problem role="alert">
              {linkFault}
            </p>
          )}
        </div>
        <Preview builder={builder} />
        <div class="stack">
          <GameForm builder={builder} />
          <LookForm builder={builder} />
          <ControlsForm builder={builder} />
          <SnippetSection builder={builder} />
          <Section title={t("picture")}>
            <div class="actions">
              {(["svg", "png"] as const).map((type) => (
                <Button onClick={() => void download(builder, type)}>
                  {t("download", { type: type.toUpperCase() })}
                </Button>
              ))}
            </div>
          </Section>
          <OrderSection builder={builder} />
          <ListSection builder={builder} />
          <PublishSection builder={builder} />
          <PaperSection builder={builder} />
        </div>
      </main>
      <Paper builder={builder} />
    </>
  );
}
