import type { VNode } from "preact";
import { defineScreen } from "../../shell/screen";
import { MovingView } from "./moving-view";
import movingStyles from "./moving.css";
import { ServerView } from "./server-view";
import serverStyles from "./server.css";
import { openSync, type Sync } from "./state";

function SyncView({ state }: { state: Sync }): VNode {
  const { app, server, transfer, isUnused } = state;
  return (
    <div class="page">
      {server.isShown ? <ServerView server={server} /> : <p class="note">{app.t("sync.local")}</p>}
      {server.stage !== "invited" && <MovingView transfer={transfer} isUnused={isUnused} />}
    </div>
  );
}

export const sync = defineScreen(openSync, SyncView, movingStyles + serverStyles);
