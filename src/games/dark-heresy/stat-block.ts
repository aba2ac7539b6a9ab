/** How Dark Heresy's profiles print their values. */
import type { Value } from "../../schema/fields.js";
import { numberWithRemark, type PrintedReader, splitOutsideBrackets } from "../../schema/printed.js";
import { bonusOf } from "./test.js";

const RAISES_THE_BONUS = /unnatural|daemon/i;

/** `45 (8)`, or `(8) 45`, since the books set the bonus above the figure. */
function withBonus(read: (raw: number, bonus: number) => ReturnType<PrintedReader>): PrintedReader {
  return (text) => {
    const bonusLast = /^(?<raw>\d+)%? ?\((?:[A-Z]g?B ?)?(?<bonus>\d+)\)$/i.exec(text);
    const { raw, bonus } = (bonusLast ?? /^\((?<bonus>\d+)\) ?(?<raw>\d+)%?$/.exec(text))?.groups ?? {};
    return raw === undefined ? numberWithRemark(text, RAISES_THE_BONUS) : read(Number(raw), Number(bonus));
  };
}

export const readToughness = withBonus((raw, toughnessBonus) => ({ raw, beside: { toughnessBonus } }));

/** Only Toughness has a field for a bonus of its own. */
export const readCharacteristic = withBonus((raw, bonus) =>
  bonus === bonusOf(raw)
    ? { raw }
    : { remedy: "Its bonus is always the tens digit here: give the number alone." },
);

const WITH_TYPE = /^(.*\d) ?(?:[REIX]|Rending|Energy|Impact|Explosive|\([REIX]\)|\[[REIX]\])$/i;
/** It bears on jamming. */
const UNUSED_QUALITY = /^reliable$/i;

/** `1d10+3 R`, or with qualities, `1d5+3 R; Pen 2; Primitive`. No rule here asks for the type. */
export const readDamage: PrintedReader = (text) => {
  if (text.includes("†"))
    return {
      remedy:
        "The † marks damage that includes the Strength bonus, which is added here: take it off, and the † too.",
    };
  const [dice = "", ...qualities] = splitOutsideBrackets(text);
  const beside: Record<string, Value> = {};
  for (const quality of qualities) {
    const [, penetration] = /^Pen(?:etration)?:? ?(\d+)$/i.exec(quality) ?? [];
    if (penetration !== undefined && beside.penetration === undefined)
      beside.penetration = Number(penetration);
    else if (/^(primitive|tearing)$/i.test(quality)) beside[quality.toLowerCase()] = true;
    else if (/^(balanced|unbalanced|unwieldy)$/i.test(quality)) beside.balance = quality.toLowerCase();
    else if (!UNUSED_QUALITY.test(quality)) return undefined;
  }
  return { raw: WITH_TYPE.exec(dice)?.[1] ?? dice, beside };
};

export const readArmourPoints: PrintedReader = (text) =>
  numberWithRemark(text, /primitive|head|body|arms|legs/i);

const NO_ARMOUR = { head: 0, body: 0, arms: 0, legs: 0 };

/** `Flak vest (Body 3)`, `Arms 2, Body 3, Legs 2`, `All 4` or `None`. A location that is not named has none. */
export const readArmour: PrintedReader = (text) => {
  if (/^none\.?$/i.test(text)) return { raw: 0 };
  const [, name = "", list = text] = /^([\p{L} '’-]+)\(([^()]+)\)\.?$/u.exec(text) ?? [];
  if (/primitive/i.test(name)) return { remedy: "Give the points alone, and primitiveArmour: true." };
  const [, all] = /^(?:all:? )?(\d+)(?: all)?$/i.exec(list) ?? [];
  if (all !== undefined) return { raw: all };
  const pairs = list.split(/[,;] ?/).map((part) => /^(head|body|arms|legs):? ?(\d+)$/i.exec(part));
  const points = new Map(pairs.flatMap((pair) => (pair ? [[pair[1]?.toLowerCase(), pair[2]]] : [])));
  return points.size === pairs.length ? { raw: { ...NO_ARMOUR, ...Object.fromEntries(points) } } : undefined;
};
