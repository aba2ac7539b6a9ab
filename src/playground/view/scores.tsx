/** Each rule's chosen figure, large, and how it has moved since the pin. */
import type { ComponentChildren } from "preact";
import { difference } from "../../analysis/difference.js";
import { asOpenFight, hasFights, whyNoFight } from "../../analysis/fights.js";
import { type Estimate, isSampled } from "../../analysis/interval.js";
import { type FigureName, figureIn, isOfTheFight, TAKEDOWN, WON } from "../../analysis/named-figure.js";
import { splitsIn } from "../../analysis/raids.js";
import type { Result } from "../../analysis/results.js";
import * as format from "../../present/words/format.js";
import { ruleLabel } from "../../present/words/names.js";
import { faultWords } from "../fault-words.js";
import { leadOf } from "../model/state.js";
import { isLacking } from "../work/messages.js";
import { RuleDot } from "./parts.js";
import type { Answers, Figures } from "./use-figures.js";

interface Props extends Pick<Answers, "fights"> {
  readonly figures: Figures;
  readonly figure: FigureName;
}

/** The rule of the scenario's first claim comes first. */
export function Scores(props: Props): ComponentChildren {
  const { scenario } = props.figures.scene;
  const isLead = ({ rule }: Result): number => Number(rule === leadOf(scenario)?.rule);
  const results = props.figures.results.toSorted((a, b) => isLead(b) - isLead(a));
  if (results.length === 0) return <p>Tick a rule to see what it does.</p>;
  return (
    <ol class="cards" aria-live="polite" aria-atomic="true">
      {results.map((result) => (
        <li key={result.rule} data-rule={result.rule}>
          <RuleDot scenario={scenario} name={result.rule} /> <b>{ruleLabel(scenario, result.rule)}</b>
          <Score {...props} result={result} />
        </li>
      ))}
    </ol>
  );
}

function Score({ result, figures, fights, figure }: Props & { readonly result: Result }): ComponentChildren {
  if (!result.applicable)
    return (
      <p>
        <b class="score absent">{isLacking(result) ? "No figure yet" : "Does not apply"}</b>. {result.reason}
      </p>
    );
  const ofFight = isOfTheFight(figure) ? fights : undefined;
  const shown = ofFight ? ofFight.value : figures;
  const [now, before] = nowAndPinned(shown, result).map((one) => one && figureIn(one, figure));
  const text = (one: Estimate): string =>
    figure.mean ? format.meanWithMargin(one) : format.rateText(one, 2);
  const isSame = before?.p === now?.p && before?.low === now?.low;
  return (
    <>
      <p class="chosen" aria-busy={ofFight?.stale}>
        <b class="score">
          {now ? text(now) : "–"}
          {now && figure.rate && isSampled(now) && <small> {format.marginText(now, 2)}</small>}
        </b>{" "}
        {now && before && (
          <span class="change">
            {!isSame && figure.rate && <b>{format.changeWithMargin(difference(now, before), 2)} </b>}
            {isSame ? "as pinned" : <span class={figure.rate && "roomy"}>from {text(before)}</span>}
          </span>
        )}
      </p>
      <p class="details">
        <span>{detailWords(result, figure)}</span>{" "}
        {fights && (
          <span class="fought" aria-busy={fights.stale} data-rough={fights.isRough}>
            {fightLines(fights, result, figure).map((line) => line && <span>{`${line} `}</span>)}
          </span>
        )}
      </p>
    </>
  );
}

function nowAndPinned(figures: Figures | undefined, { rule }: Result): (Result | undefined)[] {
  return [figures, figures?.pinned].map((some) => some?.results.find((one) => one.rule === rule));
}

/** The same rate under its other condition or, beside a fight's, the plan's own. */
function detailWords(result: Result, figure: FigureName): string {
  const isFought = isOfTheFight(figure);
  const other = figureIn(result, isFought ? TAKEDOWN : { ...figure, givenUnnoticed: !figure.givenUnnoticed });
  if (other && isFought) return `Quiet takedown: ${format.rateWithMargin(other)}`;
  if (!other || other.p === figureIn(result, figure)?.p) return "";
  return `${format.rateText(other, 2)} ${figure.givenUnnoticed ? "of all attempts" : "once unnoticed"}`;
}

/** The old lines stay while new ones are worked out, so that the scores do not jump under a slider. */
function fightLines(fights: Required<Answers>["fights"], attempt: Result, figure: FigureName): unknown[] {
  const [result, pinned] = nowAndPinned(fights.value, attempt);
  if (!result) return [fights.thrown ? faultWords(fights.thrown) : "Fighting it out…"];
  if (!hasFights(result)) return ["No fight.", result.applicable ? whyNoFight(result) : result.reason];
  const name = isOfTheFight(figure) ? figure : WON;
  const [own, before, open] = [result, pinned, asOpenFight(result)].map((one) => one && figureIn(one, name));
  const text = name.mean ? format.meanWithMargin : format.rateWithMargin;
  const [split] = splitsIn(own ? [own] : []);
  // A win without a fight is most often just the quiet takedown, which needs no second line.
  const [unfought, quiet] = [split?.withoutAFight, figureIn(result, TAKEDOWN)].map((one) => one && text(one));
  return [
    name !== figure && own && `Won: ${text(own)}`,
    unfought && unfought !== quiet && `Without a fight: ${unfought}`,
    name !== figure && before && before.p !== own?.p && `Pinned: ${text(before)}`,
    open && `Just attacking: ${text(open)}`,
  ];
}
