/** How The Dark Eye's stat blocks print their values, in German and in English. */
import { type PrintedReader, translatedBy } from "../../schema/printed.js";

const ATTRIBUTE = /(?<!\p{L})(MU|KL|IN|CH|FF|GE|KO|KK|COU|SGC|INT|CHA|DEX|AGI|CON|STR)(?!\p{L})/giu;

/** `MU 14/IN 13/GE 12` */
export const attributes: PrintedReader = (text) => {
  const raw = text.replace(ATTRIBUTE, "");
  return raw === text ? undefined : { raw };
};

/** A skill with its attributes, `5 (12/13/12)`, or alone, as most stat blocks list it. */
export const check: PrintedReader = (text) => {
  const [, skill, attributes] = /^(\d+(?:[.,]0+)?)(?: ?\(([^()]+)\))?$/.exec(text) ?? [];
  return skill === undefined ? undefined : { raw: { skill, ...(attributes && { attributes }) } };
};

/** The figure that a pattern finds, with any remark after it, which is judged as any number's is. */
function figureIn(pattern: RegExp): PrintedReader {
  return (text) => {
    const [, figure, remark = ""] = pattern.exec(text) ?? [];
    return figure === undefined ? undefined : { raw: figure + remark };
  };
}

/** The first of a pair whose second plays no part here: `RS/BE 3/1`. */
export const protection = figureIn(/^(\d+) ?\/ ?\d( ?\(.*\))?$/);
/** `GE 14` or `GE/KK 14`. Which attributes count follows from the technique. */
export const threshold = figureIn(/^(?:GE|KK|AGI|STR)(?:\/(?:GE|KK|AGI|STR))? ?(\d+)$/i);
/** `12+1W6`. A fight rolls the die. */
export const initiative = figureIn(/^(\d+) ?\+ ?1?(?:[WD]6|W)( ?\(.*\))?$/i);

export const level = translatedBy({ I: 1, II: 2, III: 3 });

export const reach = translatedBy({ kurz: "short", mittel: "medium", lang: "long", überlang: "overlong" });

export const size = translatedBy({
  winzig: "tiny",
  klein: "small",
  mittel: "medium",
  groß: "large",
  gross: "large",
  riesig: "huge",
});

export const technique = translatedBy({
  Raufen: "brawling",
  Dolche: "daggers",
  Fechtwaffen: "fencing",
  Schwerter: "swords",
  Bögen: "bows",
  Hiebwaffen: "impact",
  Armbrüste: "crossbows",
  Wurfwaffen: "thrown",
  Kettenwaffen: "chain",
  Stangenwaffen: "polearms",
  Zweihandhiebwaffen: "two-handed-impact",
  Zweihandschwerter: "two-handed-swords",
  Lanzen: "lances",
  Schilde: "shields",
  Peitschen: "whips",
  Schleudern: "slings",
  Blasrohre: "blowguns",
  "Fencing Weapons": "fencing",
  "Impact Weapons": "impact",
  "Thrown Weapons": "thrown",
  "Chain Weapons": "chain",
  "Two-Handed Impact Weapons": "two-handed-impact",
});
