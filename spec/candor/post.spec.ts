import { buildSave, saveText } from "../../scripts/build/save";
import { answerCommand, ordersCommand } from "../../scripts/commands/messages";
import { GM, type Party } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import { newCandor } from "../../src/modes/candor/candor";
import { MESSAGES } from "../../src/modes/candor/messages/messages";
import type { Candor } from "../../src/modes/candor/view";
import { ordersFor } from "../../src/shell/messages/orders";
import { applyReply, receiptText } from "../../src/shell/messages/reply";
import { Sandbox } from "../cli/sandbox";
import { Trial } from "./kit";

const TODAY = 20000;

function send({ session }: { session: Session<Candor> }, party: Party, reply: string, day = TODAY): string {
  const receipt = applyReply(session, MESSAGES, party, reply, day);
  return receipt.ok ? receiptText(session, party, receipt.value) : receipt.reason;
}

/** The Alliance attacks Area 1, where the Empire has 4 containers. */
function battle(): Trial {
  return new Trial()
    .put("rebels", "fleet", "flagship", "corvette", 1, "fighter", "fighter", "fighter")
    .stock("empire", "1", 4)
    .turn({ rebels: "1" });
}

describe("orders by message", () => {
  it("set a campaign up", () => {
    const session = newCandor();
    session.seed([1]);
    expect(
      send({ session }, GM, "players two players; difficulty hard; option turns 6; game armada; name Far Rim; start"),
    ).toContain("The reply is applied.");
    expect(session.state.world.settings).toMatchObject({
      name: "Far Rim",
      players: "both",
      game: "armada",
      options: { turns: 6, admiralRep: 5 },
    });
  });

  it.each([
    ["move 3", "Its fleet goes to Area 3"],
    ["Move the fleet to Area 3.", "Its fleet goes to Area 3"],
    ["attack area4, then reinforce", "Reinforce."],
    ["raid", "raids the enemy's convoy"],
    ["move to the convoy", "raids the enemy's convoy"],
    ["consolidate the convoy escort", "Consolidate the convoy."],
    [
      "reinforce; consolidate 2",
      "since dice were rolled or cards drawn, which you should see first. Not applied: consolidate 2",
    ],
    ["pass", 'That loses 3 actions. End the step with "anyway"'],
    ["pass anyway", "leaves 3 actions unused"],
    ["move from 3", "Say only where to"],
    ["move 6", "Name one place"],
    ["move 2 3", "Name one place"],
    ["move 2; move 3", "already assigned to Area 2 this turn. Nothing was changed."],
    ["reinfroce", 'Did you mean "reinforce"?'],
    ["roll", "That is no answer to"],
    ["standing battles on, rep on", 'standing order "rep" on'],
    ["command admiral anyway", "is now commanded by the admiral"],
    ["concede anyway", "the Empire concedes"],
  ])("read %j", (reply, told) => expect(send(new Trial().begin("empire"), "empire", reply)).toContain(told));

  it("place and name a card", () => {
    const game = new Trial()
      .put("empire", "fleet", "flagship", "corvette")
      .begin("empire")
      .rig([5])
      .pick("empire", "reinforce");
    expect(ordersFor(game.session, MESSAGES, "empire", TODAY).text).toContain(
      "card (Star Destroyer #25 | corvette #26)",
    );
    expect(send(game, "empire", "card corvette 26; name corvette 26 card 1 Gunner")).toContain(
      "names Gunner as a card of corvette #26",
    );
  });

  it("give a battle's groups and odds", () => {
    const { text } = ordersFor(battle().session, MESSAGES, "rebels", TODAY);
    for (const part of ["- R3, fleet: 3 fighters", "- E2, garrison: 1 station", "the Alliance wins about", "- auto,"])
      expect(text).toContain(part);
  });

  it.each([
    ["report no losses", "Alliance: no losses. Empire: no losses."],
    [
      "report battle 1 destroyed 2 x R3 and E2\nboarded r2\nrebels retrieved 2",
      "2 fighters destroyed; 1 corvette boarded. Empire: 1 station destroyed.",
    ],
    ["report E1 destroyed, all R3 withdrew", "Alliance: 3 fighters withdrew. Empire: 1 flagship destroyed."],
    ["report lost all empire", "Empire: 1 flagship, 1 station and 2 fighters destroyed."],
    ["report", "Say what became of the units"],
    ["report battle 2 no losses", "not being asked of battle 2, but of battle 1."],
    ["report destroyed R3", "Say how many of R3"],
    ["report destroyed 2 R3, withdrew 2 R3", "more fates than it has units"],
    ["report destroyed E9", "no group E9"],
    ["report empire destroyed 2 fighters", "names no units"],
    ["report destroyed E1 boarded R2", "1 corvette boarded. Empire: 1 flagship destroyed."],
    ["report E1 destroyed R2 boarded", "with a comma between"],
    ["report destroyed E1 2", "Put a group's code after"],
    ["report retrieved 2", "Say who took how many"],
    ["report rebels retrieved 5", "the enemy had 4 containers"],
    ["auto-resolve", "offers to auto-resolve battle 1"],
  ])("read %j in a battle", (reply, told) => expect(send(battle(), "rebels", reply)).toContain(told));

  it("play a solo campaign to its end by the orders and answer verbs", async () => {
    const campaign = JSON.stringify({ difficulty: "easy", options: { turns: 1, fleetRolls: 0, fleetDice: 0 } });
    const box = new Sandbox();
    const out = box.path(box.write("save.json", saveText(buildSave({ mode: "candor", campaign, language: "js" }))));
    await answerCommand(out, "start", { as: "gm", out });
    const { text, reference } = JSON.parse(ordersCommand(out, { as: "rebels", json: true }));
    expect(text).toContain("Empire (admiral, REP 3)");
    await answerCommand(out, `ref ${reference}; standing convoy on, battles on; roll`, { as: "rebels", out });
    expect(await answerCommand(out, "pass anyway", { as: "rebels", out })).toMatch(/wins the campaign|is a draw/);
  });
});

describe("the game master", () => {
  it.each([
    ["score empire 12", "The Empire has 12 VP, and not 0.", { empire: { score: 12 } }],
    ["commander rebels admiral", "commanded by the admiral", { rebels: { admiral: true } }],
    ["holder area 3 alliance", "The Alliance holds Area 3.", { areas: [{}, {}, { holder: "rebels" }, {}, {}] }],
    ["fleet empire deep space", "fleet is in deep space", { empire: { fleet: "deep" } }],
    [
      "containers empire area 1 6",
      "6 containers in Area 1",
      { areas: [{ containers: { empire: 6 } }, {}, {}, {}, {}] },
    ],
    ["actions empire 1", "has 1 action left", { activity: { empire: { actions: 1 } } }],
    ["rule admiral rep 5", "The admiral's REP: 5.", { settings: { options: { admiralRep: 5 } } }],
  ])("corrects by %j", (reply, told, world) => {
    const game = new Trial().begin("empire");
    expect(send(game, GM, reply)).toContain(told);
    expect(game.world).toMatchObject(world);
  });

  it("adds and removes units and cards", () => {
    const game = new Trial();
    expect(
      send(
        game,
        GM,
        "add empire area 3 corvette 3; remove empire area 3 corvette 2; equip imperial corvette 25 crew; equip imperial corvette 25 weapon; strip imperial corvette 25 crew",
      ),
    ).toContain("is applied");
    expect(game.units("empire", "3")).toMatchObject([{ type: "corvette", cards: [{ kind: "weapon" }] }]);
  });

  it.each([
    ["add empire fleet station 1", "A station belongs in an area."],
    ["add empire area 1 station 1", "one station in an area"],
    ["add empire area 1 flagship 1", "belongs in the fleet"],
    ["remove empire area 1 fighter 3", "There are only 2 of those."],
    ["actions rebels 2", "has yet to roll"],
    ["rule turns 99", "from 1 to 30"],
  ])("is refused %j", (reply, reason) => expect(send(new Trial(), GM, reply)).toContain(reason));

  it("leaves the map alone during a battle, and can go back to its briefing", () => {
    const game = battle();
    expect(send(game, GM, "add empire area 1 fighter 1")).toContain("The map can be corrected while");
    const { units } = game.world;
    game.report("destroyed all empire");
    expect(send(game, GM, "back briefing of battle 1 anyway")).toContain("goes back to the briefing of battle 1");
    expect([game.world.units, game.world.rebels.score, game.briefing.number]).toEqual([units, 0, 1]);
  });

  it("has a late side agree to an auto-resolve", () => {
    const game = battle().pick("rebels", "auto");
    send(game, GM, "due battle 1 2");
    expect(send(game, GM, "lapse empire", TODAY + 3)).toContain("Battle 1 is over.");
  });

  it("is not needed by a lone player, while two must agree", () => {
    const [solo, duel] = [new Trial("rebels"), new Trial()];
    for (const game of [solo, duel]) send(game, "rebels", "score rebels 9");
    expect([solo.world.rebels.score, duel.world.rebels.score]).toEqual([9, 0]);
    send(duel, "empire", "agree");
    expect(duel.world.rebels.score).toBe(9);
  });
});
