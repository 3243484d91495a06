// The frame of the page: the tabs, the settings that they share, and the address.

import init, { Engine, maxDigits, Refusal } from "../generated/wythoff_web.js";
import { cancelWrite, readAddress, smallNumber, writeAddress } from "./address";
import { SIZES } from "./board";
import { block, button, element, input } from "./dom";
import { wasm } from "./embedded";
import { Learn } from "./learn";
import { Play } from "./play";
import { Solve } from "./solve";
import { clipped, guardPaste, isOverlong, plain } from "./typed";
import type { Context, View } from "./view";
import { translate, wordsFor } from "./words";

const TABS = ["play", "learn", "solve"] as const;
type Tab = (typeof TABS)[number];

const DEFAULT_SIZE = 14;

class Page {
  private readonly size = element("size", HTMLSelectElement);
  private readonly views: Record<Tab, View>;
  private tab: Tab = "play";
  /** Unset until chosen, so that a link opens in each reader's own language. */
  private language?: "en" | "zh";
  /** Unset while d is not a number. */
  private context?: Context;

  constructor() {
    const draw = () => this.draw();
    this.views = { play: new Play(draw), learn: new Learn(draw), solve: new Solve(draw) };
    this.size.append(...SIZES.map((size) => new Option(`${size} × ${size}`, String(size))));
    for (const tab of TABS) {
      this.views[tab].load(new URLSearchParams(), DEFAULT_SIZE);
      button(`tab-${tab}`).onclick = () => {
        this.tab = tab;
        this.draw();
      };
    }
    guardPaste(input("d"));
    for (const control of [input("d"), input("misere"), this.size]) {
      control.oninput = () => this.applySettings();
    }
    button("language").onclick = () => {
      this.language = this.chinese ? "en" : "zh";
      this.applySettings();
    };
    window.onhashchange = () => this.load();
  }

  load(): void {
    cancelWrite();
    const address = readAddress();
    this.tab = TABS.find((tab) => tab === address.get("tab")) ?? "play";
    this.language = (["en", "zh"] as const).find((code) => code === address.get("lang"));
    input("d").value = clipped(address.get("d") ?? "0");
    input("misere").checked = address.get("misere") === "1";

    // The board grows to hold the queen. Piles too large for any board are solved instead.
    const piles = ["a", "b"].filter((name) => address.has(name));
    const holds = (size: number) =>
      piles.every((name) => smallNumber(address, name, size) !== undefined);
    const wanted = SIZES.find((size) => String(size) === address.get("size")) ?? DEFAULT_SIZE;
    const fitting =
      this.tab === "play" ? SIZES.find((size) => size >= wanted && holds(size)) : wanted;
    if (!fitting) this.tab = "solve";
    this.size.value = String(fitting ?? wanted);

    this.views[this.tab].load(address, Number(this.size.value));
    this.applySettings();
  }

  private get chinese(): boolean {
    return (this.language ?? navigator.language).startsWith("zh");
  }

  private applySettings(): void {
    const { chinese } = this;
    const words = wordsFor(chinese);
    document.documentElement.lang = chinese ? "zh-Hans" : "en";
    translate(words);
    const typed = input("d").value;
    const maxDiff = plain(clipped(typed)).replace(/^0+(?=\d)/, "") || "0";
    const [misere, size] = [input("misere").checked, Number(this.size.value)];
    const tooLarge = words.inField("d", words.tooLarge(maxDigits()));
    let complaint = isOverlong(typed) ? tooLarge : "";
    this.context = undefined;
    try {
      const engine = new Engine(maxDiff, misere, size, chinese);
      if (!complaint) this.context = { maxDiff, misere, size, chinese, engine, words };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      complaint = error.tooLarge ? tooLarge : words.notMaxDiff;
    }
    block("d-error").textContent = complaint;
    this.draw();
  }

  private draw(): void {
    for (const tab of TABS) {
      block(tab).hidden = tab !== this.tab || !this.context;
      button(`tab-${tab}`).setAttribute("aria-current", String(tab === this.tab));
    }
    this.size.hidden = this.tab === "solve";
    if (!this.context) return;
    const { maxDiff, misere, size } = this.context;
    const view = this.views[this.tab];
    view.draw(this.context);
    writeAddress({
      tab: this.tab,
      ...view.fields(),
      d: maxDiff !== "0" && maxDiff,
      misere,
      size: size !== DEFAULT_SIZE && size,
      lang: this.language ?? false,
    });
  }
}

/** Follows the system's light or dark setting, which the button overrides. */
function setUpTheme(): void {
  const classes = document.documentElement.classList;
  const system = matchMedia("(prefers-color-scheme: dark)");
  classes.toggle("dark", system.matches);
  system.onchange = () => classes.toggle("dark", system.matches);
  button("theme").onclick = () => classes.toggle("dark");
}

setUpTheme();
init({ module_or_path: wasm }).then(
  () => new Page().load(),
  () => {
    block("d-error").textContent = "This page needs WebAssembly. 本页需要浏览器支持 WebAssembly。";
  },
);
