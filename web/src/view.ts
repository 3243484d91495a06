import type { Engine } from "../generated/wythoff_web.js";
import type { Fields } from "./address";
import type { Words } from "./words";

/** The choices that all the tabs share. */
export interface Settings {
  maxDiff: string;
  misere: boolean;
  size: number;
  chinese: boolean;
}

export interface Context extends Settings {
  engine: Engine;
  words: Words;
}

/** A tab. It keeps its own state, and asks for the page to be drawn when that changes. */
export interface View {
  load(address: URLSearchParams, size: number): void;
  draw(context: Context): void;
  fields(): Fields;
}
