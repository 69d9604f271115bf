// The preview's own controls: whose screen is shown, and what the game's menus do.
import type { Option } from "../../../src/engine/prompt";
import { INDEX } from "../../../src/testing/standin/api-index";
import { button, html } from "./dom";
import { drawNotebook } from "./draw-windows";
import type { Game } from "./game";

type Act = (action: () => unknown) => void;
type Choice = [value: string, text: string];

const TABLES: Choice[] = [
  ["campaign", "The campaign"],
  ["second", "A second table"],
];

export interface Toolbar {
  root: HTMLElement;
  refresh(): void;
  notify(text: string): void;
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(html("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function fill(select: HTMLSelectElement, choices: Choice[], chosen: string): void {
  const key = JSON.stringify(choices);
  if (select.dataset.choices !== key)
    select.replaceChildren(...choices.map(([value, text]) => new Option(text, value)));
  select.dataset.choices = key;
  if (select.value !== chosen) select.value = chosen;
}

/** A campaign knows its players by Steam id, so a real save needs a way to be one of them. */
function joinWindow(game: Game, act: Act): HTMLElement {
  const [name, steamId] = [html("input"), html("input")];
  const join = (): void => {
    if (name.value.trim() === "") throw "A person needs a name.";
    game.join({ name: name.value.trim(), steamId: steamId.value.trim() || undefined });
    box.remove();
  };
  const buttons = html(
    "div",
    "buttons",
    button("Join", () => act(join)),
    button("Cancel", () => box.remove()),
  );
  const box = html(
    "div",
    "window",
    html("label", "", "Name", name),
    html("label", "", "Steam id (optional)", steamId),
    buttons,
  );
  return box;
}

export function toolbar(game: Game, act: Act): Toolbar {
  const windows = html("div", "dialog");
  const notice = html("div", "notice");
  notice.role = "status";

  function chooser(label: string, choose: (value: string) => void): HTMLSelectElement {
    const select = html("select");
    select.ariaLabel = select.title = label;
    select.onchange = () => act(() => choose(select.value));
    return select;
  }
  const viewer = chooser("View as", (value) => {
    windows.replaceChildren();
    const person = game.table.people().find(({ steamId }) => `id ${steamId}` === value);
    if (person) game.person = person;
    else game.switchTo(value);
  });
  const place = chooser("Table", (value) => game.visit(value === "second"));
  const seat = chooser("Seat", (color) => game.person.sit(color));
  const team = chooser("Team", (name) => game.person.changeTeam(name));

  const file = Object.assign(html("input"), { type: "file", accept: ".json", hidden: true });
  file.onchange = () =>
    act(async () => {
      const text = await file.files?.[0]?.text();
      file.value = "";
      if (text !== undefined) await game.load(text);
    });
  const chat = Object.assign(html("input"), { placeholder: "Chat" });
  chat.onkeydown = ({ key }) => {
    if (key !== "Enter" || chat.value === "") return;
    act(() => game.person.chat(chat.value));
    chat.value = "";
  };

  const command = (label: string, action: () => unknown): HTMLElement => button(label, () => act(action));
  // The first save may have to compile the Lua scripts, which takes a while.
  const save: HTMLElement = command("Save", async () => {
    Object.assign(save, { disabled: true, textContent: "Saving..." });
    try {
      download("Galactic Conquest preview.json", await game.saveText());
    } finally {
      Object.assign(save, { disabled: false, textContent: "Save" });
    }
  });
  const root = html(
    "header",
    "",
    html("strong", "", "Preview"),
    html("label", "", "Table", place),
    html("label", "", "View as", viewer),
    html("label", "", "Seat", seat),
    html("label", "", "Team", team),
    command("Add a person", () => windows.replaceChildren(joinWindow(game, act))),
    command("Leave", () => game.leave()),
    chat,
    command("Notebook", () =>
      windows.replaceChildren(drawNotebook(game.person.notebook(), () => windows.replaceChildren())),
    ),
    save,
    command("Load", () => file.click()),
    command("Reload", () => game.table.reload()),
    command("Rewind", () => game.table.rewind()),
    command("New game", async () => {
      if (!confirm("Start again? The game in this browser is lost unless you have saved it.")) return;
      await game.forget();
      location.reload();
    }),
    file,
    notice,
    windows,
  );

  function refresh(): void {
    const people = game.table.people();
    const free = [...game.table.seats(), "Black"].filter((color) => !people.some((person) => person.color === color));
    const present = people.map(({ steamId, name, color }): Choice => [`id ${steamId}`, `${name} (${color})`]);
    const { steamId, color } = game.person;
    fill(place, TABLES, game.table === game.campaign ? "campaign" : "second");
    fill(viewer, [...present, ...free.map((each): Choice => [each, `New player in ${each}`])], `id ${steamId}`);
    fill(
      seat,
      [...new Set([color, ...free, "Grey"])].map((each) => [each, each]),
      color,
    );
    fill(
      team,
      INDEX.enums.Team.map((each) => [each, each]),
      game.person.team,
    );
  }
  return { root, refresh, notify: (text) => (notice.textContent = text) };
}
