import { generate } from "lean-qr/nano";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

/** Scanners need this many light modules around the code. */
const MARGIN = 4;

export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const [path, side] = useMemo(() => {
    const code = generate(text);
    let squares = "";
    for (let y = 0; y < code.size; y++)
      for (let x = 0; x < code.size; x++)
        if (code.get(x, y)) squares += `M${x + MARGIN} ${y + MARGIN}h1v1h-1z`;
    return [squares, code.size + 2 * MARGIN];
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${side} ${side}`} role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}
