/** The engine's module in base64. scripts/build-wasm writes it, so the rest builds without it. */
declare const base64: string;
export default base64;
