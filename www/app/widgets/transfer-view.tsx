/** What the screens for a backup's file and for its text have in common. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Toggle } from "../../widgets/form";
import type { Transfer } from "./transfer";

export function IdentityToggle({ transfer }: { transfer: Transfer }): VNode | null {
  const { t } = transfer.app;
  if (!transfer.hasLeaderboard) return null;
  return (
    <div class="card">
      <Toggle
        title={t("data.identity")}
        about={t("data.identity.about")}
        on={transfer.movesIdentity}
        set={transfer.moveIdentity}
      />
    </div>
  );
}

export function TransferOutcome({ transfer }: { transfer: Transfer }): VNode {
  const { text, problem } = transfer.outcome;
  const line = useRef<HTMLParagraphElement>(null);
  // On a small phone the outcome lies below the screen's edge.
  useLayoutEffect(() => void (text && line.current?.scrollIntoView({ block: "nearest" })), [text]);
  return <p ref={line} class="outcome" role="status" data-problem={problem} children={text} />;
}
