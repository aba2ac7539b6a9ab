import { describe, expect, it } from "vitest";
import { scenarioOf } from "../../support.js";

const PARTY = `
system: dnd5e
rules: [sneak-attack]
attackers:
  Mira: { preset: rogue, level: 5, weapon: rapier }
  Old Tom: { level: 2, stealthBonus: 4, attackBonus: 4, weapon: dagger }
`;
const inputsOf = (text, settings = {}) =>
  scenarioOf(text, settings).cases.map(({ subject }) => subject.inputs);
const pointsOf = (text, settings = {}) =>
  scenarioOf(text, settings).cases.map(({ at }) => Object.values(at).join(" > "));

describe("a cast written in the scenario", () => {
  it("is swept in its order, attackers by targets", () => {
    expect(pointsOf(`${PARTY}targets: { Wolf: ogre, 10: guard, 2: bandit }`)).toEqual(
      ["Mira", "Old Tom"].flatMap((who) => ["Wolf", "10", "2"].map((whom) => `${who} > ${whom}`)),
    );
  });

  it("gives each member its preset's values under its own", () => {
    expect(inputsOf(`${PARTY}target: guard`).map(({ attacker }) => attacker)).toMatchObject([
      { level: 5, armourClass: 14, weapon: { damage: "1d8+3" } },
      { level: 2, stealthBonus: 4, weapon: { damage: "1d4+3" } },
    ]);
  });

  it("is not swept where the scenario, each rule, each sentry or a flag says who it is", () => {
    const text = `${PARTY}target: guard\n`;
    expect(pointsOf(`${text}attacker: old tom`)).toEqual([""]);
    expect(pointsOf(text, { set: ["attacker=Mira"] })).toEqual([""]);
    expect(scenarioOf(`${text}set: { attacker: Mira }`).notes).toEqual([]);
    expect(
      pointsOf(text.replace("[sneak-attack]", "[{ rule: sneak-attack, set: { attacker: Mira } }]")),
    ).toEqual([""]);
    expect(pointsOf(`${PARTY}targets: { A: guard, B: ogre }\ncamp: { sentries: [A, B, A] }`)).toEqual([
      "Mira",
      "Old Tom",
    ]);
  });

  it("hides a bundled preset, which its namesake may still start from", () => {
    const text = `${PARTY}attacker: Mira\ntargets: { Boss: { preset: guard, hitPoints: 30 }, Guard: { preset: guard, armourClass: 9 } }`;
    expect(inputsOf(text).map(({ target }) => target)).toMatchObject([
      { armourClass: 9, hitPoints: 30, passivePerception: 12 },
      { armourClass: 9, hitPoints: "2d8+2", passivePerception: 12 },
    ]);
  });

  it("lends its weapons to attackers", () => {
    const text = `${PARTY}target: guard\nweapons: { rapier: { preset: rapier, magical: yes }, Fang: { damage: 2d4 } }`;
    expect(inputsOf(text)[0].attacker.weapon).toMatchObject({ damage: "1d8+3", magical: true });
    expect(inputsOf(text, { set: ["attacker.weapon=Fang"] })[0].attacker.weapon).toMatchObject({
      damage: "2d4",
      magical: false,
    });
  });

  it("refuses a name that is there twice, and presets that go round in a circle", () => {
    expect(() => scenarioOf(`${PARTY}targets: [{ Orc: ogre }, { orc: guard }]`)).toThrow(
      '"orc" is also at test.yaml:7',
    );
    expect(() => scenarioOf(`${PARTY}targets: { A: { preset: B }, B: { preset: A } }`)).toThrow(
      "leads back to itself",
    );
  });
});
