/** Keeping and moving progress without a server: installing the app, and copy and paste. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Icon } from "../../../ui/controls";
import { COPY } from "../../../ui/share-icons";
import { INSTALL, PASTE, SLIDERS } from "../../../widgets/icons";
import { LinkRow, Section } from "../../../widgets/layout";
import type { Transfer } from "../../widgets/transfer";
import { IdentityToggle, TransferOutcome } from "../../widgets/transfer-view";

interface Props {
  transfer: Transfer;
}

function TextBox({ transfer, text, takesFocus }: Props & NonNullable<Transfer["box"]>): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const [box, opener] = [field.current, document.activeElement as HTMLElement | null];
    if (takesFocus) box?.focus();
    if (takesFocus) box?.select();
    return () => void (document.activeElement === box && opener?.focus());
  }, []);
  const label = transfer.app.t(text ? "move.text" : "move.box");
  const look = { ref: field, class: "field progress-text", rows: 3, "aria-label": label };
  if (text) return <textarea {...look} readonly spellcheck={false} value={text} />;
  return (
    <textarea
      {...look}
      placeholder={label}
      spellcheck={false}
      // The text never enters the box, which would be slow to lay out years of rounds.
      onPaste={(event) => {
        event.preventDefault();
        void transfer.paste(event.clipboardData?.getData("text/plain") ?? "");
      }}
      // Some phones' keyboards type what they paste.
      onInput={({ currentTarget }) => void transfer.paste(currentTarget.value)}
    />
  );
}

function CopyAndPaste({ transfer, isUnused }: Props & { isUnused: boolean }): VNode {
  const { app, box } = transfer;
  const action = (name: "copy" | "paste", icon: string, run: () => Promise<void>): VNode => (
    <Button
      class={isUnused === (name === "paste") ? "chip primary" : "chip"}
      onClick={() => void run()}
    >
      <Icon path={icon} />
      {app.t(`move.${name}`)}
    </Button>
  );
  return (
    <>
      <IdentityToggle transfer={transfer} />
      <div class="actions copy-and-paste">
        {action("copy", COPY, () => transfer.copy())}
        {action("paste", PASTE, () => transfer.pasteFromClipboard())}
      </div>
      {box && <TextBox key={box} transfer={transfer} {...box} />}
      <TransferOutcome transfer={transfer} />
    </>
  );
}

export function MovingView({ transfer, isUnused }: Props & { isUnused: boolean }): VNode {
  const { t, installer } = transfer.app;
  const { way } = installer;
  // Safari's installed copy has storage of its own, so the progress has to be carried over.
  const steps = (way === "ios" || way === "mac") && (["copy", way, "paste"] as const);
  return (
    <>
      {way === "prompt" && (
        <Section title={t("install.title")} note={t("install.why")}>
          <div class="actions">
            <Button class="chip primary" onClick={() => installer.install()}>
              <Icon path={INSTALL} />
              {t("install")}
            </Button>
          </div>
        </Section>
      )}
      <Section
        title={t(steps ? "install.title" : "move.title")}
        note={t(steps ? "install.why" : "move.about")}
      >
        {steps && (
          <ol class="install-steps">
            {steps.map((it) => (
              <li>{t(`install.step.${it}`)}</li>
            ))}
          </ol>
        )}
        <CopyAndPaste transfer={transfer} isUnused={isUnused} />
      </Section>
      {steps && <Section title={t("move.title")} note={t("move.about")} />}
      <div class="card">
        <LinkRow
          href="#/settings"
          icon={SLIDERS}
          title={t("move.file")}
          about={t("move.file.about")}
        />
      </div>
    </>
  );
}
