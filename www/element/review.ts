/** Puts a review in the element's layout. It loads when one is first asked for. */

import { ReviewController, type ReviewSetting } from "../play/review";
import { adoptStyles } from "../ui/styles";
import { reviewTop } from "../views/review-top";
import styles from "../views/review.css";
import type { RoundView } from "../views/round-view";
import { appHooks } from "./port";
import room from "./review-room.css";

export function showReview(view: RoundView, setting: ReviewSetting): ReviewController {
  const { t, c, round, signal } = setting;
  const controller = new ReviewController({ ...setting, lessonAddress: appHooks.lessonAddress });
  const hadFocus = view.root.matches(":focus-within");
  const seek = controller.seek.bind(controller);
  const root = view.root.getRootNode() as ShadowRoot;
  adoptStyles(styles, root);
  if (appHooks.cover) {
    // The app's styles make room for it.
    root.host.classList.add("in-review");
    signal.addEventListener("abort", () => root.host.classList.remove("in-review"));
    adoptStyles(room);
  }
  view.follow(
    controller,
    reviewTop({ c, label: t("tool.review"), jumps: round.jumps, seek, signal }),
  );
  if (hadFocus) view.play.toolbar.focus("next");
  return controller;
}
