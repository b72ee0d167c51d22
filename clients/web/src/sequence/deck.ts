/** Two packs without jokers. */
export const CARDS: readonly string[] = [..."SHDCSHDC"].flatMap((suit) =>
  [..."A23456789TJQK"].map((rank) => rank + suit),
);

export const isJack = (card: string): boolean => card.startsWith("J");

export function handSize(players: number): number {
  if (players <= 2) return 7;
  if (players <= 4) return 6;
  if (players <= 6) return 5;
  return players <= 9 ? 4 : 3;
}

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** The same seed gives the same order, so a save need not hold the deck. */
export function shuffled(cards: readonly string[], seed: number): string[] {
  const left = [...cards];
  const order: string[] = [];
  for (let draw = 1; left.length > 0; draw++) {
    order.push(...left.splice(scramble(scramble(seed) + draw) % left.length, 1));
  }
  return order;
}

/** A 32-bit hash in which every bit of the input moves every bit of the output. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
