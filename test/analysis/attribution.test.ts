import { expect, test } from "vitest";
import { gate } from "../../src/analysis/gate/gate.js";
import { exactly, today } from "../support.js";

const SENTRY = { system: "dark-eye", attacker: "experienced", target: "sentry", rules: ["backstab"] };
const CAMP = { ...SENTRY, camp: { sentries: ["sentry", { protection: 1 }] } };

/** With a tolerance that lets every figure through. */
async function checked(scenario, set) {
  const before = (await today(scenario)).baseline;
  const { passed, files } = await gate(before, await today(scenario, { set }), 100, exactly);
  return { passed, blind: files[0].blindSpots.map(({ path }) => path) };
}

test.each([
  ["an option", SENTRY, ["with.multiplierBase=2", "with.swordsModifier=0"], ["with.swordsModifier"]],
  ["a camp's target", CAMP, ["target.lifePoints=20", "target.moved=1"], ["target.moved"]],
  [
    "none, of a preset that matters in part",
    { ...SENTRY, approach: { stealthQl: 2 } },
    ["attacker=master"],
    [],
  ],
  ["none, of two that matter", SENTRY, ["target.perception.attributes=9/9/9", "attacker.attack=9"], []],
  [
    "none, of two that would each do alone",
    SENTRY,
    ["target.protection=100", "attacker.weapon.damage=0"],
    [],
  ],
])("an input that moved nothing cannot hide behind another: %s", async (_, scenario, set, blind) => {
  expect(await checked(scenario, set)).toEqual({ passed: blind.length === 0, blind });
});
