/** Building elements without parsing markup, so that text always stays text. */

export type Child = Node | string | false | null | undefined;
type Value = string | number | boolean | undefined;
export type Attributes = Record<string, Value | ((event: Event) => void)>;

/** `true` sets an empty attribute and `false` removes it. An unchanged value is left alone. */
export function setAttribute(element: Element, name: string, value: Value): void {
  const text = value === true ? "" : value === false || value === undefined ? null : String(value);
  if (text === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}

/** Rewrites the text node where there is one, which spares the browser rebuilding its box. */
export function setText(element: Element, text: string): void {
  const { firstChild, lastChild } = element;
  const holder =
    text && firstChild === lastChild && firstChild instanceof Text ? firstChild : element;
  if (holder.textContent !== text) holder.textContent = text;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

function build<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else setAttribute(element, name, value);
  }
  fill(element, ...children);
  return element;
}

/** An element. A function among the attributes, such as `onclick`, becomes a listener. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return build(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Without a `tabindex`, Safari gives a button no focus from a click or from Tab. */
export const button = (attributes: Attributes, ...children: Child[]): HTMLButtonElement =>
  h("button", { type: "button", tabindex: 0, ...attributes }, ...children);

/** A line drawing on a 24-unit grid. */
export const icon = (path: string): SVGElement =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: path }),
  );
