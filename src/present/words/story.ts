/** One attempt as text, roll by roll. */

import type { Explanation } from "../../analysis/explain.js";
import type { StoryLine } from "../../dice/narrate/scripted.js";
import type { Roster } from "../../scene/camp.js";
import type { Fought, Told } from "../../scene/scene.js";
import { capitalised, counted, listed } from "../../words.js";
import { amount } from "./format.js";
import { phrases } from "./lists.js";
import { ALARM_WORDS } from "./names.js";

export function storyText(lines: readonly StoryLine[]): string {
  return lines.map(({ depth, text }) => `${"  ".repeat(depth)}${text}`).join("\n");
}

/** How it ended. The damage comes last, but for any fight. */
export function endingWords(explanation: Explanation): string {
  const { result, hitPoints = "hit points", noFight, measures: known } = explanation;
  const { roster } = explanation.case.subject;
  const { damage, measures = {}, fight } = result;
  const effects = Object.entries(measures).flatMap(([name, value]) => {
    const { label = name, yesOrNo = false } = known[name] ?? {};
    if (value === undefined) return [];
    if (yesOrNo) return `${label}: ${value ? "yes" : "no"}.`;
    return `${label}: ${Number.isFinite(value) ? amount(value) : "forever"}.`;
  });
  const ending = `Result: ${planWords(result, roster)}, with ${amount(damage)} damage.`;
  return phrases(effects, ending, fight && foughtWords(fight, hitPoints, roster), noFight).join("\n");
}

/** A camp's alarm goes by its sentries' names. */
function planWords({ ending: { outcome, alarm }, alarmsAt }: Told, roster: Roster | undefined): string {
  const cause = alarm && `(${ALARM_WORDS[alarm].toLowerCase()})`;
  if (!alarmsAt || !roster) return `${outcome}, ${cause ? `an alert ${cause}` : "a quiet takedown"}`;
  if (!cause) return `${listed(roster.party)} got through quietly`;
  const [first, ...others] = alarmsAt.map((place) => roster.sentries[place]);
  return `the alarm went up at ${listed([`${first} ${cause}`, ...others])}`;
}

function foughtWords(fight: Fought, hitPoints: string, roster: Roster | undefined): string {
  const { outcome, rounds, hitPointsLost, down } = fight;
  if (rounds === 0) return roster ? "No fight follows." : "Fight: won by the attempt, before any round.";
  const cost =
    hitPointsLost === 0
      ? "unhurt"
      : `with ${counted(hitPointsLost, hitPoints.replace(/s$/, ""), hitPoints)} lost`;
  const when = outcome === "unfinished" ? `after ${counted(rounds, "round")}` : `in round ${rounds}`;
  const fallen = roster?.party.filter((_, member) => down[member]) ?? [];
  const who = `${capitalised(listed(fallen) || "none of the party")} ${fallen.length > 1 ? "are" : "is"} down.`;
  return `Fight: ${outcome} ${when}, ${cost}.${down.length > 1 ? ` ${who}` : ""}`;
}
