// Every formula that `explain --format markdown` writes must be one that KaTeX can set.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import katex from "katex";

/** The derivation, and a position for each kind of argument. */
const SUBJECTS = ["", "0 0", "0 1", "2 2", "10 15", "8 13", "4 10", "5 12", "2 9", "9 9"];
const GAMES = ["-d0", "-d1", "-d2", "-d3"].flatMap((d) => [d, `${d} --misere`]);

/** The command in $WYTHOFF, or else a fresh build. */
function findCommand(): string {
  if (process.env.WYTHOFF) return process.env.WYTHOFF;
  const flags = ["--locked", "--manifest-path=../Cargo.toml", "--message-format=json"];
  const log = execFileSync("cargo", ["build", "--quiet", ...flags], { maxBuffer: 1 << 26 });
  const messages = String(log).trim().split("\n");
  return messages.map((line) => JSON.parse(line).executable).find(Boolean);
}

const set = (formula: string) => katex.renderToString(formula, { strict: "error" });

test("KaTeX sets every formula, in both languages", () => {
  assert.throws(() => set("\\mex A_n"));
  const command = findCommand();
  const formulas = new Set<string>();
  const questions = GAMES.flatMap((game) => SUBJECTS.map((piles) => `${piles} ${game}`));
  for (const question of [...questions, "--general", "--general --misere"]) {
    for (const language of ["en", "zh"]) {
      const words = `explain ${question} --format markdown --lang ${language}`.split(/ +/);
      const parts = String(execFileSync(command, words)).split(/\$\$?/);
      assert.equal(parts.length % 2, 1, question);
      for (const formula of parts.filter((_, index) => index % 2 === 1)) formulas.add(formula);
    }
  }
  assert(formulas.size > 300);
  for (const formula of formulas) set(formula);
});
