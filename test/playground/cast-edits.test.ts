/** Naming, copying and deleting, on random characters of every bundled game. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { unlessRefused } from "../../src/faults.js";
import { builtInRules, gamesIn, rulesOf } from "../../src/games/catalogue.js";
import { withPoint } from "../../src/playground/model/actions.js";
import { withAdded, withCast, withoutShown, withShownNamed } from "../../src/playground/model/cast/cast.js";
import { SIDES } from "../../src/playground/model/cast/members.js";
import { sessionOn } from "../../src/playground/model/session.js";
import { startOn } from "../../src/playground/model/state.js";
import { pathsOf, withValueAt } from "../../src/schema/fields.js";
import { exampleOf, valuesAlong } from "../../src/schema/kinds.js";
import { presetNames } from "../../src/schema/preset-names.js";
import { scenarioOf } from "../support.js";
import { after } from "./sessions.js";

/** For a deeper search, set CAST_RUNS. */
const RUNS = Number(process.env.CAST_RUNS ?? 40);

const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const seldom = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, arbitrary);

/** Paths with values. Parts, and what is worked out, come oftener than plain fields. */
function changesTo({ fields }) {
  const pairs = pathsOf(fields).map(([path, field]) => {
    const along = valuesAlong(field, exampleOf(field), []).slice(0, 12);
    const value = fc.constantFrom(...(along.length > 0 ? along : [exampleOf(field)]));
    const weight = /^(weapon|level|damage)/.test(path) || field.workOut ? 6 : 1;
    return { arbitrary: value.map((one) => [path, one]), weight };
  });
  return fc.array(fc.oneof(...pairs), { maxLength: 3 });
}

function written(preset, changes) {
  const opened = (all, key) => (typeof all[key] === "string" ? { ...all, [key]: { preset: all[key] } } : all);
  return changes.reduce(
    (all, [path, value]) => {
      const keys = path.split(".");
      return withValueAt(keys.length > 1 ? opened(all, keys[0]) : all, keys, value);
    },
    preset ? { preset } : {},
  );
}

function scenariosOf(game, side) {
  const group = game.fields[side];
  // A game may have none.
  const preset = fc.constantFrom(...presetNames(group), ...(group.presets ? [] : [undefined]));
  const changes = changesTo(group);
  const character = (start) => fc.tuple(start, changes).map((both) => written(...both));
  const paths = changes.map((some) =>
    Object.fromEntries(some.map(([path, one]) => [`${side}.${path}`, one])),
  );
  const anyone = character(fc.option(preset, { nil: undefined }));
  const who = fc.oneof(
    { arbitrary: fc.record({ [side]: anyone }), weight: 3 },
    fc.record({
      [side]: anyone,
      sweep: fc.record({ [side]: fc.uniqueArray(preset, { minLength: 1, maxLength: 2 }) }),
    }),
    fc.record({ [`${side}s`]: fc.record({ First: anyone, Second: character(fc.constant("First")) }) }),
  );
  const company =
    side === "attacker"
      ? fc.record({ party: fc.array(preset, { minLength: 1, maxLength: 2 }) })
      : fc.record({
          camp: fc.record({
            sentries: fc.tuple(fc.constant({}), character(sometimes(preset))),
            others: seldom(fc.tuple(preset)),
          }),
        });
  const rule = fc.constantFrom(...rulesOf(game, builtInRules).map(({ name }) => name));
  const own = fc.oneof(paths, fc.record({ [side]: preset }));
  const other = SIDES.find((one) => one !== side);
  return fc
    .tuple(who, seldom(company), sometimes(paths), rule, seldom(own))
    .map(([who, company, set, rule, own]) => ({
      system: game.name,
      [other]: presetNames(game.fields[other])[0],
      rules: own ? [rule, { rule, name: "own", set: own }] : [rule],
      fight: rulesOf(game, builtInRules).some(({ fight }) => fight.turn) || undefined,
      ...who,
      ...company,
      set,
    }));
}

/** A case's figures follow from these alone. */
const subjectsOf = ({ cases }) =>
  cases.map(({ rule, subject: { inputs, options } }) =>
    JSON.parse(JSON.stringify({ rule, inputs, options })),
  );

const games = gamesIn(builtInRules).flatMap((game) => SIDES.map((side) => [game.name, side, game]));

test.each(games)("in %s, naming, copying or deleting the %s changes nobody's figures", (_, side, game) => {
  const check = (data) => {
    const scenario = unlessRefused(() => scenarioOf(JSON.parse(JSON.stringify(data)), { incomplete: true }));
    const first = scenario && unlessRefused(() => sessionOn(startOn(scenario), builtInRules));
    fc.pre(first !== undefined);
    const did = (session, edit, ...more) => {
      const next = after(session, (state, scene) => edit(state, scene, side, ...more));
      expect(next.entered?.fault).toBeUndefined();
      return next;
    };
    const everyone = ({ scene }) => subjectsOf(scene.scenario);

    // One with no preset, whose values others share, may have to go without a name.
    const cast = after(first, (state, scene) => withCast(state, scene, side));
    const isShared = !data[side]?.preset && (data.camp || data.rules[1]);
    if (isShared && cast.notice?.includes("would change some figures")) return;
    expect(cast.notice).toBeUndefined();
    const named = did(cast, withShownNamed, "Bo");
    expect(everyone(named)).toEqual(everyone(first));

    const copied = did(named, withAdded);
    expect(everyone(copied)).toEqual(expect.arrayContaining(everyone(first)));
    expect(everyone(did(copied, withoutShown))).toEqual(everyone(first));

    // One who is in a raid, or is a rule's own, cannot be deleted. Elsewhere, the copy stands in for its original.
    if (data.party || data.camp || data.rules[1]?.set[side]) return;
    expect(copied.scene.common.subject.inputs).toEqual(named.scene.common.subject.inputs);
    const fewer = did(
      after(copied, (state) => withPoint(state, side, "Bo")),
      withoutShown,
    );
    expect(everyone(fewer)).toHaveLength(everyone(first).length);
    expect(everyone(fewer)).toEqual(expect.arrayContaining(everyone(first)));
  };
  fc.assert(fc.property(scenariosOf(game, side), check), { numRuns: RUNS, seed: 21 });
});
