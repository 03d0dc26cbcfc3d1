export const THEMES = ["auto", "light", "dark"] as const;
/** `looks.css` has their colours. */
export const LOOKS = ["wood", "slate", "alabaster", "flat"] as const;

const sheets = new Map<string, CSSStyleSheet>();

/** Adds styles that came with a script. Each text is parsed once, and needs no `style-src`. */
export function adoptStyles(text: string, root: Document | ShadowRoot = document): void {
  let sheet = sheets.get(text);
  if (!sheet) {
    sheets.set(text, (sheet = new CSSStyleSheet()));
    sheet.replaceSync(text);
  }
  // In Safari 16, spreading this list may give an empty one (WebKit bug 254844).
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}
