import type { ComponentChildren } from "preact";
import type { Catalogue } from "../../games/catalogue.js";
import type { MenuItem } from "../model/menu.js";
import type { Calculator } from "../work/calculator.js";
import { Button } from "./parts.js";
import { ScenarioView } from "./scenario-view.js";
import { TopBar } from "./top-bar.js";
import { useEditor } from "./use-editor.js";

interface Props {
  readonly catalogue: Catalogue;
  readonly menuItems: readonly MenuItem[];
  readonly calculator: Calculator;
}

export function App({ catalogue, menuItems, calculator }: Props): ComponentChildren {
  const editor = useEditor(menuItems, catalogue);
  const { notice, offered, opened } = editor;
  return (
    <>
      <TopBar editor={editor} menuItems={menuItems} />
      <div role="status">
        {notice && (
          <div class="notice">
            <p>{notice}</p>
            {offered && (
              <Button onClick={() => editor.open("The link", () => offered)}>Use this page's rules</Button>
            )}
            <Button onClick={() => editor.tell(undefined)}>Dismiss</Button>
          </div>
        )}
      </div>
      <ScenarioView key={opened} editor={editor} calculator={calculator} />
    </>
  );
}
