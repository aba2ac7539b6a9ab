/** The page's model, driven as its rule editor drives it. */
import { plainEntry } from "../../src/playground/model/draft.js";
import { edited, type Session, settled } from "../../src/playground/model/session.js";
import { editingRule, openText, withText } from "../../src/playground/model/writing/writing.js";
import { after } from "./sessions.js";

/** "Edit this rule". */
export const editing = (session: Session, name: string): Session =>
  after(session, (state, scene) =>
    editingRule(state, scene, state.draft.rules.find((one) => one.name === name) ?? plainEntry(name)),
  );

/** What the editor holds after each keystroke. Then it is left. */
export const writing = (session: Session, ...texts: string[]): Session =>
  settled(
    texts.reduce(
      (old, text) =>
        edited(old, {
          key: "rule text",
          gradual: true,
          next: (state, scene) => withText(state, scene, text, old.state),
        }),
      session,
    ),
  );

export const replacing = (session: Session, old: string | RegExp, typed: string): Session =>
  writing(session, openText(session.state).replace(old, typed));
