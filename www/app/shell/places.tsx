/** The app's navigation: a link to each of its four places. */

import type { VNode } from "preact";
import { Icon } from "../../ui/controls";
import { PLAY } from "../../ui/icons";
import { CAP, PERSON, ROUTE } from "../../widgets/icons";
import type { AppWords } from "../../words/app";
import type { OpenScreen, Place } from "./screen";

const ICONS: Record<Place, string> = { play: PLAY, learn: CAP, solve: ROUTE, you: PERSON };

export function Places({ t, screen }: { t: AppWords; screen: OpenScreen }): VNode {
  const { isPlace } = screen.state;
  // Opening the place on show again would start it afresh, and Solve would drop its pegs.
  const stay = (event: Event): void => event.preventDefault();
  const link = (place: Place): VNode => (
    <a
      href={`#/${place}`}
      tabindex={0}
      onClick={isPlace && place === screen.place ? stay : undefined}
      aria-current={place === screen.place ? (isPlace ? "page" : "true") : undefined}
    >
      <Icon path={ICONS[place]} />
      <span>{t(`place.${place}`)}</span>
    </a>
  );
  return (
    <nav class="places" aria-label={t("menu")}>
      {(Object.keys(ICONS) as Place[]).map(link)}
    </nav>
  );
}
