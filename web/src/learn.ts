// The Learn tab: the mex construction a step at a time, beside the derivation.

import { type Fields, smallNumber } from "./address";
import { Board, pointText } from "./board";
import { block, button, input } from "./dom";
import type { Context, View } from "./view";

export class Learn implements View {
  private readonly board = new Board(block("learn-board"));
  /** How many pairs have been placed. */
  private step = 0;
  private derivedFor?: Context;

  constructor(redraw: () => void) {
    const go = (step: number) => {
      this.step = step;
      redraw();
    };
    button("back").onclick = () => go(this.step - 1);
    button("next").onclick = () => go(this.step + 1);
    input("step").oninput = () => go(input("step").valueAsNumber);
    input("grundy").onchange = redraw;
  }

  load(address: URLSearchParams, size: number): void {
    this.step = smallNumber(address, "step", size) ?? 1;
    input("grundy").checked = address.get("grundy") === "1";
  }

  fields(): Fields {
    return { step: this.step, grundy: input("grundy").checked };
  }

  draw(context: Context): void {
    const { engine, words, size } = context;
    this.board.resize(size);
    const pairs = Array.from(engine.losingPairs());
    this.step = Math.min(this.step, pairs.length);
    const placed = pairs.slice(0, this.step);
    const grundy = engine.grundy();
    this.paint(context, placed, input("grundy").checked ? grundy : undefined);

    input("grundy").disabled = !grundy;
    block("grundy-label").textContent = grundy ? words.grundy : words.noGrundy;
    Object.assign(input("step"), { max: pairs.length, value: this.step });
    button("back").disabled = this.step === 0;
    button("next").disabled = this.step === pairs.length;
    const latest = placed.at(-1);
    const pair = latest === undefined ? undefined : this.board.point(latest);
    const caption = this.step === pairs.length ? words.lastPair : words.placedPair;
    block("caption").textContent = pair ? caption(this.step - 1, pointText(pair)) : words.noPairs;

    if (this.derivedFor !== context) block("derivation").innerHTML = engine.derivation();
    this.derivedFor = context;
    block("derivation")
      .querySelectorAll("tr")
      .forEach((row, index) => {
        // The table of classic misère play starts from other pairs than the board does.
        const same = pair !== undefined && row.cells[2]?.textContent === String(pair[0]);
        const ending = row.cells[3]?.textContent?.split(/\s/).at(-1);
        row.classList.toggle("current", index === this.step && same && ending === String(pair[1]));
      });
  }

  private paint({ engine, words }: Context, placed: number[], grundy?: Uint32Array): void {
    const withMirror = (cell: number) => {
      const [a, b] = this.board.point(cell);
      return [cell, this.board.cell([b, a])];
    };
    const all = placed.flatMap(withMirror);
    const latest = placed.slice(-1).flatMap(withMirror);
    this.board.paint((cell) => {
      const reaches = (targets: number[]) => targets.some((to) => engine.canMove(cell, to));
      const losing = all.includes(cell);
      // In misère play the corner is won without a move.
      const struck = reaches(all) || (cell === 0 && !engine.isLosing(cell));
      return {
        classes: { losing, struck, fresh: reaches(latest), latest: latest.includes(cell) },
        text: grundy?.[cell]?.toString() ?? "",
        meaning: losing ? words.keyLosing : struck ? words.keyStruck : "",
      };
    });
  }
}
