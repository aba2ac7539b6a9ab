/** Who is on which side of a fight, who can be reached, and which of them a foe aims at. */

import type { Combatant } from "./combatant.js";
import type { Aim } from "./fight.js";
import type { PassDice } from "./pass-tables.js";

export class Side {
  readonly members: Combatant[] = [];
  /** Those who are there and standing, in their listed order. */
  readonly inReach: Combatant[] = [];
  standing = 0;
  /** The passes that it has played, but for those in which it gave up without hurting a foe. */
  answers = 0;
  /** Once found, it stays the weakest for as long as only its foes' blows land. */
  weakest: Combatant | undefined = undefined;

  constructor(private readonly foesAim: Aim) {}

  /** Those from this number on are not there yet. */
  recount(firstAbsent: number): void {
    const { inReach } = this;
    let there = 0;
    this.standing = 0;
    this.weakest = undefined;
    for (const one of this.members) {
      one.isInReach = !one.isDown && one.number < firstAbsent;
      if (!one.isDown) this.standing++;
      if (one.isInReach) inReach[there++] = one;
    }
    while (inReach.length > there) inReach.pop();
  }

  lose(one: Combatant): void {
    const { inReach } = this;
    let place = 0;
    while (inReach[place] !== one) place++;
    while (++place < inReach.length) inReach[place - 1] = inReach[place] as Combatant;
    inReach.pop();
    one.isDown = true;
    one.isInReach = false;
    this.standing--;
    this.weakest = undefined;
  }

  /** The one that a foe attacks. Somebody must be in reach. */
  aimedAt(dice: PassDice): Combatant {
    const { inReach, foesAim } = this;
    if (foesAim === "weakest") return this.weakest ?? this.findWeakest();
    if (foesAim === "first" || inReach.length === 1) return inReach[0] as Combatant;
    return inReach[
      dice.draws?.below(inReach.length) ?? dice.die(inReach.length, "Whom it attacks") - 1
    ] as Combatant;
  }

  private findWeakest(): Combatant {
    const { inReach } = this;
    let weakest = inReach[0] as Combatant;
    for (let place = 1; place < inReach.length; place++) {
      const other = inReach[place] as Combatant;
      if (other.left < weakest.left) weakest = other;
    }
    this.weakest = weakest;
    return weakest;
  }
}
