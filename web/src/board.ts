// A square of cells: the first pile runs across, and the second up.

import { create } from "./dom";

export const SIZES = [10, 14, 20, 26] as const;

/** The two piles. */
export type Point = readonly [a: number, b: number];

export interface Look {
  classes: Record<string, boolean>;
  text?: string;
  /** What a screen reader says after the piles. */
  meaning: string;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

export const pointText = ([a, b]: Point): string => `(${a}, ${b})`;

export class Board {
  readonly grid = create("div", "grid");
  private cells: HTMLElement[] = [];
  private size = 0;

  /** With `choose`, the cells are buttons, and the arrow keys move between them. */
  constructor(
    private readonly root: HTMLElement,
    private readonly choose?: (point: Point) => void,
  ) {
    root.classList.add("board");
  }

  /** The number by which the engine knows a cell. */
  cell([a, b]: Point): number {
    return a * this.size + b;
  }

  point(cell: number): Point {
    return [Math.floor(cell / this.size), cell % this.size];
  }

  resize(size: number): void {
    if (size === this.size) return;
    this.size = size;
    for (const old of this.cells) old.remove();
    this.cells = Array.from({ length: size * size }, (_, cell) =>
      this.createCell(this.point(cell)),
    );
    this.grid.prepend(...this.cells);
    this.root.style.setProperty("--size", String(size));
    this.root.replaceChildren(this.axis("up"), this.grid, this.axis("across"));
  }

  paint(look: (cell: number) => Look): void {
    this.cells.forEach((element, cell) => {
      const { classes, text = "", meaning } = look(cell);
      for (const [name, on] of Object.entries(classes)) element.classList.toggle(name, on);
      element.textContent = text;
      element.title = `${pointText(this.point(cell))} ${meaning}`.trim();
    });
  }

  /** Makes this the cell that the Tab key stops at, and follows it if the focus is on the board. */
  setCursor(point: Point): void {
    const target = this.cells[this.cell(point)];
    for (const element of this.cells) element.tabIndex = element === target ? 0 : -1;
    if (this.grid.contains(document.activeElement)) target?.focus({ preventScroll: true });
  }

  private createCell(point: Point): HTMLElement {
    const [a, b] = point;
    const element = create(this.choose ? "button" : "div", (a + b) % 2 ? "cell odd" : "cell");
    element.dataset.at = `${a},${b}`;
    element.style.gridArea = `${this.size - b} / ${a + 1}`;
    element.onclick = () => this.choose?.(point);
    element.onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow || event.altKey || event.metaKey) return;
      event.preventDefault();
      const next: Point = [a + arrow[0], b + arrow[1]];
      if (next.every((pile) => pile >= 0 && pile < this.size)) this.setCursor(next);
    };
    return element;
  }

  private axis(direction: string): HTMLElement {
    const axis = create("div", `axis ${direction}`);
    axis.setAttribute("aria-hidden", "true");
    for (let pile = 0; pile < this.size; pile++) axis.append(create("span", "", String(pile)));
    return axis;
  }
}
