import { h, type VNode } from "preact";
import { positionPicture } from "../../../board/picture";
import { drawStill } from "../../../board/still";
import type { UnfinishedRound } from "../../../generated/types";
import { Button, Icon } from "../../../ui/controls";
import { BULB } from "../../../ui/icons";
import { Toggle } from "../../../widgets/form";
import { INSTALL, PENCIL, SHARE, STAR } from "../../../widgets/icons";
import { Badge, Caption, LinkRow, Row, Section } from "../../../widgets/layout";
import { SetupPicture } from "../../../widgets/picture";
import { dotted } from "../../../words/names";
import { defineScreen } from "../../shell/screen";
import { Lobby } from "./state";
import styles from "./style.css";

interface Props {
  state: Lobby;
}

function Game({ state: { app, t, game } }: Props): VNode {
  const { geometry, state } = app.main.snapshot;
  return (
    <div class="card game">
      <div class="feature large">
        <div>{drawStill<VNode>(h, positionPicture(geometry, state.pegs, state.target))}</div>
        <div>
          <h2>
            <small>{t("lobby.game")}</small> {game.name}
          </h2>
          <p>{game.about}</p>
          <div class="actions">
            <a class="chip primary" href="#/" children={game.action} />
            <a class="round" href="#/share" aria-label={t("share")} title={t("share")}>
              <Icon path={SHARE} />
            </a>
          </div>
        </div>
      </div>
      <Toggle
        title={t("menu.coach")}
        about={t("menu.coach.about")}
        on={app.settings.coach}
        set={(coach) => app.changeSettings({ coach })}
        children={<Badge icon={BULB} />}
      />
    </div>
  );
}

function Collections({ state: { t, pictures, dailyNote } }: Props): VNode {
  const tile = (name: keyof typeof pictures, note?: string): VNode => (
    <li>
      <a class="tile" href={`#/${name}`}>
        {pictures[name] ? <SetupPicture setup={pictures[name]} /> : <span class="bare" />}
        <Caption title={t(name)} about={note || t(`${name}.about`)} />
      </a>
    </li>
  );
  return (
    <ul class="tiles collections">{[tile("daily", dailyNote), tile("puzzles"), tile("boards")]}</ul>
  );
}

function Unfinished({ state }: Props): VNode {
  const { t, unfinished, hasMore, showAll } = state;
  const row = (round: UnfinishedRound): VNode => {
    const { id, setup, pegs, savedAt } = round;
    const style = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
    const when = new Date(savedAt).toLocaleString(t.language, style);
    return (
      <li key={id}>
        <Row onClick={() => void state.resume(round)}>
          <SetupPicture setup={{ ...setup, pegs }} />
          <Caption
            title={state.nameOf(round)}
            about={dotted(t("lobby.left", { count: pegs.length }), when)}
          />
        </Row>
      </li>
    );
  };
  return (
    <Section title={t("scores.unfinished")}>
      <ul class="card">{unfinished.map(row)}</ul>
      {hasMore && <Button onClick={showAll}>{t("scores.more")}</Button>}
    </Section>
  );
}

function LobbyView({ state }: Props): VNode {
  const { t, installer } = state.app;
  return (
    <div class="page lobby wide">
      <Game state={state} />
      <Collections state={state} />
      <div class="stack">
        <div class="card">
          {installer.status === "offered" && (
            <Row onClick={() => installer.install()}>
              <Badge icon={INSTALL} />
              <Caption title={t("install")} />
            </Row>
          )}
          {installer.status === "byHand" && (
            <LinkRow href="#/sync" icon={INSTALL} title={t("install")} about={t("install.ios")} />
          )}
          <LinkRow href="#/fewest" icon={STAR} title={t("fewest")} about={t("fewest.about")} />
          <LinkRow href="#/editor" icon={PENCIL} title={t("editor")} about={t("editor.about")} />
        </div>
        {installer.status === "offline" && <p class="note centred">{t("offline.ready")}</p>}
      </div>
      {state.unfinished.length > 0 && <Unfinished state={state} />}
    </div>
  );
}

export const lobby = defineScreen((visit) => new Lobby(visit), LobbyView, styles);
