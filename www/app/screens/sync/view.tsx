import type { VNode } from "preact";
import { defineScreen } from "../../shell/screen";
import { MovingView } from "./moving-view";
import styles from "./moving.css";
import { Sync } from "./state";

function SyncView({ state }: { state: Sync }): VNode {
  return (
    <div class="page">
      <p class="note">{state.app.t("sync.local")}</p>
      <MovingView transfer={state.transfer} isUnused={state.isUnused} />
    </div>
  );
}

export const sync = defineScreen((visit) => new Sync(visit), SyncView, styles);
