import { describe, expect, it, type Table } from "./harness";
import { block, scripted, tableOf, type Script, type Untyped } from "./standin-scripts";

/** A table whose callback `heard` notes each call. */
function listening(XmlUI: string): { table: Table; g: Untyped; heard: string[] } {
  const { table, g } = scripted({ XmlUI });
  const heard: string[] = [];
  g.heard = (player: Untyped, value: string, id: string) => heard.push(`${player.color} ${value} ${id}`);
  return { table, g, heard };
}

describe("the stand-in's XML", () => {
  const faults: [xml: string, fault: string][] = [
    ["<Include/>", "not a documented element"],
    ['<Text font="x"/>', "no documented attribute font"],
    ['<Panel fontSize="3"/>', "no documented attribute fontSize"],
    ['<Text alignment="Left"/>', 'alignment="Left"'],
    ['<Panel color="rgb(255,0,0)"/>', "is no color"],
    ['<Panel offsetXY="3"/>', "is no float2"],
    ["<Row/>", "belongs inside <TableLayout>"],
    ['<Text id="a"/><Text id="a"/>', "used twice"],
    ['<?xml version="1.0"?><Text/>', "no <?xml?> line"],
    ['<Text text="R & D"/>', "starts no entity"],
    ['<Text text="a < b"/>', "holds a <"],
    ["<Panel><Text></Panel>", "not closed"],
  ];
  for (const [XmlUI, fault] of faults) {
    it(`refuses ${XmlUI}, and stays loading`, () => {
      const { table, g } = scripted({ XmlUI });
      expect(table.takeErrors().join()).toContain(fault);
      expect(g.UI.loading).toBe(true);
    });
  }

  it("checks attributes that a script sets", () => {
    const { g } = scripted({ XmlUI: '<Text id="t"/>' });
    expect(() => g.UI.setAttribute("t", "colour", "red")).toThrow("no documented attribute colour");
    expect(() => g.UI.setAttribute("t", "active", "yes")).toThrow("is no bool");
    expect(() => g.UI.setXml("<Mask/>")).toThrow("not a documented element");
    expect(() => g.UI.setXmlTable([])).toThrow("empty");
  });

  it("loses what is written while it loads", () => {
    let result: unknown;
    const global: Script = (g) => (g.onLoad = () => (result = g.UI.setAttribute("t", "text", "early")));
    const table = tableOf({ global }, { XmlUI: '<Text id="t" text="built"/>' });
    expect(result).toBe(false);
    expect(table.host.text()).toBe("built");
    expect(table.warnings()).toEqual(['a write to "t" is lost: the UI is loading']);
  });

  it("rebuilds later than setXml, with stale reads meanwhile and typing lost", () => {
    const { table, g } = scripted({ XmlUI: '<Text id="t" text="old"/><InputField id="i"/>' });
    table.host.type("i", "typed");
    g.UI.setXmlTable([
      { tag: "Text", attributes: { id: "t", text: '"new"' } },
      { tag: "InputField", attributes: { id: "i" } },
    ]);
    expect([g.UI.loading, g.UI.getAttribute("t", "text")]).toEqual([true, "old"]);
    table.wait(1);
    expect(table.host.texts()).toEqual(["new"]);
  });

  it("applies Defaults to later elements only, by class", () => {
    const XmlUI =
      '<Text>a</Text><Defaults><Text active="false"/><Text class="on" active="true"/></Defaults><Text id="b">b</Text><Text class="on">c</Text>';
    const { table, g } = scripted({ XmlUI });
    expect(table.host.texts()).toEqual(["a", "c"]);
    g.UI.setClass("b", "on");
    expect(table.host.texts()).toEqual(["a", "b", "c"]);
  });

  it("decodes entities in attributes only, and applies markup", () => {
    const XmlUI =
      '<Text text="R &amp; D&#10;&#x41;"/><Text>R   &amp; <b>D</b></Text><Text text="&lt;i>x&lt;/i> &lt;y>"/><Text text="a{en}b{de}c"/>';
    expect(scripted({ XmlUI }).table.host.texts()).toEqual(["R & D\nA", "R &amp; D", "x <y>", "b"]);
  });

  it("shows setValue on a Text alone, and no text that is too long", () => {
    const { table, g } = scripted({ XmlUI: '<Text id="t"/><Button id="b">old</Button><Text id="long"/>' });
    g.UI.setValue("t", "new");
    g.UI.setValue("b", "new");
    g.UI.setAttribute("long", "text", "x".repeat(16001));
    expect(table.host.texts()).toEqual(["new", "old"]);
  });

  it("resets a Button's textColor when its text is set alone", () => {
    const { g } = scripted({ XmlUI: '<Button id="b" textColor="#FFFFFF"/>' });
    g.UI.setAttributes("b", { text: "x", textColor: "#EEEEEE" });
    expect(g.UI.getAttribute("b", "textColor")).toBe("#EEEEEE");
    g.UI.setAttribute("b", "text", "y");
    expect(g.UI.getAttribute("b", "textColor")).toBe("#323232");
  });

  it("shows each element to those that its visibility names", () => {
    const targets = ["", "Red|", "Red", "Red|Black", "Hearts", "None", "Host", "Admin", "Grey", "Nobody"];
    const XmlUI = targets.map((target) => `<Panel visibility="${target}"><Text>(${target})</Text></Panel>`).join("");
    const { table } = scripted({ XmlUI });
    const red = table.join({ name: "R", color: "Red" });
    red.changeTeam("Hearts");
    expect(red.texts().join("")).toBe("()(Red|)(Red)(Red|Black)(Hearts)");
    expect(table.host.texts().join("")).toBe("()(Red|)(None)(Host)(Admin)");
    expect(table.join({ name: "K", color: "Black", promoted: true }).texts().join("")).toBe(
      "()(Red|)(Red|Black)(None)(Admin)",
    );
    expect(table.join({ name: "G" }).texts().join("")).toBe("()(Red|)(None)(Grey)");
    expect(table.sentToEveryone()).toContain("(Nobody)");
  });
});

describe("a person at the stand-in's UI", () => {
  it("clicks by id, text or a part of it, with the value that TTS sends", () => {
    const { table, heard } = listening(
      '<Button id="a" onClick="heard">End turn</Button><Panel id="b" onClick="Global/heard(literal)"><Text>End game</Text></Panel>',
    );
    table.host.click("End turn");
    table.host.rightClick("a");
    table.host.click("game");
    expect(heard).toEqual(["White -1 a", "White -2 a", "White literal b"]);
    expect(() => table.host.click("End")).toThrow("several controls");
    expect(() => table.host.click("Quit")).toThrow('"End turn" (a)');
  });

  it("cannot click what is hidden or greyed out, though its callback can still be sent", () => {
    const { table, heard } = listening(
      '<Panel visibility="Red"><Button id="a" onClick="heard"/></Panel><Button id="b" onClick="heard" interactable="false"/>',
    );
    expect(() => table.host.click("a")).toThrow("sees no control");
    expect(() => table.host.click("b")).toThrow("greyed out");
    table.host.send("a");
    table.host.forge("heard", "7", "nothing");
    expect(heard).toEqual(["White -1 a", "White 7 nothing"]);
  });

  it("double-clicks a tenth of a second apart, even when the first click hides the button", () => {
    const { table, g } = scripted({ XmlUI: '<Button id="a" onClick="once"/>' });
    const times: number[] = [];
    g.once = () => times.push(g.UI.hide("a") === true ? g.Time.time : 0);
    table.host.doubleClick("a");
    expect(times[1] - times[0]).toBeCloseTo(0.1);
  });

  it("keeps what is typed on that person's screen, until a script writes it back", () => {
    const { table, g, heard } = listening(
      '<InputField id="i" placeholder="Name" onEndEdit="heard" characterLimit="4"/>',
    );
    const red = table.join({ name: "R", color: "Red" });
    red.type("Name", "a\nbcdef");
    expect(heard).toEqual(["Red abcd i"]);
    expect([red.text(), table.host.text()]).toEqual(["abcd", ""]);
    expect(g.UI.getAttribute("i", "text")).toBeUndefined();
    g.UI.setAttribute("i", "text", "all");
    expect([red.text(), table.host.text()]).toEqual(["all", "all"]);
  });

  it("ticks toggles and picks from dropdowns, where the current option fires nothing", () => {
    const { table, heard } = listening(
      '<Toggle id="t" onValueChanged="heard"/><Dropdown id="d" onValueChanged="heard(selectedIndex)"><Option>x</Option><Option>y</Option></Dropdown>',
    );
    table.host.click("t");
    table.host.click("t");
    table.host.type("d", "x");
    table.host.type("d", "y");
    expect(heard).toEqual(["White True t", "White False t", "White 1 d"]);
  });

  it("reaches an object's own script through the object's UI", () => {
    const piece: Script = (g) => (g.hit = () => g.self.UI.setAttribute("b", "text", "Hit"));
    const ObjectStates = [block("A", 0, { LuaScript: "piece", XmlUI: '<Button id="b" onClick="hit">Miss</Button>' })];
    const table = tableOf({ piece }, { LuaScript: "", ObjectStates });
    table.host.click("Miss");
    expect(table.host.text()).toBe("Hit");
  });

  it("is warned of a callback that names no function", () => {
    const { table } = listening('<Button id="a" onClick="missing"/>');
    table.host.click("a");
    expect(table.warnings()).toEqual(["Global has no global function missing"]);
  });
});
