import { expect, test } from "vitest";
import { builtInRules } from "../../src/games/catalogue.js";
import { withPoint } from "../../src/playground/model/actions.js";
import { controlsFor } from "../../src/playground/model/controls.js";
import { nextGap } from "../../src/playground/model/gaps.js";
import { sessionOn } from "../../src/playground/model/session.js";
import { fragmentOf, stateIn } from "../../src/playground/model/sharing/link.js";
import { after, bundled, controlAt, figuresOf, imported, moved, typed } from "./sessions.js";

const UNARMED = `system: old-school
rules: [sneak-attack]
attacker: thief
targets:
  Ogre: ogre
  Toad: { HP: 9, AC: 7, SV: 12 }
`;
const needed = ({ scene }) => controlsFor(scene).flatMap(({ key, needed }) => (needed ? [key] : []));

test("the fight's fields come and go with its tick, which stays", () => {
  const plain = bundled("thief-vs-ogre");
  const ticked = moved(plain, "fight", {});
  const unticked = moved(ticked, "fight", undefined);
  expect([plain, ticked, unticked].map((one) => controlAt(one, "target.thac0")?.value)).toEqual([
    undefined,
    15,
    undefined,
  ]);
  expect(controlAt(unticked, "fight").value).toBeUndefined();
  expect(figuresOf(unticked)).toEqual(figuresOf(plain));
});

test("a fight waits for the figures that it lacks, and starts when their controls have them", () => {
  const waiting = moved(imported(UNARMED), "fight", {});
  expect(nextGap(waiting.scene)).toEqual({
    at: { target: "Toad" },
    whose: "Toad",
    paths: expect.arrayContaining(["target.thac0"]),
  });
  const { state } = after(waiting, (old) => withPoint(old, "target", "Toad"));
  const linked = sessionOn(stateIn(fragmentOf(state, builtInRules), [], builtInRules), builtInRules);
  expect(needed(linked)).toEqual(["target.thac0", "target.damage"]);
  const armed = typed(typed(linked, "target.thac0", "17 [+2]"), "target.damage", "2 × claw (1d3)");
  expect(
    armed.scene.scenario.cases.map(({ subject: { inputs } }) => [inputs.fight.rounds, inputs.target.thac0]),
  ).toEqual([
    [100, 15],
    [100, 17],
  ]);
});
