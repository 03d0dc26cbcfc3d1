/** Keeping the progress on the site's server, and linking other devices to it. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, takeFocus } from "../../../ui/controls";
import { ShareBox } from "../../../views/share-box";
import { Dialog } from "../../../widgets/dialog";
import { Caption, Row, Section } from "../../../widgets/layout";
import { QrCode } from "./qr-code";
import type { Question, ServerSync } from "./server";

interface Props {
  server: ServerSync;
}

/** The control that was pressed is often gone afterwards, so this line takes the focus. */
function Report({ server }: Props): VNode {
  const { t, report, last, typed } = server;
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void (last && typed === undefined && line.current?.focus()), [last, typed]);
  return (
    <>
      <p ref={line} class="outcome" role="status" tabindex={-1} data-problem={report.problem}>
        {report.text}
      </p>
      {server.canRetry && (
        <div class="actions">
          <Button onClick={() => void server.refresh()}>{t("retry")}</Button>
        </div>
      )}
    </>
  );
}

/** An installed copy on iOS cannot open a link, so it can also be pasted. */
function LinkForm({ server }: Props): VNode {
  const { t, typed } = server;
  return (
    <form class="link-form" onSubmit={(event) => (event.preventDefault(), void server.join())}>
      <input
        ref={takeFocus}
        class="field"
        aria-label={t("paste.box")}
        placeholder={t("paste.box")}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={typed}
        onInput={({ currentTarget }) => server.type(currentTarget.value)}
      />
      <Button type="submit" class="chip primary" children={t("join")} />
    </form>
  );
}

function Choices({ server }: Props): VNode | null {
  const { t, stage } = server;
  // The box for a link has a main action of its own.
  const look = stage === "off" && server.typed !== undefined ? "chip" : "chip primary";
  const primary = (label: string, run: () => Promise<void>): VNode => (
    <Button class={look} onClick={() => void run()} children={label} />
  );
  if (stage === "invited")
    return (
      <div key={stage} class="actions">
        {primary(t("join"), server.join)}
        <Button onClick={server.decline}>{t("cancel")}</Button>
      </div>
    );
  if (stage !== "off") return null;
  return (
    <div key={stage} class="actions">
      {primary(t("turnOn"), server.turnOn)}
      {server.typed === undefined && <Button onClick={() => server.type("")}>{t("paste")}</Button>}
    </div>
  );
}

function Linked({ server, link }: Props & { link: string }): VNode {
  const { t, visit } = server;
  return (
    <>
      <Section title={t("other")} note={t("other.about")}>
        <div class="sync-link">
          <QrCode text={link} label={t("other.code")} />
          <div class="stack">
            <ShareBox key={link} t={visit.t} title={t("other.link")} text={link} />
          </div>
        </div>
      </Section>
      <div class="card">
        <Row onClick={() => server.ask("replace")}>
          <Caption title={t("replace")} about={t("replace.about")} />
        </Row>
        <Row onClick={() => void server.stop()}>
          <Caption title={t("stop")} about={t("stop.about")} />
        </Row>
        <Row onClick={() => server.ask("delete")}>
          <Caption title={t("delete")} about={t("delete.about")} />
        </Row>
      </div>
    </>
  );
}

function Confirmation({ server, question }: Props & { question: Question }): VNode {
  const { t } = server;
  return (
    <Dialog title={t(`${question}.question`)} close={() => server.ask()}>
      <p>{t(`${question}.warning`)}</p>
      <div class="actions">
        <Button onClick={() => server.ask()}>{t("cancel")}</Button>
        <Button class="chip primary" onClick={() => void server.confirm()}>
          {t(`${question}.confirm`)}
        </Button>
      </div>
    </Dialog>
  );
}

function heading({ t, stage, link, time }: ServerSync): { title: string; note?: string } {
  if (stage === "invited")
    return { title: t("invited"), note: t(link ? "invited.elsewhere" : "invited.about") };
  if (link) return { title: t("on"), note: time };
  return { title: t("off"), note: stage === "none" ? undefined : t("off.about") };
}

export function ServerView({ server }: Props): VNode {
  const { stage, link, question, typed } = server;
  return (
    <>
      <Section {...heading(server)}>
        <Choices server={server} />
        {stage === "off" && typed !== undefined && <LinkForm server={server} />}
        <Report server={server} />
      </Section>
      {stage === "on" && link && <Linked server={server} link={link} />}
      {question && <Confirmation server={server} question={question} />}
    </>
  );
}
