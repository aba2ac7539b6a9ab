import { basename, dirname, join } from "node:path";
import { isApplicable, resultsOf } from "../analysis/results.js";
import { InputError } from "../faults.js";
import { checkPublishable, type Destination, publish } from "../files/publish.js";
import { changeTogether, isThere } from "../files/write-files.js";
import { builtInRules, type Catalogue, gamesIn, rulesOf } from "../games/catalogue.js";
import { requireName } from "../names.js";
import { slugOf } from "../present/words/slug.js";
import { castStarterText, starterTable } from "../scenario/generate/cast-starter.js";
import { scenarioSchemaOf } from "../scenario/generate/json-schema.js";
import { raidStarterText } from "../scenario/generate/raid-starter.js";
import { copyOf } from "../scenario/generate/rule-copy.js";
import { type Starter, starterText } from "../scenario/generate/starter.js";
import { withFieldsOf } from "../scenario/rulebook/declared-fields.js";
import { parseScenarioText } from "../scenario/text/document.js";
import { LOCAL_FOLDER } from "../scenario/text/files.js";
import { baseOf, type Game, type Rule } from "../scene/rule.js";
import { listed } from "../words.js";
import { textRuleNamed } from "./rule-text.js";
import { loadRules, onlyScenario, withSession } from "./session.js";
import type { Settings } from "./settings.js";

export interface InitSettings extends Pick<Settings, "rules" | "patience" | "onNote"> {
  /** The file to write: `scenarios/SYSTEM.yaml` by default. */
  readonly out?: string;
  /** Write a party and a table of targets. The file is then `scenarios/SYSTEM-cast.yaml` by default. */
  readonly cast?: boolean;
  /** Write a party and a camp. The file is then `scenarios/SYSTEM-raid.yaml` by default. */
  readonly raid?: boolean;
  /** Write a copy of this rule to change, and set it against the original. The file is then `scenarios/my-RULE.yaml` by default. */
  readonly rule?: string;
}

/** How far the first goal's band reaches on each side of today's rate, in points. */
const ROOM = 15;

/** Writes a commented scenario and its JSON Schema, and gives the scenario's path. It never writes over a file. */
export async function init(system?: string, settings: InitSettings = {}): Promise<string> {
  const kinds = (["cast", "raid", "rule"] as const).filter((kind) => settings[kind]);
  if (kinds.length > 1) {
    const cause = `${listed(kinds.map((kind) => `--${kind}`))} each write a scenario.`;
    throw new InputError({ cause, remedy: "Use one at a time." });
  }
  const { catalogue } = (await loadRules(settings)).loaded;
  const named = gameFor(system, catalogue);
  const choice = system === undefined ? catalogue : rulesOf(named, catalogue);
  const original = settings.rule === undefined ? undefined : textRuleNamed(settings.rule, choice);
  const copy = original && copyOf(original);
  const plainGame = original ? baseOf(original.game) : named;
  // Rules of one's own come first, so that the goal is about one of them.
  const all = rulesOf(plainGame, catalogue).sort(
    (a, b) => Number(builtInRules.includes(a)) - Number(builtInRules.includes(b)),
  );

  const rules = original ? [original] : all;
  const game = withFieldsOf(rules, plainGame);

  const stem = slugOf(game.name) || "game";
  const usualName = copy ? slugOf(copy.name) : [stem, ...kinds].join("-");
  const { cast, raid, out = join(LOCAL_FOLDER, `${usualName}.yaml`) } = settings;
  const file = cast ? out.replace(/\.csv$/i, ".yaml") : out;
  const [table, schemaFile] = [tableBeside(file), `${stem}.schema.json`];
  if (!/\.ya?ml$/i.test(file))
    throw new InputError({
      source: file,
      cause: "init writes a YAML file.",
      remedy: "End its name in .yaml.",
    });
  const destination: Destination = { folder: dirname(file), writer: "init", onNote: settings.onNote };
  checkPublishable(destination, [schemaFile]);

  const texts = new Map<string, string>();
  if (cast)
    texts.set(file, castStarterText(game, rules, schemaFile, basename(table))).set(table, starterTable(game));
  else if (raid) texts.set(file, raidStarterText(game, rules, schemaFile));
  else texts.set(file, await withFirstGoal(game, rules, { schemaFile, copy }, settings));
  const taken = [...texts.keys()].find(isThere);
  if (taken) {
    const cause = "This file is there already, and is left as it is.";
    throw new InputError({ source: taken, cause, remedy: "Name another with --out." });
  }

  const schema = JSON.stringify(scenarioSchemaOf(withFieldsOf(all, plainGame), all), null, 1);
  publish(destination, [{ path: schemaFile, content: schema }]);
  changeTogether(dirname(file), (staging) =>
    [...texts].map(([path, text]) => ({ path: basename(path), staged: staging.write(text) })),
  );
  return file;
}

/** The table that `init --cast` writes with this scenario. */
export function tableBeside(scenario: string): string {
  return scenario.replace(/\.ya?ml$/i, ".csv");
}

/** Its goal is a band around what the copied rule, or else the first, does today. */
async function withFirstGoal(
  game: Game,
  rules: readonly Rule[],
  starter: Starter,
  settings: InitSettings,
): Promise<string> {
  const { attacker } = game.fields;
  const others = Object.keys(attacker.presets ?? {}).map((usualPreset) => ({
    ...game,
    fields: { ...game.fields, attacker: { ...attacker, usualPreset } },
  }));
  // The usual attacker may not be able to use the rule that is copied.
  for (const tried of [game, ...others]) {
    const { data } = parseScenarioText(starterText(tried, rules, starter), "init");
    const results = await withSession(data as object, { ...settings, onNote: undefined }, (session) => {
      const scenario = onlyScenario(session, "init");
      return resultsOf(scenario, scenario.cases, session.solving);
    });
    const result = results.filter(isApplicable).find(({ rule }) => rule === (starter.copy?.name ?? rule));
    if (!result) continue;
    const today = 5 * Math.round(20 * result.rates.takedown.p);
    const goal = { rule: result.rule, min: Math.max(0, today - ROOM), max: Math.min(100, today + ROOM) };
    return starterText(tried, rules, { ...starter, goal });
  }
  return starterText(game, rules, starter);
}

/** The game that is named; else that of the user's own rules; else the first. */
function gameFor(system: string | undefined, catalogue: Catalogue): Game {
  const games = new Map(gamesIn(catalogue).map((game) => [game.name, game]));
  if (system !== undefined) return games.get(requireName(system, [...games.keys()], "system")) as Game;
  return baseOf(((catalogue.find((rule) => !builtInRules.includes(rule)) ?? catalogue[0]) as Rule).game);
}
