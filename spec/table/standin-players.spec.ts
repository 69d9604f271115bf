import { describe, expect, it } from "./harness";
import { scripted, type Untyped } from "./standin-scripts";

describe("the stand-in's players", () => {
  it("connect, sit, change team and leave, with the events of TTS", () => {
    const { table, g } = scripted();
    const events: string[] = [];
    g.onPlayerConnect = (player: Untyped) => events.push(`${player.steam_id} comes`);
    g.onPlayerDisconnect = (player: Untyped) => events.push(`${player.steam_name} goes`);
    g.onPlayerChangeColor = (color: string) => events.push(color);
    g.onPlayerChangeTeam = (color: string, team: string) => events.push(`${color} ${team}`);
    const leia = table.join({ name: "Leia", steamId: "77", color: "Red" });
    g.Player.Red.team = "Hearts";
    expect(g.Player.Red.changeColor("White")).toBe(false);
    expect(g.Player.Red.changeColor("Blue")).toBe(true);
    leia.leave();
    expect(events).toEqual(["77 comes", "Red", "Red Hearts", "Blue", "Leia goes", "Grey"]);
    expect(() => leia.chat("hello")).toThrow("has left");
  });

  it("cannot take a full seat, nor Black unless promoted", () => {
    const guest = scripted().table.join({ name: "Guest" });
    expect(() => guest.sit("White")).toThrow("Host sits in White");
    expect(() => guest.sit("Black")).toThrow("promoted");
  });

  it("are listed without Black and Grey among the seated", () => {
    const { table, g } = scripted();
    table.join({ name: "Master", color: "Black", promoted: true });
    table.join({ name: "Watcher" });
    expect(g.getSeatedPlayers()).toEqual(["White"]);
    expect(g.Player.getPlayers()).toHaveLength(3);
    expect([g.Player.Red.seated, g.Player.Red.steam_name ?? "nobody"]).toEqual([false, "nobody"]);
  });

  it("get their own messages, and an empty seat throws or returns false", () => {
    const { table, g } = scripted();
    const red = table.join({ name: "R", color: "Red" });
    g.broadcastToColor("[b]secret[/b]", "Red");
    g.printToAll("news");
    g.print("debug");
    expect(red.newMessages()).toEqual(["secret", "news"]);
    expect(red.newMessages()).toEqual([]);
    expect(table.host.messages()).toEqual(["news", "debug"]);
    expect(() => g.printToColor("x", "Blue")).toThrow("nobody is in that seat");
    expect(() => g.broadcastToColor("x", "Grey")).toThrow("nobody is in that seat");
    expect(g.Player.Blue.broadcast("x")).toBe(false);
  });

  it("chat, unless onChat returns false", () => {
    const { table, g } = scripted();
    g.onChat = (text: string) => (text === "!command" ? false : undefined);
    table.host.chat("!command");
    table.host.chat("hello");
    expect(table.host.messages()).toEqual(["Host: hello"]);
  });

  it("have their camera moved, and see pings", () => {
    const { table, g } = scripted();
    g.Player.White.lookAt({ position: [1, 0, 2], distance: 30 });
    g.Player.White.pingTable([3, 0, 4]);
    expect(table.host.look()).toMatchObject({ camera: { distance: 30 }, pings: [{ position: { x: 3 } }] });
  });
});

describe("the stand-in's dialogs", () => {
  it("answer with the arguments of TTS", () => {
    const { table, g } = scripted();
    const answers: unknown[] = [];
    const white = g.Player.White;
    white.showConfirmDialog("Sure?", (color: string) => answers.push(color));
    table.host.answer();
    white.showMemoDialog("Paste", "old", (text: string, color: string) => answers.push(text, color));
    expect(table.host.dialog()).toMatchObject({ kind: "memo", description: "Paste", text: "old" });
    table.host.answer("new");
    white.showInputDialog((text: string) => answers.push(text));
    table.host.answer("short");
    white.showOptionsDialog("Pick", ["a", "b", "a"], 2, (text: string, index: number) => answers.push(text, index));
    table.host.answer("a");
    expect(answers).toEqual(["White", "new", "White", "short", "a", 3]);
  });

  it("replace each other, and call nothing when cancelled", () => {
    const { table, g } = scripted();
    const answers: string[] = [];
    g.Player.White.showConfirmDialog("First", () => answers.push("first"));
    g.Player.White.showConfirmDialog("Second", () => answers.push("second"));
    table.host.answer();
    g.Player.White.showConfirmDialog("Third", () => answers.push("third"));
    table.host.cancel();
    expect(answers).toEqual(["second"]);
    expect(() => table.host.answer()).toThrow("no dialog");
  });

  it("show nothing to an empty seat, or with a default out of range", () => {
    const { table, g } = scripted();
    expect(g.Player.Red.showInfoDialog("x")).toBe(false);
    expect(g.Player.White.showOptionsDialog("x", ["a"], 2, () => undefined)).toBe(false);
    expect(table.host.dialog()).toBeUndefined();
  });
});

describe("the stand-in's notebook", () => {
  it("counts tabs from 0, and shows a coloured one to that seat and Black", () => {
    const { table, g } = scripted();
    expect(g.Notes.addNotebookTab({ title: "" })).toBe(-1);
    expect(g.Notes.addNotebookTab({ title: "Public" })).toBe(1);
    g.Notes.addNotebookTab({ title: "Private", color: "Red" });
    g.Notes.editNotebookTab({ index: 1, body: "plans" });
    expect(table.host.notebook().map((tab) => tab.title)).toEqual(["Public"]);
    table.host.sit("Black");
    expect(table.host.notebook()[1].body).toBe("plans");
    table.host.editTab("Private", "scribbled");
    g.Notes.removeNotebookTab(0);
    expect(g.Notes.getNotebookTabs()).toEqual([{ index: 0, title: "Private", body: "scribbled", color: "Red" }]);
  });
});
