const sheets = new Map<string, CSSStyleSheet>();

/** Adds styles that came with a script. Each text is parsed once, and needs no `style-src`. */
export function adoptStyles(text: string, root: Document | ShadowRoot = document): void {
  let sheet = sheets.get(text);
  if (!sheet) {
    sheets.set(text, (sheet = new CSSStyleSheet()));
    sheet.replaceSync(text);
  }
  if (!root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
