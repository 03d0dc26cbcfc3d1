/** Hands the builder's picture or pack to the browser as a file. */

import { pictureFile } from "../board/file";
import styles from "../board/file.css";
import { h } from "../ui/dom";
import { colourRules } from "./colours";
import { FILE_NAME, type Series } from "./series";
import type { Builder } from "./state";

const SIZE = { svg: 400, png: 1200 };

async function asPng(svg: string): Promise<string> {
  const image = h("img", { src: svg });
  await image.decode();
  const canvas = h("canvas", { width: SIZE.png, height: SIZE.png });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.toDataURL();
}

export async function download(builder: Builder, type: "svg" | "png"): Promise<void> {
  const { picture, choices } = builder;
  const options = { coordinates: choices.coordinates };
  const text = pictureFile(picture, styles + colourRules(choices), SIZE[type], options);
  const svg = `data:image/svg+xml,${encodeURIComponent(text)}`;
  const href = type === "svg" ? svg : await asPng(svg);
  h("a", { href, download: `peg-solitaire.${type}` }).click();
}

export function downloadPack({ file }: Series): void {
  h("a", {
    href: `data:application/json,${encodeURIComponent(file)}`,
    download: FILE_NAME,
  }).click();
}
