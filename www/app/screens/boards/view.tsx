import type { VNode } from "preact";
import { Icon } from "../../../ui/controls";
import { PENCIL } from "../../../widgets/icons";
import { Caption, Section } from "../../../widgets/layout";
import { SetupPicture } from "../../../widgets/picture";
import { defineScreen } from "../../shell/screen";
import { type Boards, openBoards, type Tile } from "./state";
import styles from "./style.css";

const tile = ({ name, about, href, setup, isCurrent }: Tile): VNode => (
  <li>
    <a class="tile" href={href} aria-current={isCurrent || undefined}>
      <SetupPicture setup={setup} />
      <Caption title={name} about={about} />
    </a>
  </li>
);

function BoardsView({ state: { t, listed, kept } }: { state: Boards }): VNode {
  return (
    <div class="page wide">
      <ul class="tiles large">{listed.map(tile)}</ul>
      <Section title={t("boards.own")}>
        <ul class="tiles large">
          {kept.map(tile)}
          <li>
            <a class="tile" href="#/draw">
              <span class="blank" children={<Icon path={PENCIL} />} />
              <Caption title={t("draw")} about={t("draw.about")} />
            </a>
          </li>
        </ul>
      </Section>
    </div>
  );
}

export const boards = defineScreen(openBoards, BoardsView, styles);
