/** Which tables a fighter's passes go through. */
import { cached } from "../collections.js";
import type { Fight, Fighter } from "./fight.js";
import { PassTables } from "./pass-tables.js";
import { type Pass, type Request, request, type Variable } from "./turn.js";

/** The tables of each pass, by the variables that are fixed in them. */
export type TablesByPass = WeakMap<Pass, Map<string, PassTables>>;

/** One fighter's tables: for each pass of its turn, those against each foe, by that one's number. */
export function tablesFor(fight: Fight, attacker: number, known: TablesByPass): (PassTables | undefined)[][] {
  const { against, passes } = fight.fighters[attacker] as Fighter;
  return Array.from({ length: passes }, (_, earlier) =>
    Array.from(against, (pass, target) => {
      if (!pass) return undefined;
      const fixed = fixedIn(fight, attacker, target, earlier + 1);
      return cached(
        cached(known, pass, () => new Map()),
        JSON.stringify(fixed),
        () => new PassTables(pass, fixed),
      );
    }),
  );
}

/** The variables that are the same in every pass by one fighter against another, each with its value as `amount`. */
function fixedIn(fight: Fight, attacker: number, target: number, pass: number): Request<Variable>[] {
  const { fighters, partySize, firstOfTheOthers, reads } = fight;
  const isSentry = target >= partySize && target < firstOfTheOthers;
  const ownSide = attacker < partySize ? partySize : fighters.length - partySize;
  return [
    ...(isSentry ? [] : [request("helpless" as const, "target", 0, 0)]),
    ...(ownSide > 1 ? [] : [request("allies" as const, "attacker", 0, 0)]),
    request("pass" as const, "attacker", 0, pass),
  ].filter(({ kind }) => reads.has(kind));
}
