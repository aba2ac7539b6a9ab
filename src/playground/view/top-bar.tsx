/** Choosing a scenario, and taking one in or out. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { gamesIn } from "../../games/catalogue.js";
import { MOST_BYTES } from "../../scenario/text/document.js";
import { grouped, listed } from "../../words.js";
import { nextGap } from "../model/gaps.js";
import { afterReset, type MenuItem, menuOf } from "../model/menu.js";
import { stateFromFile, yamlOf } from "../model/sharing/file.js";
import { checksumsOf } from "../model/sharing/loaded-rules.js";
import { isUnfinished, withImportedRules } from "../model/writing/writing.js";
import { type Editor, useEditor } from "./editor.js";
import { chooseFile, download, textIn } from "./files.js";
import { Menu } from "./form.js";
import { Action, Button } from "./parts.js";
import { writeAddress } from "./storage.js";

type Openable = Pick<MenuItem, "state">;

const systemOf = ({ state }: Openable): string => String(state.draft.system);

export function TopBar(): ComponentChildren {
  const editor = useEditor();
  const { state, left, catalogue, menuItems } = editor;
  const { game } = editor.scene.scenario;
  const items = useMemo(() => menuOf(editor, menuItems), [state, left]);
  const open = (item?: Openable): void => item && editor.open("The scenario", () => item.state);

  // A scenario may bring a game of its own.
  const titles = new Map([...gamesIn(catalogue), game].map(({ name, title }) => [name, title]));
  const systems = new Set([...titles.keys(), ...items.map(systemOf)]);
  const scenarios = items
    .filter((item) => systemOf(item) === game.name)
    .map((item, place) => ({ ...item, value: item.slug ?? `#${place}`, label: item.title }));
  return (
    <header class="row">
      <b>sneakbench</b>
      <Menu
        label="Game"
        choices={[...systems].map((value) => ({ value, label: titles.get(value) }))}
        value={game.name}
        onChoose={(name) => open([...left, ...items].find((item) => systemOf(item) === name))}
      />
      <Menu
        label="Scenario"
        choices={scenarios}
        value={scenarios.find((item) => item.state === state)?.value ?? ""}
        onChoose={(choice) => open(scenarios.find(({ value }) => value === choice))}
      />
      <div class="row">
        <Action label="Reset" edit={afterReset} />
        <Button onClick={() => copyLink(editor)}>Copy link</Button>
        <Button onClick={() => importInto(editor)}>Import</Button>
        <Button onClick={() => exportFrom(editor)}>Export YAML</Button>
      </div>
    </header>
  );
}

/** What a message in Discord may have. */
const LONGEST_SAFE_LINK = 2000;

async function copyLink(editor: Editor): Promise<void> {
  const { state, catalogue, tell } = editor;
  if (!writeAddress(editor))
    return tell("This scenario is too large for a link. Export it, and send the file.");
  const { href, protocol } = location;
  const loaded = Object.keys(checksumsOf(state, catalogue));
  const copied = await navigator.clipboard?.writeText(href).then(
    () => "The link is copied, with every setting in it.",
    () => undefined,
  );
  const sentences = [
    copied ?? "The address bar holds the link, with every setting in it. Copy it from there.",
    loaded.length > 0 && `It works only with this page, which holds ${listed(loaded)}.`,
    href.length > LONGEST_SAFE_LINK &&
      `It is long (${grouped(href.length)} characters), and a chat program may cut it short. If so, export the scenario and send the file.`,
    protocol === "file:" &&
      "It names this file: to share it, put the page on a web host, or send the page with an exported scenario.",
  ];
  tell(sentences.filter(Boolean).join(" "));
}

function exportFrom({ state, scene, title, catalogue, tell }: Editor): void {
  download(title, ".yaml", new Blob([yamlOf(state, catalogue)], { type: "application/yaml" }));
  if (isUnfinished(state))
    tell(
      "The text in the editor has mistakes, so the file runs the last text that worked, and its title says so. Yours is in it as a comment, which “Import” opens again.",
    );
  else if (nextGap(scene))
    tell("The file lacks figures. The command line will name them, and run it once they are there.");
}

function importInto({ open, state, menuItems, catalogue }: Editor): void {
  const hosts = [state, ...menuItems.map((item) => item.state)];
  chooseFile(".yaml,.yml,.json,.rules,.txt", async (file) => {
    const text = await textIn(file, MOST_BYTES);
    if (/\.(rules|txt)$/i.test(file.name)) open(file.name, () => withImportedRules(text(), hosts, catalogue));
    else open(file.name, () => stateFromFile(text(), file.name, catalogue));
  });
}
