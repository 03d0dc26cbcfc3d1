/** Puts a review in the element's layout. It loads when one is first asked for. */

import { ReviewController, type ReviewModel, type ReviewSetting } from "../play/review";
import { adoptStyles } from "../ui/styles";
import { ReviewTop } from "../views/review-top";
import styles from "../views/review.css";
import type { RoundView } from "../views/round-view";
import { drawnTop } from "../views/top";
import { appHooks } from "./port";
import room from "./review-room.css";

export function showReview(view: RoundView, setting: ReviewSetting): ReviewController {
  const { t, signal } = setting;
  const controller = new ReviewController({ ...setting, lessonAddress: appHooks.lessonAddress });
  const hadFocus = view.root.matches(":focus-within");
  const seek = controller.state.seek.bind(controller.state);
  const root = view.root.getRootNode() as ShadowRoot;
  adoptStyles(styles, root);
  if (appHooks.cover) {
    // The app's styles make room for it.
    root.host.classList.add("in-review");
    signal.addEventListener("abort", () => root.host.classList.remove("in-review"));
    adoptStyles(room);
  }
  const top = drawnTop((model: ReviewModel) => <ReviewTop t={t} model={model} seek={seek} />);
  const show = (model: ReviewModel): void => {
    // A style with `:has()` would do, but WebKit does not apply it again when the details open.
    view.root.classList.toggle("detailed", model.showsDetails);
    top.show(model);
  };
  view.follow(controller, { ...top, show, mode: { name: "reviewing", label: t("tool.review") } });
  if (hadFocus) view.play.toolbar.focus("lead");
  return controller;
}
