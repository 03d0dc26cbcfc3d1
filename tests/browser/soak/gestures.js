/** An action's gesture, made with events from inside the page or described for real input. */

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

const BUBBLING = { bubbles: true, composed: true, cancelable: true };

function point(element, type, { x, y } = { x: 0, y: 0 }) {
  element.dispatchEvent(new PointerEvent(type, { ...BUBBLING, clientX: x, clientY: y }));
}

export function simulate({ tap, drag, to, key, on, choose, value, back, open, run }) {
  if (run) {
    return run();
  } else if (open) {
    location.hash = open;
  } else if (back) {
    history.go(-1);
  } else if (tap?.dataset.hole && tap.getRootNode() !== document) {
    point(tap, "pointerdown");
    point(tap, "pointerup");
  } else if (tap) {
    tap.click();
  } else if (drag) {
    const [start, end] = [centre(drag), centre(to)];
    point(drag, "pointerdown", start);
    point(drag, "pointermove", end);
    point(drag, "pointerup", end);
  } else if (key) {
    const [name, modifier] = key.split("+").reverse();
    const held = { ctrlKey: modifier === "Control", shiftKey: modifier === "Shift" };
    on.dispatchEvent(new KeyboardEvent("keydown", { ...BUBBLING, ...held, key: name }));
    // The browser does this for a real key.
    if (name === "Enter" || name === "Space") on.click();
  } else {
    choose.value = value;
    for (const type of ["input", "change"]) choose.dispatchEvent(new Event(type, BUBBLING));
  }
}

/** Readies the page for the gesture, and says what the browser's own input must do. */
export function describe({ tap, drag, to, key, on }) {
  (tap ?? drag)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  on?.focus();
  if (tap) return { tap: centre(tap) };
  return drag ? { drag: [centre(drag), centre(to)] } : { key };
}
