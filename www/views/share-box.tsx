/** Text for the player to pass on: always on show, and one press from the share sheet or clipboard. */

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Icon } from "../ui/controls";
import { COPY, SHARE } from "../ui/share-icons";
import { shareOr } from "../ui/share-sheet";
import type { Messages } from "../words/messages";

interface Props {
  t: Messages<"puzzles">;
  title: string;
  text: string;
  /** Its first button takes the focus of a dialog that opens. */
  autofocus?: boolean;
}

export function ShareBox({ t, title, text, autofocus }: Props): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(t("share.copied"));
    } catch {
      // The clipboard is missing on plain HTTP, and may be refused anywhere.
      field.current?.focus();
      field.current?.select();
      setOutcome(t("share.byHand"));
    }
  };
  const send = (): Promise<unknown> => shareOr(text, copy);
  const action = (label: string, icon: string, run: () => Promise<unknown>): VNode => (
    <Button aria-label={`${label}: ${title}`} autofocus={autofocus} onClick={() => void run()}>
      <Icon path={icon} />
      {label}
    </Button>
  );
  // For browsers without `field-sizing`: about this much fits on a phone's line.
  const rows = text.split("\n").reduce((sum, line) => sum + Math.ceil(line.length / 34), 0);
  return (
    <>
      <textarea ref={field} class="field" readonly rows={rows} aria-label={title} value={text} />
      <div class="actions offered">
        {"share" in navigator && action(t("share.send"), SHARE, send)}
        {action(t("share.copy"), COPY, copy)}
        <p class="note" role="status" children={outcome} />
      </div>
    </>
  );
}
