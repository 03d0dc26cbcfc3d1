import type { VNode } from "preact";
import { defineScreen } from "../../shell/screen";
import { Sync } from "./state";

function SyncView({ state }: { state: Sync }): VNode {
  return (
    <div class="page">
      <p class="note">{state.t("sync.local")}</p>
    </div>
  );
}

export const sync = defineScreen((visit) => new Sync(visit), SyncView);
