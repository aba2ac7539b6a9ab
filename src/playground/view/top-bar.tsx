/** Choosing a scenario, and taking one in or out. */
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { gamesIn } from "../../games/catalogue.js";
import { MOST_BYTES, tooLarge } from "../../scenario/text/document.js";
import { grouped, listed } from "../../words.js";
import { afterReset, type Listing, listingsOf, type MenuItem, withFreeSlug } from "../model/menu.js";
import { fileNameOf, stateFromFile, yamlOf } from "../model/sharing/file.js";
import { checksumsOf } from "../model/sharing/loaded-rules.js";
import { replaceAddress } from "./address.js";
import { Menu } from "./controls/menu.js";
import { decoded } from "./decode.js";
import { downloadText } from "./download.js";
import { Button, Labelled } from "./parts.js";
import type { Editor } from "./use-editor.js";

interface Props {
  readonly editor: Editor;
  readonly menuItems: readonly MenuItem[];
}

export function TopBar({ editor, menuItems }: Props): ComponentChildren {
  const picker = useRef<HTMLInputElement>(null);
  const { state, left, caption, catalogue } = editor;
  const { game } = editor.scene.scenario;
  const listings = listingsOf(editor, menuItems);
  const open = (listing: Listing | undefined): void => listing && editor.open("The scenario", listing.open);
  const openGame = (name: string): void => {
    const slug = left.find(({ draft }) => draft.system === name)?.slug;
    open(listings.find((one) => one.system === name && one.slug === (slug ?? one.slug)));
  };

  // A scenario may bring a game of its own.
  const known = [game, ...gamesIn(catalogue), ...menuItems.map(({ scenario }) => scenario.game)];
  const systems = new Set([
    ...gamesIn(catalogue).map(({ name }) => name),
    ...listings.map(({ system }) => system),
  ]);
  const games = [...systems].map((value) => ({
    value,
    label: known.find(({ name }) => name === value)?.title,
  }));
  const scenarios = listings
    .filter(({ system }) => system === game.name)
    .map(({ slug, title, example }) => ({
      value: slug,
      label: title,
      heading: example ? "Examples" : undefined,
    }));
  const reset = (): void => editor.open("The scenario", () => afterReset(state, menuItems, catalogue));
  const exportYaml = (): void =>
    downloadText(fileNameOf(caption, ".yaml"), "application/yaml", yamlOf(state, catalogue));

  return (
    <header>
      <p class="brand">
        <b>sneakbench</b>
        <span> playground</span>
      </p>
      <Labelled title="Game">
        <Menu choices={games} value={game.name} onChoose={openGame} />
      </Labelled>
      <Labelled title="Scenario">
        <Menu
          choices={scenarios}
          value={state.slug}
          onChoose={(slug) => open(listings.find((one) => one.slug === slug))}
        />
      </Labelled>
      <div class="actions">
        <Button onClick={reset}>Reset</Button>
        <Button onClick={() => copyLink(editor)}>Copy link</Button>
        <Button onClick={() => picker.current?.click()}>Import</Button>
        <Button onClick={exportYaml}>Export YAML</Button>
        <input
          ref={picker}
          type="file"
          accept=".yaml,.yml,.json"
          hidden
          onChange={({ currentTarget }) => importFrom(currentTarget, editor)}
        />
      </div>
    </header>
  );
}

/** What a message in Discord may have. */
const LONGEST_SAFE_LINK = 2000;

async function copyLink({ state, catalogue, tell }: Editor): Promise<void> {
  if (!replaceAddress(state, catalogue))
    return tell("This scenario is too large for a link. Export it, and send the file.");
  const reach =
    location.protocol === "file:"
      ? " It names this file: to share it, put the page on a web host, or send the page with an exported scenario."
      : "";
  const loaded = [...checksumsOf(state, catalogue).keys()];
  const needs = loaded.length > 0 ? ` It works only with this page, which holds ${listed(loaded)}.` : "";
  const { length } = location.href;
  const size =
    length > LONGEST_SAFE_LINK
      ? ` It is long (${grouped(length)} characters), and a chat program may cut it short. If so, export the scenario and send the file.`
      : "";
  try {
    await navigator.clipboard.writeText(location.href);
    tell(`The link is copied, with every setting in it.${needs}${size}${reach}`);
  } catch {
    tell(
      `The address bar holds the link, with every setting in it. Copy it from there.${needs}${size}${reach}`,
    );
  }
}

async function importFrom(picker: HTMLInputElement, editor: Editor): Promise<void> {
  const [file] = picker.files ?? [];
  if (!file) return;
  const bytes = await file.slice(0, MOST_BYTES).arrayBuffer();
  // Or choosing the same file again, once it is mended, would be no change.
  picker.value = "";
  editor.open(file.name, () => {
    if (file.size > MOST_BYTES) throw tooLarge(file.name);
    return withFreeSlug(stateFromFile(decoded(bytes), file.name, editor.catalogue), editor);
  });
}
