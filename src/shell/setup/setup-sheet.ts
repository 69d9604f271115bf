// The host's sheet before a game. A mode gives its own pages, and the pages Rules and File come from its options.
import type { Answer } from "../../engine/prompt";
import { distinctBy } from "../../lib/collections";
import type { Action, Draft } from "../ui/action";
import type { Cell, Row, Sheet } from "../ui/sheet";
import { button, grid, line, tabs, text } from "../ui/widgets";
import type { OptionChoice, OptionRule, OptionValue } from "./option-rules";
import { valueIn, valueText } from "./option-table";
import { type NamedOptions, settingId, type Setup } from "./setup";

/** The letters that fit across the sheet. */
const LETTERS = 42;

export const PERMISSIONS =
  "To keep the secrets safe: in Options, Permissions, turn off Change Color, Change Team and Saving. Promote nobody.";

/** @noSelf */
interface SetupPage {
  readonly id: string;
  readonly label: string;
  readonly rows: () => readonly Row[];
}

/** Buttons of one width, as many to a row as leaves every label whole. */
export function fitted(cells: readonly Cell[]): Row[] {
  const longest = Math.max(0, ...cells.map((cell) => cell.text.length));
  const most = Math.max(1, Math.floor(LETTERS / (longest + 1)));
  return cells.length === 0 ? [] : grid(cells, Math.ceil(cells.length / Math.ceil(cells.length / most)));
}

function choiceButtons<V>(
  choices: readonly OptionChoice<V>[],
  chosen: V | undefined,
  pick: (value: V) => Action,
): Cell[] {
  return choices.map(({ value, label, help }) =>
    button(label, pick(value), { tone: value === chosen ? "chosen" : "plain", tip: help }),
  );
}

/** A button for each choice, and below them what the chosen one means. */
export function choiceRows<V>(
  choices: readonly OptionChoice<V>[],
  chosen: V | undefined,
  pick: (value: V) => Action,
  columns?: number,
): Row[] {
  const buttons = choiceButtons(choices, chosen, pick);
  const help = choices.find(({ value }) => value === chosen)?.help;
  return [
    ...(columns === undefined ? fitted(buttons) : grid(buttons, columns)),
    help === undefined ? [] : line(help, "dim"),
  ];
}

export class SetupSheet<S extends NamedOptions<O>, O extends object> {
  constructor(
    private readonly setup: Setup<S, O>,
    private readonly settings: S,
    private readonly draft: Draft,
  ) {}

  /** Answers the prompt that changes `what`. With `offer`, the host is asked that first. */
  set(what: string, answer: Answer, offer?: string): Action {
    return { kind: "answer", prompt: settingId(this.setup, what), answer, offer };
  }

  /** Opens a box for typing the answer to that prompt. */
  typing(what: string, box: { title?: string; initial?: string; fields?: Answer["fields"] } = {}): Action {
    return { kind: "write", prompt: settingId(this.setup, what), ...box };
  }

  presetRows(): Row[] {
    const { table } = this.setup;
    const choices = table.presets.map(({ id, label, help }) => ({ value: id, label, help }));
    return choiceRows(choices, table.presetOf(this.settings.options)?.id, (pick) => this.set("preset", { pick }));
  }

  private naming({ id }: OptionRule): Answer["fields"] {
    return { [this.setup.optionField ?? "option"]: { pick: id } };
  }

  private setting(rule: OptionRule, value: OptionValue): Action {
    return this.set("option", { fields: { ...this.naming(rule), text: { text: `${value}` } } });
  }

  /** An option's choices alone, where they speak for themselves. */
  buttonsFor(id: keyof O & string): Row[] {
    const rule = this.setup.table.rule(id);
    return fitted(
      choiceButtons(rule.choices ?? [], valueIn(this.settings.options, rule), (next) => this.setting(rule, next)),
    );
  }

  ruleRows(rule: OptionRule): Row[] {
    const { label, help, range, choices } = rule;
    const [value, fields] = [valueIn(this.settings.options, rule), this.naming(rule)];
    const to = (next: OptionValue): Action => this.setting(rule, next);
    const action = range
      ? this.typing("option", { title: `${label}, from ${range[0]} to ${range[1]}`, initial: `${value}`, fields })
      : to(value !== true);
    if (!choices) {
      const own = button(`${label}: ${valueText(rule, value)}`, action, {
        tone: value === true ? "chosen" : "plain",
        tip: help,
      });
      return help === undefined ? [[own]] : [[own], line(help, "dim")];
    }
    const hasMore = range !== undefined && choices.length <= range[1] - range[0];
    const name = hasMore
      ? [
          text(label),
          button(choices.some((own) => own.value === value) ? "Other..." : `${value}`, action, { width: 90 }),
        ]
      : line(label);
    return [name, ...choiceRows(choices, value, to)];
  }

  optionRows(...ids: (keyof O & string)[]): Row[] {
    return ids.flatMap((id) => this.ruleRows(this.setup.table.rule(id)));
  }

  /** Every option, one group at a time. */
  rulesPage(): SetupPage {
    const rows = (): Row[] => {
      const { table, rulesFor } = this.setup;
      const rules = rulesFor?.(this.settings) ?? table.rules;
      const groups = distinctBy(
        rules.map(({ group = "" }) => ({ id: group, label: group })),
        ({ id }) => id,
      );
      const shown = (groups.find(({ id }) => id === this.draft.group) ?? groups[0]).id;
      const own = rules.filter(({ group = "" }) => group === shown).flatMap((rule) => this.ruleRows(rule));
      return groups.length > 1 ? [...fitted(tabs("group", groups, shown)), ...own] : own;
    };
    return { id: "rules", label: "Rules", rows };
  }

  /** `holds` says what this mode's file is good for. `replaces` is what pasting one would overwrite. */
  filePage(holds: string, replaces?: string): SetupPage {
    const title = replaces === undefined ? undefined : `Paste a campaign file. It replaces ${replaces}.`;
    const rows = (): Row[] => [
      line(holds, "dim"),
      [button("Copy the campaign file", { kind: "document", id: "campaign" })],
      [button("Paste a campaign file", this.typing("file", { title }))],
      [
        button("Rename the game", this.typing("name", { initial: this.settings.name })),
        button("Read the rules", { kind: "document", id: "rules" }),
      ],
      line("Something does not work?", "heading"),
      line(
        "The self-check tries what the mod needs of Tabletop Simulator, and changes nothing. Typing !check in the chat runs it at any time.",
        "dim",
      ),
      [button("Run the self-check", { kind: "check" })],
    ];
    return { id: "file", label: "File", rows };
  }

  /** The page that the host has turned to. */
  pageAmong(pages: readonly SetupPage[]): SetupPage {
    return pages.find(({ id }) => id === this.draft.setup) ?? pages[0];
  }

  sheet(title: string, pages: readonly SetupPage[], foot: readonly Row[]): Sheet {
    const { id, rows } = this.pageAmong(pages);
    const key = id === "rules" ? `${id} ${this.draft.group ?? ""}` : id;
    return { key, title, icon: "gear", tabs: tabs("setup", pages, id), body: rows(), foot };
  }
}
