import { matchName } from "../../names.js";
import type { AttacksField } from "../fields.js";
import { isEmpty, readItems } from "../written.js";
import { diceNear } from "./dice.js";
import type { Kind } from "./kind.js";

/** It may stand for a target's attacks. The attempt is then played, and the fight is not. */
export const UNKNOWN_ATTACKS = "unknown";

const MOST_ATTACKS = 20;
const ONE_ROLL = { type: ["string", "integer"] };

/** One attack is kept as its dice alone, however it was written. */
export const attacksKind: Kind<AttacksField> = {
  read(field, { raw, place, path, refuse }, { readOrComplain }) {
    const text = typeof raw === "string" ? raw : "";
    if (matchName(text, [UNKNOWN_ATTACKS])) return UNKNOWN_ATTACKS;
    const items = readItems({ raw: text ? text.split("/") : raw, place });
    if (items.length > MOST_ATTACKS) return refuse(`Give at most ${MOST_ATTACKS} attacks.`);
    // "1d6/2" is half a d6, and not two attacks.
    if (items.length === 2 && /d.*\/\s*\d+\s*$/i.test(text))
      return refuse("Dice cannot be divided. For several attacks, write a list, as in [1d6, 2].");
    if (items.length === 0 || items.some((item) => isEmpty(item.raw))) return refuse();
    const rolls = items.map((item) => readOrComplain({ ...field, kind: "dice" }, item, path));
    if (rolls.includes(undefined)) return undefined;
    return rolls.length === 1 ? rolls[0] : rolls;
  },
  allowed: () => "dice such as 1d6+2, or one roll for each attack, as in 1d6/1d6/1d10",
  allowedInBrief: () => "dice, or a list of them",
  example: () => "1d6",
  jsonSchema: () => ({ anyOf: [ONE_ROLL, { type: "array", items: ONE_ROLL, maxItems: MOST_ATTACKS }] }),
  phrase: ({ label }, value) => `${label} ${[value].flat().join("/")}`,
  valuesAlong: (_, value) => (Array.isArray(value) || value === UNKNOWN_ATTACKS ? [] : diceNear(value)),
};
