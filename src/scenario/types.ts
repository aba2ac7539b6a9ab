import type { RuleText } from "../language/read.js";
import type { Roster } from "../scene/camp.js";
import type { FightRate } from "../scene/fight-tally.js";
import type { Rate } from "../scene/rates.js";
import type { Game, Rule } from "../scene/rule.js";
import type { Value, Values } from "../schema/fields.js";
import type { Place } from "../schema/place.js";
import type { Printed } from "../schema/printed.js";
import type { Written } from "../schema/written.js";
import type { Cast } from "./cast/member.js";

/** A swept value, as results show it and as `--set` would take it. */
export type Shown = string | number | boolean;
/** One point of a grid: each swept path with its value. */
export type Point = Readonly<Record<string, Shown>>;

/** All that decides a case's figures, as plain data. It goes to the workers, and names the random stream. */
export interface Subject {
  readonly system: string;
  readonly rule: string;
  /** The attacker, the target, the approach and any party and camp, with presets and defaults filled in. */
  readonly inputs: Values;
  readonly options: Values;
  /** With a party or a camp. */
  readonly roster?: Roster;
  /** The texts that the rule is read from, if it is the scenario's own. Its cases all share one list. */
  readonly rulebook?: readonly RuleText[];
}

/** One rule of a scenario at one sweep point. */
export interface Case {
  readonly scenario: Pick<Blueprint, "title" | "file" | "mostTrials">;
  /** The entry's name. */
  readonly rule: string;
  readonly at: Point;
  readonly subject: Subject;
  /** The presets that its inputs came from, by path. */
  readonly presets: Readonly<Record<string, string>>;
  /** Its point of the sweeps, then the scenario's settings. `originOf` tells from them where a value came from. */
  readonly changes: readonly Change[];
}

export type Source = "default" | "preset" | "file" | "entry" | "sweep" | "set" | "flag" | "sentry";

/** Where a value came from. */
export interface Origin {
  readonly source: Source;
  /** The path that it was given under, which may be wider than its own, and that path's keys. */
  readonly path?: string;
  readonly keys?: readonly string[];
  /** Of a value that was given under a path. */
  readonly place?: Place;
  /** It is the `true` of `fight: true`, which keeps what is written for the part. */
  readonly onlySwitchesOn?: boolean;
}

/** A checked value for a path. A preset in it is still a name. */
export interface Change extends Origin {
  readonly path: string;
  readonly shown: Shown;
  /** Where it goes: among the inputs, or under `with`. */
  readonly keys: readonly string[];
  /** Its path starts with `party`: it goes to the attacker, and to all who are with it. */
  readonly isForParty?: boolean;
  /** The value for each entry that it touches, by name. */
  readonly values: ReadonlyMap<string, Value>;
  /** It says something of its neighbours too, as `1d8 slashing` does. */
  readonly pasted?: Printed;
  readonly place: Place;
}

export interface Sweep {
  readonly path: string;
  readonly changes: readonly Change[];
  readonly place: Place;
}

/** One item of a scenario's `rules`. */
export interface Entry {
  readonly name: string;
  readonly rule: Rule;
  /** Its own `with` and `set`. */
  readonly changes: readonly Change[];
}

/** A mean that a goal or a claim names. Its label follows the word "mean". */
export interface Mean {
  readonly name: string;
  readonly of: "damage" | "measure" | "fight";
  readonly label: string;
}

/** A figure, and the band that it should lie in. */
export interface Criterion {
  readonly says?: string;
  readonly rule: string;
  /** It has a rate or a mean, and never both. */
  readonly rate?: Rate | FightRate;
  readonly mean?: Mean;
  readonly givenUnnoticed: boolean;
  readonly at: Readonly<Record<string, readonly Shown[]>>;
  /** A listed rule, or `OPEN_FIGHT`. */
  readonly versus?: string;
  readonly across?: string;
  readonly min?: number;
  readonly max?: number;
}

export interface Claim extends Criterion {
  /** A question that the report opens with. The claim being supported says yes to it. */
  readonly answers?: string;
  /** The part of that question which it settles, to follow "Yes," or "No,": "against an ogre". */
  readonly when?: string;
  /** Other values of one path at which the claim is judged again, to find where its verdict turns. */
  readonly whatIf?: Sweep;
}

/** A claim that no rate can settle. The report gives the dice rolled for each attempt as a rough sign. */
export interface Opinion {
  readonly says: string;
  readonly answers?: string;
}

/** A scenario's own rule text. */
export interface Rulebook {
  readonly texts: readonly RuleText[];
  /** The rules that they hold. */
  readonly rules: readonly Rule[];
}

/** What cases are made from. */
export interface Blueprint {
  readonly title: string;
  /** As messages name it, and its absolute path if it is on disk. */
  readonly file: string;
  readonly path?: string;
  readonly root: Written;
  /** With the fields that its rules add, and the cast among its presets. */
  readonly game: Game;
  /** All of the game's, listed or not. */
  readonly rules: readonly Rule[];
  readonly rulebook?: Rulebook;
  readonly cast: Cast;
  /** The attacker, the target, the approach and the camp as the file writes them, with presets as names. */
  readonly inputs: Values;
  /** The top-level `with`. */
  readonly shared: readonly Change[];
  readonly entries: readonly Entry[];
  readonly sweeps: readonly Sweep[];
  /** The file's `set`, then `--set`. */
  readonly settings: readonly Change[];
  /** It makes do with samples that are smaller than usual. */
  readonly mostTrials?: number;
}

export interface Grid extends Blueprint {
  /** Point by point, and within a point in the order of `entries`. */
  readonly cases: readonly Case[];
}

/** A trait of a preset target that its figures leave out. */
export interface Unplayed {
  readonly target: string;
  readonly trait: string;
}

export interface Scenario extends Grid {
  readonly about?: string;
  /** What a report's front page opens with: what is compared, and whose words are tested. */
  readonly intro?: string;
  /** Its place in a report: lower first. */
  readonly order?: number;
  readonly goals: readonly Criterion[];
  readonly claims: readonly Claim[];
  readonly opinions: readonly Opinion[];
  /** The `--set` and `--sweep` arguments that it was read with. */
  readonly flags: readonly string[];
  /** The data that was read, with what the files beside it hold written in: it needs no file. */
  readonly data: unknown;
  /** Things that are no error, but that the user may not expect. */
  readonly notes: readonly string[];
  readonly unplayed: readonly Unplayed[];
}
