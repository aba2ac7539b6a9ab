/** Where a release changed figures, so that `check` can say why those of an older baseline moved. */

type Settings = Readonly<Record<string, string | number | boolean>>;

/** The plan, the fight after it, or the open fight. */
export type Part = "plan" | "fight" | "open";

/** Paths are those of a baseline. A limit that is left out holds for every case. */
export interface Correction {
  readonly release: string;
  readonly title: string;
  /** What is different now. */
  readonly says: string;
  /** How a user gets the old figures, or makes up for it. */
  readonly wayBack?: string;

  readonly game?: string;
  /** Bundled rules by name, or any that a user wrote. */
  readonly rules?: readonly string[] | "own";
  readonly figures?: readonly Part[];
  /** Only cases with these settings. */
  readonly where?: Settings;
  /** Only cases that have these settings or figures, other than as 0 or false. */
  readonly has?: readonly string[];
  /** Only cases with a setting for which this holds. */
  readonly anySetting?: (path: string, value: unknown) => boolean;

  /**
   * With either of the next two, `check` solves a case with the old settings and the new, and so knows whether the
   * correction moved it. With neither, it says "may" wherever nothing else explains a figure.
   */
  /** Settings, with the values that give what earlier releases did. */
  readonly formerly?: Settings;
  /** Settings to which a preset or a default now gives another value. */
  readonly fills?: readonly string[];
  /** Only where those have risen by this much, since a cast's edits look like a preset's. */
  readonly by?: number;
  /** Or only where they now look like this. */
  readonly to?: RegExp;
  /** It changes which of the user's values wins, so it cannot be told from an edit. */
  readonly looksLikeAnEdit?: true;
}

/** With no game, they are to all. */
function correctionsTo(game: string | undefined, release: string, all: Omit<Correction, "release">[]) {
  return all.map((one): Correction => ({ ...one, game, release }));
}

export const CORRECTIONS: readonly Correction[] = [
  ...correctionsTo("savage-worlds", "0.3.0", [
    {
      title: "an Incapacitated Extra may live",
      says: "It now dies only if it fails a Vigor roll, and otherwise counts as stunned for good. That is a takedown either way.",
      wayBack: "To count every one as killed, set with.aftermath to false.",
      rules: ["the-drop"],
      formerly: { "with.aftermath": false },
    },
  ]),
  ...correctionsTo(undefined, "0.3.0", [
    {
      title: "a stun of under a minute wins no fight",
      says: "The target is now helpless for as many rounds as the stun lasts, and then fights on.",
      wayBack: "To have your rule end the fight, let it stun for a minute or more.",
      figures: ["fight"],
      has: ["stunned"],
    },
    {
      title: "a fight leaves the attempt's figures alone",
      says: "A rule that read or rolled the target's hit dice could get other figures with a fight than without. It now gets those without.",
      rules: "own",
      figures: ["plan"],
      has: ["fight.won"],
    },
    {
      title: "a rule's own tweaks stay out of the fight",
      says: "A tweak that had the name of one of the game's options used to change that option in the fight too.",
      rules: "own",
      figures: ["open"],
    },
    {
      title: "a monster that attacks rolls its hit dice",
      says: "It used to have their average, rounded down.",
      wayBack: "To keep that, give attacker.hitPoints as a number.",
      figures: ["fight", "open"],
      fills: ["attacker.hitPoints"],
    },
  ]),
  ...correctionsTo("dnd5e", "0.3.0", [
    {
      title: "an assassin must win initiative",
      says: "A target is now surprised only until its first turn, so Assassinate's critical needs the assassin to go first.",
      wayBack: "To have surprise last the round, set with.surpriseEnds to round.",
      formerly: { "with.surpriseEnds": "round" },
    },
    {
      title: "an assassin's advantage",
      says: "In a fight, an assassin now has advantage, and so Sneak Attack, against a foe that has not yet taken a turn.",
      wayBack: "The open fight of sneak-attack, whose attacker is a rogue, is without it.",
      rules: ["assassinate"],
      figures: ["fight", "open"],
    },
    {
      title: "Uncanny Dodge",
      says: "From level 5, a rogue or an assassin now halves the damage of one hit a round.",
      wayBack: "To play without that, set uncannyDodge to false for that character.",
      formerly: { "attacker.uncannyDodge": false, "target.uncannyDodge": false },
    },
    {
      title: "a bestiary's monsters keep their shields",
      says: "Where a list gives an armour class with a shield and one without, the higher is now taken.",
      wayBack: "To have the other, set target.armourClass.",
      fills: ["target.armourClass"],
      by: 2,
    },
    {
      title: "a bestiary's monsters have their traits",
      says: "Keen senses, Undead Fortitude, Relentless, Pack Tactics, Legendary Resistance and immunity to being unconscious are now played.",
      wayBack:
        "To play without one, set the target's keenSenses, undeadFortitude, packTactics, legendaryResistance or immuneToUnconscious to false, or its relentless to 0.",
      formerly: {
        "target.keenSenses": false,
        "target.undeadFortitude": false,
        "target.relentless": 0,
        "target.packTactics": false,
        "target.legendaryResistance": false,
        "target.immuneToUnconscious": false,
      },
    },
  ]),
  ...correctionsTo("old-school", "0.3.0", [
    {
      title: "decimal hit dice in a table",
      says: "A row whose hit dice are 3.0 or 0.5 now has the hit points of 3 or 1/2, where it kept its preset's.",
      wayBack: "To keep those, give the row its HP.",
      fills: ["target.hitPoints"],
      to: /^(\d+d8|1d4)$/,
    },
    {
      title: "the modifier for range",
      says: "A ranged attempt is now at +1 at short range, and −1 at long.",
      wayBack: "If your attacker.attackBonus has that in it already, take it out.",
      has: ["attacker.weapon.ranged"],
      anySetting: (path, value) => path === "attacker.range" && value !== "medium",
    },
    {
      title: "slow weapons and zombies",
      says: "A zombie, and one who fights alone with a battle axe or a two-handed sword, now strikes last in each round.",
      wayBack: "To play without that, give the zombie or the weapon slow: false.",
      formerly: {
        "attacker.slow": false,
        "attacker.weapon.slow": false,
        "target.slow": false,
        "target.weapon.slow": false,
      },
    },
  ]),
  ...correctionsTo("dark-eye", "0.3.0", [
    {
      title: "reach",
      says: "The shorter weapon now attacks at −2 a step in a fight, and the victim's reach lowers the official rules' attack. The sentries' reach is medium.",
      wayBack:
        "To play without that, set target.reach to none. If your attack has the penalty in it already, take it out.",
      formerly: { "target.reach": "none" },
    },
    {
      title: "botches",
      says: "A confirmed botch in a fight now costs the fighter 1d6+2 life points.",
      wayBack: "To play without that, set with.botches to false.",
      formerly: { "with.botches": false },
    },
    {
      title: "the free blow",
      says: "A confirmed critical defence now gives a free blow.",
      wayBack: "To play without that, set with.freeBlows to false.",
      formerly: { "with.freeBlows": false },
    },
    {
      title: "Pain below 20 life points",
      says: "Having 5 life points or fewer now adds one level of Pain. So Pain IV also needs three quarters of them to be lost.",
      anySetting: (path, value) => path.endsWith(".lifePoints") && Number(value) < 20,
    },
  ]),
  ...correctionsTo(undefined, "0.2.0", [
    {
      title: "what is written is kept",
      says: "A sweep, a set or a preset no longer replaces a value that is written for a field or for one rule, and what is written for the target reaches every sentry.",
      wayBack: "If a setting changed that you did not edit, remove the value that you do not want.",
      looksLikeAnEdit: true,
    },
  ]),
  ...correctionsTo("dark-eye", "0.2.0", [
    {
      title: "Pain IV",
      says: "A target left with 5 life points or fewer now drops if it fails Self-Control.",
      wayBack: "To play without that, set with.painCheck to false.",
      formerly: { "with.painCheck": false },
    },
    {
      title: "the damage bonus",
      says: "Each point of Agility or Strength above a melee weapon's threshold now adds 1 damage, and the presets have those values.",
      wayBack: "If your damage includes the bonus already, take it out.",
      fills: ["attacker.agility", "attacker.strength", "attacker.weapon.threshold"],
    },
  ]),
  ...correctionsTo("old-school", "0.2.0", [
    {
      title: "assassination needs surprise",
      says: "Move Silently alone no longer gets an assassin close enough.",
      wayBack: "To allow it, set with.sneak to either.",
      rules: ["assassination"],
      formerly: { "with.sneak": "either" },
    },
    {
      title: "hit dice follow the hit points",
      says: "A target whose hitDice are not given now has as many as its hit points roll, where it had 1, or its preset's.",
      wayBack: "To hold them still, give target.hitDice.",
      fills: ["target.hitDice"],
    },
    {
      title: "no OSRIC backstab with a large weapon",
      says: "The book allows none, so the rule no longer applies there.",
      rules: ["backstab"],
      where: { "with.edition": "osric", "attacker.weapon.size": "large" },
    },
    {
      title: "monsters that only magic or fire can harm",
      says: "No rule applies to the vampire without a magical weapon or a stake, or to the black pudding without a flaming one.",
      wayBack: "To let any weapon harm them, set target.harmedBy to anything.",
      formerly: { "target.harmedBy": "anything" },
    },
  ]),
  ...correctionsTo("dnd5e", "0.2.0", [
    {
      title: "a preset's bonuses follow its level",
      says: "A preset rogue at another level now has that level's proficiency bonus.",
      wayBack: "To hold its bonuses still, give attacker.stealthBonus and attacker.attackBonus.",
      fills: ["attacker.stealthBonus", "attacker.attackBonus"],
    },
    {
      title: "Death Strike",
      says: "From level 17, an assassin doubles the damage unless the target makes a Constitution save.",
      wayBack: "To play without that, set with.deathStrike to false.",
      formerly: { "with.deathStrike": false },
    },
    {
      title: "Reliable Talent",
      says: "From level 11, a Stealth die under 10 now counts as 10.",
      wayBack: "To play without that, set attacker.reliableTalent to false.",
      formerly: { "attacker.reliableTalent": false },
    },
  ]),
];
