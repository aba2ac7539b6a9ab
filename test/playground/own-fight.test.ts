/** A game's own presets, states and turn, on the page's model. */
import { ensureSyntaxTree } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { builtInRules } from "../../src/games/catalogue.js";
import { controlsFor } from "../../src/playground/model/controls.js";
import { stateFromFile, yamlOf } from "../../src/playground/model/sharing/file.js";
import { fragmentOf, stateIn } from "../../src/playground/model/sharing/link.js";
import { suggestionsFor, wordsFor } from "../../src/playground/view/writing/completions.js";
import { RULE_LANGUAGE } from "../../src/playground/view/writing/language.js";
import { scenarioOf, solved } from "../support.js";
import { imported, moved } from "./sessions.js";

const TEXT = `game g:
  field life = 3
  field speed = 0
  hitPoints life
  state mood = "calm" or "wild"
  preset quick: speed = 1, life = 5
  tweak blow = 1 from 1 to 3
  initiative: attacker.speed
  turn: hurt(target, blow)
rule r for g:
  tweak wound = 0 from 0 to 2
  wounded(wound)`;
const FILE = `system: g\nattacker: quick\nrules: [r]\nfight: true\nrulebook: |\n${TEXT.replace(/^/gm, "  ")}\n`;

test("an option of the fight has a control only with a fight", () => {
  const keysIn = ({ scene }) => controlsFor(scene, "r").map(({ key }) => key);
  expect(keysIn(imported(FILE))).toEqual(["rules.r.blow", "rules.r.wound"]);
  expect(keysIn(imported(FILE.replace("fight: true\n", "")))).toEqual(["rules.r.wound"]);
});

test("a preset and a turn come through a link and an export", async () => {
  const { state } = moved(imported(FILE), "rules.r.blow", 2);
  const yaml = yamlOf(stateIn(fragmentOf(state, builtInRules), [], builtInRules), builtInRules);
  const { fight } = await solved(stateFromFile(yaml, "a.yaml", builtInRules).draft);
  // Two blows fell the target, which strikes once.
  expect([fight.rounds.mean, fight.hitPointsLost.mean]).toEqual([2, 2]);
});

test("the editor colours the words of a fight", () => {
  const doc = "initiative by side each round: d6\nturn:\n  state = 1\n  hurt(target, state)";
  const coloured = [];
  ensureSyntaxTree(EditorState.create({ doc, extensions: RULE_LANGUAGE }), doc.length, 5000).iterate({
    enter: ({ name, from, to }) => void (/keyword|atom/.test(name) && coloured.push(doc.slice(from, to))),
  });
  expect(coloured).toEqual(["initiative", "by side", "each round", "turn", "hurt"]);
});

test("the editor completes them", () => {
  const [{ rule }] = scenarioOf(FILE).entries;
  const vocabulary = { game: rule.game, rules: [rule] };
  const labels = suggestionsFor(`${TEXT}\n  state dazed = 0`, vocabulary).map(({ label }) => label);
  const words = [
    "initiative",
    "turn",
    "preset",
    "hurt",
    "left",
    "goesFirst",
    "foes",
    "target.mood",
    "attacker.dazed",
  ];
  expect(labels).toEqual(expect.arrayContaining(words));
  expect(labels).not.toContain("life");
  expect(wordsFor("target.mood", vocabulary)).toEqual(["calm", "wild"]);
});
