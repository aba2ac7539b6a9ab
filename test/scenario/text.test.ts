import { describe, expect, test } from "vitest";
import { scenarioOf } from "../support.js";
import { DARK_EYE, errorsIn, subjectsOf, valuesAt } from "./reading.js";

const CLEAN = `system: dark-eye
attacker:
  preset: novice
  attack: 12
target: { preset: sentry, protection: 1 }
rules:
  - backstab
`;
const DATA = {
  system: "dark-eye",
  attacker: { preset: "novice", attack: 12 },
  target: { preset: "sentry", protection: 1 },
  rules: ["backstab"],
};

test.each(
  Object.entries({
    "as it is": CLEAN,
    "with a byte order mark": `\ufeff${CLEAN}`,
    "with CRLF": CLEAN.replaceAll("\n", "\r\n"),
    "with CR": CLEAN.replaceAll("\n", "\r"),
    "with blank lines and comments": CLEAN.replaceAll("\n", " # why\n\n# more\n"),
    "between two ---": `---\n${CLEAN}---\n`,
    "with non-breaking spaces": CLEAN.replaceAll(" ", "\u00a0"),
    "indented with ideographic spaces": CLEAN.replace(/^ +/gm, "\u3000"),
    "in a code fence": `\`\`\`yaml\n${CLEAN}\`\`\`\n`,
    "as JSON": JSON.stringify(DATA),
    "as JSON with tabs and a comment": `// why\n${JSON.stringify(DATA, null, "\t")}`,
    "with a megabyte of comments": CLEAN + `# ${"x".repeat(97)}\n`.repeat(9990),
  }),
)("a scenario reads the same %s", (_, text) => {
  expect(subjectsOf(text)).toEqual(subjectsOf(DATA));
});

test("aliases and merges are followed, and own keys come first", () => {
  const sentries = "camp: { sentries: [&a { protection: 2, moved: 1 }, *a, { protection: 5, <<: *a }] }";
  expect(valuesAt("camp.sentries", DARK_EYE + sentries)[0]).toMatchObject([
    { protection: 2, moved: 1 },
    { protection: 2, moved: 1 },
    { protection: 5, moved: 1 },
  ]);
});

test("a comment may follow a title", () => {
  expect(scenarioOf(`${DARK_EYE}title: Rogue # the second`).title).toBe("Rogue");
});

test.each([
  ["with:\n\tcriticals: no", /:6: This line is indented with a tab/],
  ["title: Rogue #2", /:5: "#2" would be dropped/],
  ["title: !x y", /:5: A word that starts with !/],
  ["title: *bold*", /:5: .* Put text that starts with \* in quotes/],
  ["title: Dagger: or club", /:5: .* put text that has a colon in quotes/],
  ['title: "C:\\games"', /:5: .* backslash/],
  ["target: sentry", /:5: The key "target" is there twice/],
  ["TARGET: sentry", /:5: The key target is there twice, once as "TARGET"/],
  ["camp: { sentries: 2, minutesEach: 0,5 }", /:5: "5" has no key .* comma in quotes/],
  ["camp: { sentries:2 }", /:5: .* Put a space after the colon/],
  ["attacker.attack: 12", /:5: .* as a whole path under set/],
  ["[a]: b", /:5: A key must be a word/],
  ["__proto__: { title: x }", /:5: A scenario has no key "__proto__"/],
  ["---\nsystem: dnd5e", /:5: A second scenario starts here/],
  ["sweep: &loop { attacker: [*loop] }", /:5: "\*loop" is an alias/],
])("%j is refused with its cause", (lines, message) => {
  expect(errorsIn(DARK_EYE + lines)).toEqual([expect.stringMatching(message)]);
});

test.each(["", "# nothing yet", "- a list", "some words"])("%j is not a scenario", (text) => {
  expect(errorsIn(text)).toEqual([expect.stringContaining("This is not a scenario")]);
});

describe("limits", () => {
  const bomb = (join) =>
    Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} ${join(Array(9).fill(`*a${at}`))}\n`).join(
      "",
    );

  test.each([
    ["a file over 1 MB", "#".repeat(1_000_000), "limit of 1 MB"],
    ["an alias bomb", `a0: &a0 x\n${bomb((aliases) => `[${aliases}]`)}`, "aliases"],
    ["a merge bomb", `a0: &a0 { x: 1 }\n${bomb((aliases) => `{ <<: [${aliases}] }`)}`, "aliases"],
    ["deep brackets", `about: ${"[".repeat(900_000)}`, "nest past the limit"],
    ["deep lists", `about:\n${"- ".repeat(400_000)}`, "nest past the limit"],
    ["a list of endless values", `goals: [${"1,".repeat(400_000)}]`, "limit of 50,000"],
    ["endless escapes", `title: "${"\\q".repeat(400_000)}"`, "limit of 50,000"],
    ["too long a range", "sweep: { target.lifePoints: 1..100001 }", "limit of 100,000 cases"],
    [
      "too large a grid",
      "sweep: { target.lifePoints: 1..1000, target.protection: 0..100 }",
      ":5: 101,000 cases",
    ],
  ])("%s is refused", (_, lines, message) => {
    expect(errorsIn(DARK_EYE + lines)).toEqual([expect.stringContaining(message)]);
  });

  test("a camp of 100 is within them", () => {
    expect(valuesAt("camp.sentries", `${DARK_EYE}camp: { sentries: 100 }`)[0]).toHaveLength(100);
  });
});
