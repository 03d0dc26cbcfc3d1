/** Seeded choices, by a linear congruential generator whose state can cross a reload. */

export const generator = { state: 0 };

export function random() {
  generator.state = (Math.imul(generator.state, 1664525) + 1013904223) >>> 0;
  return generator.state / 2 ** 32;
}

export const pick = (items) => items[Math.floor(random() * items.length)];

/** One item from pairs of weight and item. */
export function weighted(...pairs) {
  let left = random() * pairs.reduce((sum, [weight]) => sum + weight, 0);
  return pairs.find(([weight]) => (left -= weight) < 0)[1];
}
