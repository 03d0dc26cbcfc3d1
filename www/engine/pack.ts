/** Fetches a publisher's pack, for the catalog to read. */

import type { PackSpec } from "../generated/types";
import { find, loadCatalog } from "./catalog";
import { decodeUnicode } from "./unicode";
import { inTime, watchedBody } from "./waits";

/** Far past a pack's limit in any encoding. A wrong address may lead to a video. */
const ENOUGH_BYTES = 4_000_000;

export async function firstBytes(response: Response): Promise<Uint8Array> {
  const [reader, chunks] = [watchedBody(response)?.getReader(), [] as BlobPart[]];
  for (let size = 0; reader && size < ENOUGH_BYTES;) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.byteLength;
  }
  await reader?.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Rejects with an `EngineError` if the file is no pack. */
export async function fetchPack(address: string): Promise<PackSpec> {
  const fetching = inTime(async (signal) => {
    // The host is always asked, so that an edit shows on the next visit.
    const response = await fetch(address, { cache: "no-cache", signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return firstBytes(response);
  });
  const [bytes] = await Promise.all([fetching, loadCatalog()]);
  return find("readPack", decodeUnicode(bytes));
}
