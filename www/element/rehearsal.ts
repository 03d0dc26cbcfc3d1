import { Table } from "./table";

let rehearsed = false;

/**
 * Browsers compile code and open fonts at their first use, which would slow a round's first taps
 * and its last. So a one-jump round is played beforehand, gone again before any frame shows it.
 */
export function rehearse({ t, options, root }: Table): void {
  if (rehearsed || !root.isConnected) return;
  rehearsed = true;
  const table = new Table(t, {
    ...options,
    controls: ["status"],
    storageKey: undefined,
    leaderboard: undefined,
    sound: false,
    vibration: false,
  });
  root.after(table.root);
  table.send({ load: { setup: { pegs: ["d2", "d3"] } } });
  for (const tap of ["d2", "d4"]) table.send({ tap });
  table.catchUp();
  table.root.getBoundingClientRect();
  table.root.remove();
  table.game.close();
}
