// A small mod in plain JavaScript, which uses one of each thing that the preview draws and handles.
import type { Save, SavedObject } from "../../src/testing/standin/types";

export function piece(
  Name: string,
  Nickname: string,
  [x, y, z]: number[],
  [scaleX, scaleY, scaleZ]: number[],
  more = {},
): SavedObject {
  return { Name, Nickname, Transform: { posX: x, posY: y, posZ: z, rotY: 180, scaleX, scaleY, scaleZ }, ...more };
}

const XmlUI = `
<Defaults><Text color="#FFFFFF" fontSize="18"/><Button preferredHeight="36"/></Defaults>
<VerticalLayout width="280" height="420" rectAlignment="UpperRight" offsetXY="-10 -10" color="#102030"
    padding="10 10 10 10" spacing="6" childForceExpandHeight="false">
  <Text id="count" preferredHeight="30"/>
  <Button id="more" onClick="more">Count</Button>
  <Button id="ask" onClick="ask">Ask</Button>
  <Button onClick="more" interactable="false">Closed</Button>
  <InputField id="name" placeholder="Your name" onEndEdit="greet" preferredHeight="32"/>
  <Toggle onValueChanged="greet" textColor="#FFFFFF" preferredHeight="24">Ready</Toggle>
  <Text id="greeting" preferredHeight="30"/>
  <Text visibility="Red" preferredHeight="30" color="#FF8080">Red's secret</Text>
  <VerticalScrollView id="log" preferredHeight="100" color="#000000">
    <Text height="400" alignment="UpperLeft" horizontalOverflow="Wrap">A <b>long</b> log, which wraps at the edge of its box.</Text>
  </VerticalScrollView>
</VerticalLayout>`;

const LuaScript = `
let count = 0;
const named = (name) => getObjects().find((each) => each.getName() === name);
const show = () => UI.setAttribute("count", "text", "Count " + count);
const label = (text) => ({ click_function: "more", label: text, position: [0, 0.6, 0], width: 0, height: 0, font_size: 300 });
Object.assign(globalThis, {
  onSave: () => String(count),
  onLoad(state) {
    count = Number(state);
    Wait.condition(show, () => !UI.loading);
    const token = named("Token");
    token.createButton(label("1"));
    token.addContextMenuItem("Salute", (color) => printToAll(color + " salutes"));
    named("Planet").createButton({ ...label("Hoth"), position: [0, 0.6, 0.8], font_size: 120, font_color: "White" });
    named("Planet").highlightOn("Yellow");
    named("Mat").createButton({ ...label("Press"), position: [-0.3, 0.6, 0.35], scale: [1 / 40, 1, 1 / 24], width: 1600, height: 600 });
    Global.setVectorLines([{ points: [[-8, 1.3, 0], [6, 1.3, 4]], color: "Teal", thickness: 0.15 }]);
  },
  more() { count++; show(); },
  greet(player, value) { UI.setAttribute("greeting", "text", "Hello " + value); printToAll(value); },
  ask(player) { player.showMemoDialog("Paste a list", "", (text) => broadcastToAll("Pasted " + text)); },
  onObjectDrop(color, dropped) {
    const { x, z } = dropped.getPosition();
    printToAll(color + " drops at " + Math.round(x) + " " + Math.round(z));
  },
});`;

export function littleMod(): Save {
  return {
    Table: "Table_RPG",
    Sky: "Sky_Field",
    XmlUI,
    LuaScript,
    TabStates: { 0: { title: "Rules", body: "Play [b]fair[/b]", color: "Grey" } },
    ObjectStates: [
      piece("BlockSquare", "Mat", [0, 1.1, 0], [40, 0.2, 24], {
        Locked: true,
        ColorDiffuse: { r: 0.05, g: 0.08, b: 0.2 },
      }),
      piece("Chinese_Checkers_Piece", "Planet", [6, 1.5, 4], [3, 3, 3], {
        Locked: true,
        ColorDiffuse: { r: 0.4, g: 0.7, b: 1 },
      }),
      piece("BlockSquare", "Token", [-8, 1.7, 0], [1.5, 1, 1.5], {
        GUID: "token1",
        ColorDiffuse: { r: 1, g: 0.6, b: 0.2 },
      }),
      piece("FogOfWarTrigger", "", [-14, 3, 8], [8, 5, 5], { FogColor: "Red" }),
      piece("BlockSquare", "Staged", [-14, 1.7, 8], [1, 1, 1], { GUID: "staged" }),
    ],
  };
}
