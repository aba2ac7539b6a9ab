/** The commands and their flags. Each command's code is loaded only when it is run, so that starting is quick. */
import { readFileSync } from "node:fs";
import { Command, Option } from "commander";
import { packagePath } from "../package-path.js";

const repeatable = (flags: string, description: string): Option =>
  new Option(flags, description).argParser((value, earlier: string[] = []) => [...earlier, value]);

const set = repeatable("--set <path=value>", "change one value, as in target.protection=3");
const sweep = repeatable(
  "--sweep <path=values>",
  "try several: 0..16, 0..16:2, a,b,c or all; repeat it for a grid",
);
const seed = new Option("--seed <n>", "the random seed (default: 1)");
const ownRules = [
  repeatable(
    "--rules <file>",
    "load rules of your own: text in a .rules file, or code in a .ts, .js or .mjs file",
  ),
  new Option("--patience <seconds>", "stop a rule in code if it takes this long to return (default: 10)"),
];
const running = [
  new Option("--trials <n>", "sample this many attempts for each rule and sweep point, as in 2M"),
  new Option("--exact", "solve instead of sampling, or fail and say why"),
  seed,
  new Option("--workers <n>", "the number of threads (default: one for each core)"),
  set,
  sweep,
  ...ownRules,
];
const json = new Option("--json", "print JSON");
const SCENARIOS = "files, folders or bundled names (default: ./scenarios)";
const SCENARIOS_OR_BUNDLED =
  "files, folders or bundled names (default: ./scenarios, or else all bundled ones)";
const SCENARIO = "a file, or a bundled name";

export const program = new Command("sneakbench")
  .description("Tells a tabletop game designer what a sneak-attack rule really does.")
  .version(JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version)
  .exitOverride()
  .showHelpAfterError("Add --help to see what is possible.")
  .addHelpText(
    "after",
    `
To begin:
  sneakbench run ql3-dagger-vs-sentry     a bundled scenario
  sneakbench init                         a scenario of your own
  sneakbench play                         sliders, in your browser`,
  );

type Action = (given: never, settings: never) => Promise<void>;

function command(
  usage: [name: string, argument: string, meaning: string],
  description: string,
  options: readonly Option[],
  load: () => Promise<Action>,
): void {
  const [name, argument, meaning] = usage;
  const added = program.command(name).description(description).argument(argument, meaning);
  for (const option of options) added.addOption(option);
  added.action(async (given, flags) => {
    const [action, { settingsFrom }] = await Promise.all([load(), import("./settings.js")]);
    await action(given as never, settingsFrom(flags) as never);
  });
}

command(
  ["run", "[scenario...]", SCENARIOS],
  "show each rule's rates, side by side",
  [json, new Option("--csv", "print CSV").conflicts("json"), ...running],
  async () => (await import("./run.js")).runCommand,
);
command(
  ["report", "[scenario...]", SCENARIOS_OR_BUNDLED],
  "write a report with charts, as a web page and as Markdown",
  [
    new Option("--out <dir>", "the folder to write to (default: reports)"),
    new Option("--standalone", "leave the links to other pages out of report.md, to share it alone"),
    ...running,
  ],
  async () => (await import("./pages.js")).reportCommand,
);
command(
  ["explain", "<scenario>", SCENARIO],
  "tell one attempt, roll by roll",
  [
    new Option("--rule <name>", "which of the scenario's rules"),
    new Option("--dice <faces>", 'the faces in the order rolled, as in "15 5"'),
    new Option("--outcome <outcome>", "find an attempt that ends so, such as killed or takedown"),
    seed,
    set,
    ...ownRules,
  ],
  async () => (await import("./explain.js")).explainCommand,
);
command(
  ["audit", "[scenario...]", SCENARIOS],
  "show how far each other reading of a rule moves the answer",
  [json, ...running],
  async () => (await import("./trials.js")).auditCommand,
);
command(
  ["weigh", "[scenario...]", SCENARIOS],
  "show what matters most: how far each stat, weapon and tweak moves the answer",
  [
    new Option("--rule <name>", "which of the scenario's rules (default: each)"),
    new Option("--rate <rate>", "the rate to weigh (default: takedown, or with a fight won)"),
    new Option("--mean <mean>", "a mean to weigh instead, such as damage").conflicts("rate"),
    new Option("--given <condition>", "unnoticed: count only the attempts that got close"),
    json,
    ...running,
  ],
  async () => (await import("./trials.js")).weighCommand,
);
command(
  ["check", "[scenario...]", SCENARIOS],
  "compare with the baseline, and test the goals",
  [
    new Option("--baseline <file>", "the baseline (default: reports/baseline.json)"),
    new Option("--update", "write today's figures to the baseline"),
    new Option("--tolerance <points>", "let rates move by this many percentage points"),
    new Option("--markdown", "print the patch notes as Markdown"),
    new Option("--out <dir>", "write the patch notes there, with before-and-after charts"),
    ...running,
  ],
  async () => (await import("./check.js")).checkCommand,
);
command(
  ["tune", "[scenario]", `${SCENARIO} (default: the one in ./scenarios)`],
  "find the settings that meet a scenario's goals",
  [
    repeatable("--vary <path=values>", "the values to search, as in with.hitBonus=0..6; repeat it for more"),
    repeatable("--cost <path=n>", "the price of one step up of a varied path; give one for each"),
    json,
    ...running,
  ],
  async () => (await import("./trials.js")).tuneCommand,
);
command(
  ["play", "[scenario...]", SCENARIOS_OR_BUNDLED],
  "write the playground: one offline page with sliders",
  [new Option("--out <file>", "the page to write (default: playground.html)"), set, sweep, ...ownRules],
  async () => (await import("./pages.js")).playCommand,
);
command(
  ["init", "[system]", 'the game (default: the first that "list" shows)'],
  "write a commented scenario to start from",
  [
    new Option("--out <file>", "the file to write (default: scenarios/SYSTEM.yaml)"),
    new Option("--cast", "write a table of targets to fill in, and a party to set against it"),
    new Option("--raid", "write a party, and a camp for it to creep up on"),
    new Option(
      "--rule <name>",
      "write a copy of this rule to change, and set it against the original",
    ).conflicts("cast"),
    ...ownRules,
  ],
  async () => (await import("./init.js")).initCommand,
);
command(
  ["list", "[name]", "a system, a rule, a preset or a bundled scenario"],
  "show the systems, rules, options, presets and bundled scenarios",
  [
    new Option(
      "--text",
      "print a rule's text (GAME/NAME where two games have the name), or a game's fight, to save and change",
    ),
    ...ownRules,
  ],
  async () => (await import("./list.js")).listCommand,
);
