/** Opens the screen that an address names. Where that fails, it opens one that says why. */

import type { VNode } from "preact";
import { loadCatalog } from "../../engine/catalog";
import { loadStore, type Records } from "../../engine/records";
import { EngineError } from "../../engine/wasm";
import { Button } from "../../ui/controls";
import { EmptyCard } from "../../widgets/layout";
import { errorText } from "../../words/errors";
import { needsOf, type Route, ROUTES } from "../routes";
import { type OpenScreen, Unavailable, type Visit } from "./screen";

/** The part of a visit that the router provides. */
export type Arrival = Omit<Visit, "path" | "records">;

function explain({ t }: Arrival, { message, screen }: Unavailable): OpenScreen {
  const { actions = [{ label: t("menu.resume"), href: "#/", primary: true }], ...rest } = screen;
  const view = (): VNode => (
    <div class="page">
      <EmptyCard text={message} />
      {actions.map(({ label, href, run, primary }) => {
        const look = { class: primary ? "chip primary" : "chip", children: label };
        return run ? <Button onClick={run} {...look} /> : <a href={href} {...look} />;
      })}
    </div>
  );
  return { state: { title: t("refused"), ...rest }, view };
}

const routeAt = (address: string): Route | undefined =>
  ROUTES.find(({ at }) => at.test(address.slice(2)));

/** Loads the wasm that an address's screen needs before it opens. */
export function loadNeeds(address: string): Promise<unknown> {
  const route = routeAt(address);
  const needs = route ? needsOf(route) : [];
  return Promise.all([
    needs.includes("store.wasm") && loadStore(),
    needs.includes("catalog.wasm") && loadCatalog(),
  ]);
}

async function openRoute(address: string, arrival: Arrival): Promise<OpenScreen | undefined> {
  const route = routeAt(address);
  if (!route) return undefined;
  await loadNeeds(address);
  const records = needsOf(route).includes("store.wasm") && (await arrival.app.records());
  // The player may have moved on meanwhile.
  if (arrival.signal.aborted) return undefined;
  return route.open({ ...arrival, records: records as Records, path: address.split("/").slice(2) });
}

/** The toast is drawn together with the page, so nothing moves, and no board gives up room for it. */
function offerSafekeeping(address: string, { state }: OpenScreen, { app, signal }: Arrival): void {
  const isCalm = (state.layout ?? "page") === "page" && !address.startsWith("#/sync");
  const offer = isCalm && !signal.aborted && app.safekeeping.takeOffer();
  if (offer) app.toast(offer, signal);
}

async function openOrExplain(address: string, visit: Arrival): Promise<OpenScreen> {
  const { app, t } = visit;
  const general = { title: t("name"), parent: "#/" };
  try {
    const screen = await openRoute(address, visit);
    if (screen) offerSafekeeping(address, screen, visit);
    return screen ?? explain(visit, new Unavailable(t("screen.unknown"), general));
  } catch (error) {
    if (error instanceof Unavailable) return explain(visit, error);
    if (error instanceof EngineError) return explain(visit, new Unavailable(errorText(t, error)));
    // A screen that was left while it waited has had its questions withdrawn.
    if (!visit.signal.aborted) console.error(error);
    const actions = [{ label: t("load.retry"), run: () => app.router.reopen(), primary: true }];
    return explain(visit, new Unavailable(t("screen.failed"), { ...general, actions }));
  }
}

export async function openScreen(address: string, visit: Arrival): Promise<OpenScreen> {
  const route = routeAt(address);
  const place = route && (route.place ?? "play");
  return { ...(await openOrExplain(address, visit)), place };
}
