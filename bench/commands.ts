/** Whole commands, from start to exit: their time and their peak memory. */
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CASES } from "./cases.js";
import { type Measurement, secondsOf, under } from "./measure.js";

const MAIN = "dist/cli/main.js";
const SWEEPS = [
  "attacker.stealth.skill=0..20",
  "target.perception.skill=0..12",
  "target.protection=0..4",
].flatMap((sweep) => ["--sweep", sweep]);
/** Two runs of one command differ by about this much. */
const MEMORY_NOISE = 0.05;

const sneakbench =
  (...args: string[]) =>
  (): unknown =>
    execFileSync(process.execPath, [MAIN, ...args], { maxBuffer: 1 << 30, stdio: "pipe" });

export async function* commandTimes(): AsyncGenerator<Measurement> {
  const [help = 0, exact = 0] = await secondsOf(
    sneakbench("--help"),
    sneakbench("run", "thief-vs-ogre", "--exact"),
  );
  yield under("--help", help, 0.2, "s");
  yield under("run thief-vs-ogre --exact", exact, 0.4, "s");

  const folder = mkdtempSync(join(tmpdir(), "sneakbench-"));
  const scenario = join(folder, "backstab.json");
  writeFileSync(scenario, JSON.stringify(CASES.backstab));
  try {
    const grid = ["run", scenario, "--json", ...SWEEPS];
    const [small = 0, large = 0] = await secondsOf(
      sneakbench(...grid),
      sneakbench(...grid, "--sweep", "target.lifePoints=21..30"),
    );
    yield { what: "A grid of 1,365 backstabs, as JSON", figure: `${small.toFixed(2)} s` };
    yield under("A grid of 13,650", large, 2.5, "s");

    const whole = measured("report", "--out", folder);
    yield under("The whole report, as npm start writes it", whole.seconds, 25, "s");
    yield under("Its peak memory", whole.megabytes, 300, "MB");
    const report = [
      "report",
      scenario,
      "--out",
      join(folder, "large"),
      ...SWEEPS,
      "--sweep",
      "target.lifePoints=25..30",
    ];
    yield under("Peak memory for a report on 8,190 cases", peakMegabytes(...report), 400, "MB");

    yield* raidCosts(folder);
    yield* weighingCosts();

    const [shorter = 0, longer = 0] = ["100M", "1000M"].map((trials) =>
      peakMegabytes("run", scenario, "--trials", trials),
    );
    yield under("Peak memory at 100 million attempts", shorter, 300, "MB");
    const target = {
      words: `no higher, within ${100 * MEMORY_NOISE}%`,
      met: longer <= shorter * (1 + MEMORY_NOISE),
    };
    yield { what: "Peak memory at 1,000 million attempts", figure: `${longer.toFixed(0)} MB`, target };

    yield* largeGridMemory(folder);

    // Only a 20 hits, and for 1 damage, so these fights last about 500 rounds if they may.
    const slow = [
      "attacker.weapon.damage=1",
      "target.damage=1",
      ...["attacker", "target"].flatMap((side) => [`${side}.hitPoints=30`, `${side}.armourClass=-9`]),
    ];
    const fight = ["run", "thief-fights-ogre", "--exact", ...slow.flatMap((value) => ["--set", value])];
    const [few = 0, many = 0] = [250, 1000].map((rounds) =>
      peakMegabytes(...fight, "--set", `fight.rounds=${rounds}`),
    );
    yield { what: "Peak memory solving fights of up to 250 rounds", figure: `${few.toFixed(0)} MB` };
    yield {
      what: "The same, up to 1,000 rounds",
      figure: `${many.toFixed(0)} MB`,
      target: { ...target, met: many <= few * (1 + MEMORY_NOISE) },
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function* raidCosts(folder: string): AsyncGenerator<Measurement> {
  const scenario = join(folder, "raid.json");
  writeFileSync(scenario, JSON.stringify(CASES.raid));
  const [seconds = 0] = await secondsOf(sneakbench("run", scenario));
  yield under("Three against eight, to ±0.25 points", seconds, 3, "s");
  yield under("Its peak memory", peakMegabytes("run", scenario), 300, "MB");
}

/** One of each kind, and the slowest of those with no fight and of those with one. */
function* weighingCosts(): Generator<Measurement> {
  for (const scenario of [
    "club-vs-sentry",
    "far-too-good-weapons",
    "d100-by-weapon-and-armour",
    "rogue-fights-guard",
    "sneak-or-fight",
  ]) {
    const { seconds, megabytes } = measured("weigh", scenario);
    yield under(`weigh ${scenario}`, seconds, 3, "s");
    yield under("Its peak memory", megabytes, 300, "MB");
  }
}

function* largeGridMemory(folder: string): Generator<Measurement> {
  const [scenario, baseline] = [join(folder, "large.json"), join(folder, "baseline.json")];
  const sweep = {
    "attacker.stealth.skill": "1..20",
    "target.perception.skill": "1..20",
    "target.protection": "0..4",
    "target.lifePoints": "11..50",
  };
  writeFileSync(scenario, JSON.stringify({ ...CASES.backstab, sweep }));
  const check = ["check", scenario, "--baseline", baseline];
  const commands = {
    "run --json": ["run", scenario, "--json"],
    "check --update": [...check, "--update"],
    check,
    "check --update, over a baseline": [...check, "--update"],
  };
  for (const [name, args] of Object.entries(commands))
    yield under(`Peak memory for 80,000 cases in ${name}`, peakMegabytes(...args), 400, "MB");
}

function peakMegabytes(...args: string[]): number {
  return measured(...args).megabytes;
}

/** One run. */
function measured(...args: string[]): { seconds: number; megabytes: number } {
  const report = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  // On Linux a process starts with its parent's peak, so a shell, which is small, stands between.
  const command = ["-c", '"$@"; exit', "sh", process.execPath, "--import", report, MAIN, ...args];
  const start = performance.now();
  const { status, stderr } = spawnSync("sh", command, {
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(`sneakbench ${args.join(" ")} failed: ${stderr}`);
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024,
  };
}
