// A whole game of one's own, made up for this example. Every test is a pool of d6, in which a 5 or 6 is a hit.
import {
  approachField,
  defineGame,
  defineRule,
  defineStep,
  group,
  missed,
  notApplicable,
  reading,
  spotted,
  stunned,
  sum,
  unusedWithoutApproach,
  whole,
  wounded,
} from "sneakbench";

const pool = (label: string) => whole(label, { min: 1, max: 6, common: true });

// The fields give the scenario its keys, its checks and its presets, and the playground its form.
const game = defineGame({
  name: "cutpurse",
  title: "Cutpurse",
  fields: {
    attacker: group(
      "Attacker",
      { prowl: pool("Prowl"), brawl: pool("Brawl") },
      { presets: { urchin: { prowl: 4, brawl: 2 }, bruiser: { prowl: 2, brawl: 5 } } },
    ),
    target: group(
      "Target",
      {
        watch: pool("Watch"),
        grit: whole("Grit", { min: 1, max: 20, common: true }),
        helmet: whole("Helmet", { min: 0, max: 3, default: 0 }),
      },
      { presets: { watchman: { watch: 2, grit: 4 } } },
    ),
    approach: approachField,
  },
  hitPoints: { label: "grit", of: ({ target }) => target.grit },
  switchedOff: ({ approach }) => unusedWithoutApproach(approach === "roll", "attacker.prowl", "target.watch"),
});

// A step is solved once: the 1,296 ways to roll four dice become five counts of hits.
const hits = defineStep(
  (dice, _name: string, size: number): number => {
    let count = 0;
    for (let die = 1; die <= size; die++) if (dice.die(6, `Die ${die}`) >= 5) count++;
    dice.tell?.(`Hits: ${count}`);
    return count;
  },
  { label: (name, size) => `${name} ${size}` },
);

export const cosh = defineRule(game, {
  name: "cosh",
  summary: "Each hit deals damage, and a blow that reaches the target's grit knocks it out.",
  options: {
    perHit: whole("Damage for each hit", { min: 1, max: 10, default: 2, common: true }),
    ties: reading("Who wins a tied approach?", ["attacker", "target"]),
  },
  prepare({ attacker, target, approach }, { perHit, ties }) {
    if (target.helmet === 3) return notApplicable("A cosh is no use against a great helm.");
    const contest = approach === "roll" && {
      prowl: hits("Prowl", attacker.prowl),
      watch: hits("Watch", target.watch),
    };
    const leadNeeded = ties === "attacker" ? 0 : 1;
    const brawl = hits("Brawl", attacker.brawl);
    const { grit, helmet } = target;

    return (dice) => {
      if (contest && dice.roll(contest.prowl) - dice.roll(contest.watch) < leadNeeded) return spotted;
      const landed = dice.roll(brawl);
      if (landed === 0) return missed;
      const damage = dice.show(
        sum("Damage", landed).times(perHit, "each hit").minus(helmet, "helmet").atLeast(0),
      );
      return damage >= grit ? stunned(damage, 10) : wounded(damage);
    };
  },
});
