import { execSync } from "node:child_process";
import { join, sep } from "node:path";
import { describe, expect, test } from "vitest";
import { builtInRules } from "../../src/games/catalogue.js";
import { run } from "../../src/index.js";
import { packagePath } from "../../src/package-path.js";
import { readScenarios } from "../../src/scenario/read/read-scenarios.js";
import { bundledNames, readDocuments } from "../../src/scenario/text/files.js";
import { perform } from "../../src/simulation/task.js";
import { readingOnlyDeclared } from "../../src/simulation/user-code/declared.js";
import { folderWith, MAIN, sneakbench } from "../support.js";
import { DAGGER, MINE, read, ruleFile } from "./scenes.js";

const ONE_IN_FOUR = 'return dice.die(4, "Luck") === 1 ? killed(1) : missed;';
const EXACT = { exact: true };
const SAMPLED = ["--trials", "20000"];

function runRule(source, ...flags) {
  const folder = folderWith({ "a.yaml": MINE, "mine.ts": source });
  return { folder, ...sneakbench(folder, "run", "a.yaml", "--rules", "mine.ts", "--workers", "1", ...flags) };
}

/** What the library throws on a rule's file. The command ends with 3 for a RunError, and 2 for an InputError. */
async function faultOf(source, settings = EXACT) {
  const folder = folderWith({ "a.yaml": MINE, "mine.ts": source });
  const { name, message } = await run(join(folder, "a.yaml"), {
    rules: [join(folder, "mine.ts")],
    workers: 1,
    ...settings,
  }).catch((thrown) => thrown);
  return { name, message: message?.replaceAll(folder + sep, "") };
}

const ratesIn = ({ stdout }) => JSON.parse(stdout).results.at(-1).rates;

describe("a rule of one's own", () => {
  test.each(["ts", "js", "mjs"])(
    "loads from a .%s file in another folder, with its own imports",
    (ending) => {
      const elsewhere = folderWith({
        [`my rules/mine.${ending}`]: ruleFile(ONE_IN_FOUR.replace("4", "sides"), {
          before: 'import { sides } from "./sides.js";',
        }),
        "my rules/sides.js": "export const sides = 5;",
      });
      const rules = ["--rules", join(elsewhere, `my rules/mine.${ending}`)];
      expect(
        ratesIn(sneakbench(folderWith({ "a.yaml": MINE }), "run", "a.yaml", ...rules, "--exact", "--json"))
          .killed.p,
      ).toBe(0.2);
    },
  );

  test("is sampled in the pool, to the same bytes on any number of workers", () => {
    const [one, two] = ["1", "2"].map((workers) =>
      runRule(ruleFile(ONE_IN_FOUR), "--trials", "600000", "--json", "--workers", workers),
    );
    expect(ratesIn(one).killed.p).toBeCloseTo(0.25, 2);
    expect(two.stdout).toBe(one.stdout);
  });

  test("is not taken for an endless one when it has too many branches to solve in the time", () => {
    // Its 2,000 branches take 0.6 ms each, so together they outlast the patience that no one attempt does.
    const slow =
      'const luck = dice.die(2, "A") * dice.die(1000, "B"); if (!dice.tell) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.6);';
    const result = runRule(
      ruleFile(`${slow} return luck === 1 ? killed(1) : missed;`),
      "--exact",
      "--json",
      "--patience",
      "1",
    );
    expect(ratesIn(result).killed.p).toBe(0.0005);
  });

  test("the guard on what it reads lets every built-in step work as before", () => {
    const catalogue = builtInRules.map(readingOnlyDeclared);
    const chunk = { seed: 1, index: 0, size: 20, trials: 20 };
    const firsts = readScenarios(readDocuments(bundledNames())).flatMap(({ cases }) => cases.slice(0, 5));
    const subjects = [
      ...new Map(firsts.map(({ subject }) => [subject.system + subject.rule, subject])).values(),
    ];
    expect(perform({ subjects, chunks: [chunk] }, { catalogue })).toEqual(
      perform({ subjects, chunks: [chunk] }, { catalogue: builtInRules }),
    );
  });
});

describe("a rule that fails", () => {
  const rarely =
    'if (dice.die(20, "A") === 7 && dice.die(20, "B") === 13 && options.n === 3) throw new Error("oops"); return missed;';

  test.each([[["--exact"]], [SAMPLED]])(
    "is reported with its line and a replay that works, under %j",
    (flags) => {
      const { folder, status, stdout, stderr } = runRule(
        ruleFile(rarely),
        "--sweep",
        "with.n=2..3",
        ...flags,
      );
      expect([status, stdout]).toEqual([3, ""]);
      expect(stderr).toMatch(/^mine\.ts:6: The rule mine failed in a\.yaml: oops\.\n/);

      const [, replay] = /: sneakbench (explain .*)/.exec(stderr);
      expect(
        execSync(`"${process.execPath}" "${MAIN}" ${replay} 2>&1; echo $?`, {
          cwd: folder,
          encoding: "utf8",
        }),
      ).toMatch(/shows 7\n.*shows 13\n.*mine\.ts:6: .*oops\.\n3\n$/);
    },
  );

  test.each([
    ["throws null", ruleFile("throw null;"), /^mine\.ts: The rule mine failed/],
    ["returns nothing", ruleFile(""), /^mine\.ts: .*ended without/],
    ["deals NaN", ruleFile("return killed(Number.NaN);"), /NaN damage/],
    [
      "misspells a field",
      ruleFile("return 5 >= setup.target.hp ? killed(5) : missed;"),
      /^mine\.ts:6: .*reads target\.hp/,
    ],
    [
      "reads an undeclared option",
      ruleFile("return options.m ? killed(5) : missed;"),
      /^mine\.ts:6: .*the option m/,
    ],
    ["calls what is not there", ruleFile("return dnd5e.nothing();"), /: dnd5e\.nothing is not a function/],
    ["throws in prepare", ruleFile("", { prepare: 'throw new Error("oops");' }), /^mine\.ts:4: .*oops/],
    ["throws as it loads", ruleFile("", { before: 'throw new Error("oops");' }), /^mine\.ts:2: .*oops/],
    ["rolls for ever", ruleFile('for (;;) dice.die(6, "Again");'), /mine .*million dice/],
  ])("is named when it %s", async (_, source, words) => {
    expect(await faultOf(source)).toEqual({ name: "RunError", message: expect.stringMatching(words) });
  });

  test.each([
    ["in a rare attempt", ruleFile('if (dice.die(1000, "A") === 7) for (;;); return missed;'), /mine failed/],
    ["in prepare", ruleFile("", { prepare: "for (;;);" }), /mine failed/],
    ["as it loads", ruleFile("", { before: "for (;;);" }), /failed to load/],
  ])("is stopped when it hangs %s", (_, source, words) => {
    const { status, stderr } = runRule(source, "--exact", "--patience", "1");
    expect(status).toBe(3);
    expect(stderr).toMatch(/^mine\.ts: .*did not return within 1 second/);
    expect(stderr).toMatch(words);
  });

  const counting = { before: "let count = 0; const step = defineStep(() => count++ % 2);" };
  test.each([
    ["Math.random", ruleFile("return Math.random() < 1e-9 ? killed(1) : missed;"), EXACT],
    [
      "globalThis.Math.random",
      ruleFile("return globalThis.Math.random() < 1e-9 ? killed(1) : missed;"),
      { trials: 20_000 },
    ],
    ["the date", ruleFile("return new Date().getDay() > 6 ? killed(1) : missed;"), EXACT],
    ["the time, in prepare", ruleFile(ONE_IN_FOUR, { prepare: "performance.now();" }), EXACT],
    ["a count", ruleFile("return count++ % 2 ? killed(1) : missed;", counting), EXACT],
    ["a count in a step", ruleFile("return dice.roll(step()) ? killed(1) : missed;", counting), EXACT],
    [
      "a count in prepare",
      ruleFile("return killed(mine);", { ...counting, prepare: "const mine = count++;" }),
      EXACT,
    ],
    [
      "a count that tells late",
      ruleFile("return count++ > 9000 ? killed(1) : missed;", counting),
      { trials: 20_000 },
    ],
  ])("is refused when it depends on %s", async (_, source, settings) => {
    const refusal = expect.stringMatching(/^mine\.ts.*does not behave the same on the same dice/);
    expect(await faultOf(source, settings)).toEqual({ name: "RunError", message: refusal });
  });

  test("ends the command with 2 when its file is bad input", () => {
    expect(runRule("export const n = 1;")).toMatchObject({ status: 2, stdout: "" });
  });

  test.each([
    ["cannot be parsed", ruleFile("return (;"), /^mine\.ts:6: /],
    ["exports no rule", "export const n = 1;", /exports no rule/],
    ["takes a name in use", ruleFile("").replace('"mine"', '"Sneak Attack"'), /already has a rule named/],
    ["has an option without a default", ruleFile("").replace(", default: 2", ""), /option n .* no default/],
    [
      "imports from Node",
      ruleFile("os.cpus();", { before: 'import os from "node:os";' }),
      /^mine\.ts:2: .*nothing of Node's/,
    ],
  ])("is bad input when its file %s", async (_, source, words) => {
    expect(await faultOf(source)).toEqual({ name: "InputError", message: expect.stringMatching(words) });
  });
});

describe("the examples", () => {
  const examples = packagePath("examples");

  test("the variant of the backstab is short, and gives the figure worked out by hand", () => {
    expect(read(examples, "opportunist.ts").trimEnd().split("\n").length).toBeLessThan(25);
    // 1d6+2 and 3 × 7 reach 28 on a 5 or a 6, after a hit 3 times in 4.
    const folder = folderWith({ "a.yaml": DAGGER.replace("backstab", "opportunist") });
    const flags = ["--rules", join(examples, "opportunist.ts"), "--set", "with.perQl=7", "--exact", "--json"];
    expect(ratesIn(sneakbench(folder, "run", "a.yaml", ...flags)).killed.p).toBe(0.25);
  });

  test("the game gives the figure worked out by hand", () => {
    // Two dice watch with 0, 1 or 2 hits 4, 4 and 1 times in 9. Four dice match that 81, 65 and 33 times in 81.
    const unnoticed = (4 * 81 + 4 * 65 + 33) / (9 * 81);
    const result = sneakbench(
      examples,
      "run",
      "cutpurse.yaml",
      "--rules",
      "cutpurse.ts",
      "--exact",
      "--json",
    );
    expect(ratesIn(result).takedown.p).toBeCloseTo(unnoticed / 9, 10);
  });

  test.each(["opportunist", "cutpurse"])("%s meets the goals of its scenario", (name) => {
    const flags = [
      `${name}.yaml`,
      "--rules",
      `${name}.ts`,
      "--baseline",
      join(folderWith(), "baseline.json"),
    ];
    sneakbench(examples, "check", ...flags, "--update");
    expect(sneakbench(examples, "check", ...flags)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Every goal is met"),
    });
  });

  test("the game works in every other command", () => {
    const folder = folderWith();
    const output = (...args) => sneakbench(folder, ...args, "--rules", join(examples, "cutpurse.ts")).stdout;
    expect(output("list", "cosh")).toContain("perHit");
    expect(output("init")).toContain("scenarios/cutpurse.yaml");
    expect(JSON.parse(output("audit", "--json")).readings).toMatchObject([
      { option: "ties", value: "target" },
    ]);
    expect(output("explain", "scenarios", "--dice", "5 1 1 1 1 1 6 6")).toContain("Result: stunned");
    expect(output("tune", "scenarios", "--vary", "with.perHit=1..4")).toContain("unchanged");
    expect(output("run", "--exact", "--set", "camp.sentries=2")).toContain("2 sentries");
    output("report", "--trials", "1000");
    expect(read(folder, "reports/report.md")).toContain("cosh");
  });
});
