/** Brings an older release's saves to today's format, before an element opens a round. */

import { Store } from "../engine/game";
import type { Notice } from "../generated/types";
import { lazyPart } from "./lazy-part";

/** Each key is migrated once on a page, so that full storage cannot keep an element waiting. */
const migrated = new Set<string>();

/** What to wait for, if this key has such saves. The engine must be loaded. */
export function migration(
  storageKey: string | undefined,
  onNotice: (notice: Notice) => void,
): Promise<unknown> | undefined {
  if (!storageKey || migrated.has(storageKey)) return undefined;
  const store = new Store(storageKey, onNotice);
  if (!store.hasHiddenSaves) return void migrated.add(storageKey);
  return lazyPart
    .load()
    .then(({ tidyStore }) => tidyStore(store))
    .then(() => migrated.add(storageKey));
}
