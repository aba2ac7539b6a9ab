/** The figure that a goal or a claim names: a rate, or a mean. */
import { hasCamp, hasParty, RAID_MEASURES } from "../../scene/camp.js";
import { FIGHT_MEANS, FIGHT_RATES, isFightRate, OPEN_FIGHT } from "../../scene/fight-tally.js";
import { type Figure, figureNamed, figuresWhere, type Terms, wordsOf } from "../../scene/figures.js";
import { RATES } from "../../scene/rates.js";
import type { Measure } from "../../scene/rule.js";
import { type Keys, readName, type Written } from "../../schema/written.js";
import { listed, plainName } from "../../words.js";
import type { Criterion, Grid, Mean } from "../types.js";

const ADD_A_FIGHT = "Add fight: true to the scenario.";
const NO_GIVEN = "Leave given out. To start from an attacker who is already close, change approach.";

export function meanOf({ name, of }: Figure, terms?: Terms): Mean {
  return { name, of: of === "fight" ? "fight" : "damage", label: wordsOf(name, terms).noun };
}

/** `rules` are the criterion's own, and what it is set against. */
export function readFigureName(keys: Keys, item: Written, rules: readonly string[], scope: Grid) {
  const [rate, mean] = [keys.get("rate"), keys.get("mean")];
  if (rate && mean) return mean.place.complain("mean cannot go with rate.", "Keep one of the two.");
  const written = rate ?? mean;
  if (!written) return item.place.complain("rate is missing.", "Add rate: takedown, say, or mean: damage.");

  const figure: Pick<Criterion, "rate" | "mean"> = rate
    ? { rate: readName(rate, [...RATES, ...FIGHT_RATES], "rate") }
    : { mean: readMean(written, rules, scope) };
  const name = figure.rate ?? figure.mean?.name;
  if (name === undefined) return undefined;

  const isOfTheFight = isFightRate(figure.rate) || figure.mean?.of === "fight";
  const peaceful = rules.filter((rule) => rule !== OPEN_FIGHT && !fights(rule, scope));
  const usable = [...FIGHT_RATES, ...FIGHT_MEANS].filter((other) => !lacksParty(other, scope));
  const useAnother = `Use one of the fight's figures: ${listed(usable, "or")}.`;
  const { place } = written;
  if (isOfTheFight && peaceful.length > 0)
    place.complain(`${name} is a figure of the fight, but none follows ${listed(peaceful)}.`, ADD_A_FIGHT);
  if (isOfTheFight && lacksParty(name, scope))
    place.complain(`${name} is a figure of a party, and here one attacker fights alone.`, useAnother);
  if (!isOfTheFight && rules.includes(OPEN_FIGHT))
    place.complain(`An open fight has no attempt, and so no figure for ${name}.`, useAnother);
  const given = isOfTheFight || figure.mean ? keys.get("given") : undefined;
  given?.place.complain(`${name} is counted over all attempts, so given cannot go with it.`, NO_GIVEN);
  return figure;
}

function fights(rule: string | undefined, { cases }: Grid): boolean {
  return cases.some((one) => one.rule === rule && one.subject.inputs.fight);
}

function lacksParty(name: string, { cases }: Grid): boolean {
  return figureNamed(name)?.needsParty === true && !cases.some(({ subject }) => hasParty(subject));
}

function readMean(written: Written, rules: readonly string[], scope: Grid): Mean | undefined {
  const [own = {}, ...others] = rules.flatMap((rule) => measuresOf(rule, scope));
  const measures = Object.entries(own)
    .filter(([name]) => others.every((other) => Object.hasOwn(other, name)))
    .map(([name, { label }]): Mean => ({ name, of: "measure", label: `of "${label}"` }));
  const meansOf = (part: Figure["of"]): Mean[] =>
    figuresWhere(part, "mean").map((figure) => meanOf(figure, { hitPoints: scope.game.hitPoints?.label }));
  const known = [...meansOf("plan"), ...measures, ...meansOf("fight")];
  const name = readName(written, [...new Set(known.map((mean) => mean.name))], "mean");
  const [meant, namesake] = known.filter((mean) => plainName(mean.name) === plainName(name ?? ""));
  // Where there is no fight, `rounds` can only be the rule's measure.
  const isAbsent = ({ of, name }: Mean): boolean =>
    of === "fight" && (!fights(rules[0], scope) || lacksParty(name, scope));
  if (!namesake || isAbsent(namesake)) return meant;
  return written.place.complain(
    `${name} could be the measure of that name in ${rules[0]}, or the ${namesake.of === "fight" ? "fight" : "attempt"}'s own figure.`,
    "Give the measure another name.",
  );
}

function measuresOf(name: string, { entries, cases }: Grid): Readonly<Record<string, Measure>>[] {
  const entry = entries.find((one) => one.name === name);
  const isRaid = cases.some(({ rule, subject }) => rule === name && hasCamp(subject));
  return entry ? [isRaid ? RAID_MEASURES : entry.rule.measures] : [];
}
