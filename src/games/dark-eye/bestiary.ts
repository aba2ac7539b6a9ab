/** What a table of The Dark Eye's characters leaves to be worked out. */
import type { Bestiary, Derived } from "../../scene/bestiary.js";
import { isValues, type Values } from "../../schema/fields.js";
import { parseNumber } from "../../schema/numbers.js";

const ATTRIBUTES_OF = {
  stealth: ["Courage", "Intuition", "agility"],
  perception: ["Sagacity", "Intuition", "Intuition"],
  selfControl: ["Courage", "Courage", "constitution"],
};

export const bestiary: Bestiary = {
  columns: [
    ["Courage", "COU", "MU", "Mut"],
    ["Sagacity", "SGC", "KL", "Klugheit"],
    ["Intuition", "INT", "IN"],
    ["Dodge", "DO", "AW", "Ausweichen"],
  ],
  readerFor: () => (row) => [...checksOf(row), ...defenceOf(row)],
};

function checksOf(row: Values): Derived[] {
  return Object.entries(ATTRIBUTES_OF).flatMap(([check, from]) => {
    const path = `${check}.attributes`;
    const isGiven = row[path] !== undefined || isValues(row[check]) || /\(/.test(String(row[check]));
    if (isGiven || from.some((key) => row[key] === undefined)) return [];
    return [{ path, value: from.map((key) => parseNumber(row[key]) ?? row[key]).join("/"), from }];
  });
}

/** The better of Parry and Dodge. A Dodge that is no number is left to the field to judge. */
function defenceOf({ Dodge, defence }: Values): Derived[] {
  const [dodge, parry] = [parseNumber(Dodge), parseNumber(defence ?? 0)];
  if (Dodge === undefined || parry === undefined) return [];
  const value = dodge === undefined ? Dodge : Math.max(dodge, parry);
  return [{ path: "defence", value, from: ["Dodge", "defence"] }];
}
