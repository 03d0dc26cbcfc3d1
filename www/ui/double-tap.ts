/** A double tap never presses a control that came under the finger between its two taps. */

const DOUBLE_TAP_MS = 350;
/** How far a finger strays between the two. */
const STRAY_PX = 8;

const guarded = new WeakSet<EventTarget>();
/** Its control is held weakly, or it would keep a whole screen that has been left. */
let first: { control?: WeakRef<Element>; label?: string | null; x: number; y: number } | undefined;
let liftedAt = 0;
let isRefused = false;

function press(event: PointerEvent): void {
  const path = event.composedPath();
  isRefused = false;
  if (!event.isTrusted || !path.some((it) => guarded.has(it))) return (first = undefined);
  const control = (path[0] as Element).closest<HTMLElement>("a, button, label, select, input");
  const label = control?.textContent;
  if (first && control && event.timeStamp - liftedAt < DOUBLE_TAP_MS) {
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const { x, y } = first;
    const isThere = Math.max(left - x, x - right, top - y, y - bottom) < 0;
    const isNear = Math.hypot(event.clientX - x, event.clientY - y) < STRAY_PX;
    isRefused =
      (isThere || isNear) && (control !== first.control?.deref() || label !== first.label);
  }
  if (!isRefused || !control) {
    first = {
      control: control ? new WeakRef(control) : undefined,
      label,
      x: event.clientX,
      y: event.clientY,
    };
    return;
  }
  event.stopPropagation();
  // Out of reach for a moment, which also keeps a picker shut and makes a page's own tests wait.
  control.style.pointerEvents = "none";
  setTimeout(() => (control.style.pointerEvents = ""), DOUBLE_TAP_MS / 2);
}

function lift({ timeStamp }: PointerEvent): void {
  if (!isRefused) liftedAt = timeStamp;
}

function click(event: MouseEvent): void {
  // Keys and screen readers click without a press.
  if (!isRefused || event.detail === 0) return;
  event.preventDefault();
  event.stopPropagation();
}

export function guardAgainstDoubleTaps(root: Element): void {
  guarded.add(root);
}

/** Call this as the page loads: a test driver that listens first takes a refused press for a made one. */
export function watchTaps(): void {
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", lift, true);
  addEventListener("click", click, true);
}
