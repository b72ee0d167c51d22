/** Refuses a key of `options` that `known` lacks: it would be ignored in silence. */
export function checkOptions<Options extends object>(
  options: Options,
  known: readonly (keyof Options & string)[],
): void {
  const unknown = Object.keys(options).find((key) => !known.some((name) => name === key));
  if (unknown === undefined) return;
  throw new TypeError(`${unknown}: unknown option; the options here are ${known.join(", ")}`);
}
