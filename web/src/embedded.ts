// What bundle.mjs writes into the script.

declare const WASM_BASE64: string;
declare const WORKER_SOURCE: string;

export const wasm = Uint8Array.from(atob(WASM_BASE64), (byte) => byte.charCodeAt(0));
export const workerUrl = URL.createObjectURL(
  new Blob([WORKER_SOURCE], { type: "text/javascript" }),
);
