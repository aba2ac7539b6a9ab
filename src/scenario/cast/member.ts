import type { Field, Value } from "../../schema/fields.js";
import type { Written } from "../../schema/written.js";

/** Cells under their headings, from whatever kind of file. */
export interface Table {
  readonly headings: readonly string[];
  /** As a spreadsheet numbers it. A JSON list has none. */
  readonly headingRow?: number;
  /** The empty ones too, so that they count as a spreadsheet's do. */
  readonly rows: readonly (readonly Value[])[];
}

/** A cell that its field cannot take. It is left out of its row, and is an error once a rule reads that field. */
export interface BadCell extends Written {
  /** Within the member, as in `weapon.damage`. */
  readonly path: string;
  readonly field: Field;
}

/** One of a scenario's own attackers, targets or weapons, with its fields as they are written. */
export interface Member extends Written {
  readonly name: string;
  /** A figure to sort or plot by, which no rule reads. */
  readonly rating?: { readonly label: string; readonly value: number };
  /** In a table, the paths that have a column or are worked out from one. */
  readonly columns?: ReadonlySet<string>;
  readonly badCells?: readonly BadCell[];
  /** Its traits that the figures leave out, with those of whatever it starts from. */
  readonly notPlayed?: readonly string[];
}

/** A trait that ends so bears on no attempt. */
export const IN_THE_FIGHT = " in the fight";

/** The members in their order, by the path that they stand at: `attacker`, `target` or `attacker.weapon`. */
export type Cast = Readonly<Partial<Record<string, readonly Member[]>>>;

/** What one or more files or mappings hold, and what a user should know of how they were read. */
export interface Found {
  readonly members: readonly Member[];
  readonly notes: readonly string[];
}
