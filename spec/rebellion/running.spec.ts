import { CORVETTE, DESTROYER, LEIA, MOTHMA, RIEEKAN, STORM, TIE, TRANSPORT, TROOPER, VADER, War } from "./kit"; // First, since it replaces the dice.
import { GM, optionsOf, type Answer } from "../../src/engine/prompt";
import { MESSAGES } from "../../src/modes/rebellion/messages/messages";
import { REBELLION } from "../../src/modes/rebellion/rebellion";
import { readSettings } from "../../src/modes/rebellion/setup/settings";
import { submit } from "../../src/shell/gm/corrections";
import { ordersFor } from "../../src/shell/messages/orders";
import { applyReply } from "../../src/shell/messages/reply";
import { reasonOf, valueOf } from "../engine/kit";

function reply(war: War, side: string, text: string): War {
  expect(valueOf(applyReply(war.session, MESSAGES, side, text, 0)).unapplied).toEqual([]);
  return war;
}

const refusal = (war: War, side: string, text: string): string =>
  reasonOf(applyReply(war.session, MESSAGES, side, text, 0));
const orders = (war: War, side: string): string => ordersFor(war.session, MESSAGES, side, 0).text;

describe("play by message", () => {
  it("tells each side its own secrets and choices", () => {
    const war = new War().objectives("liberation");
    expect(orders(war, "rebels")).toMatch(/The base is in Endor[^]*Liberation[^]*assign \(mission\)/);
    expect(orders(war, "empire")).not.toMatch(/The base is in|Liberation|Sabotage\./);
  });

  it("plays a round in plain words", () => {
    const war = reply(new War({ base: "" }), "rebels", "Endor");
    reply(war, "rebels", "Assign Sabotage to Rieekan and Leia, then finish");
    reply(war, "empire", "assign research and development to tagge\nfinish");
    reply(war, "rebels", "reveal sabotage at Corellia");
    reply(war, "empire", "send nobody; activate Naboo with Vader, move 1 star destroyer and 2 stormtroopers");
    expect([war.site("corellia").sabotaged, war.site("naboo").empire]).toEqual([true, [DESTROYER, STORM, STORM]]);
    reply(war, "rebels", "activate nal hutta with dodonna; move all from Bothawui");
    expect(war.site("nal-hutta").rebels).toHaveLength(8);
    reply(war, "empire", "reveal research in corellia; choose 2");
    expect(war.site("corellia").sabotaged).toBe(false);
  });

  it("can answer any awaited pick by the numbers that the orders give", () => {
    const war = new War({ setup: "advanced", base: "" });
    for (let answers = 0; war.world.time < 3; answers++) {
      const text = orders(war, war.prompt.side);
      reply(
        war,
        war.prompt.side,
        text.includes(": choose (1 ") ? "choose 1" : text.includes('"Pass"') ? "pass" : "finish",
      );
      expect(answers).toBeLessThan(60);
    }
  });

  it("stops before a second number, whose choices its writer has not seen", () => {
    const war = reply(
      reply(new War(), "rebels", "finish"),
      "empire",
      "assign research and development to tagge; finish",
    );
    reply(reply(war, "rebels", "pass"), "empire", "reveal research in corellia");
    const receipt = valueOf(applyReply(war.session, MESSAGES, "empire", "choose 1; choose 1", 0));
    expect([receipt.unapplied, receipt.stop, war.prompt.side]).toEqual([["choose 1"], "unseen", "empire"]);
  });

  it("reads origins, attacks, builds and deployments", () => {
    const war = new War().activate(VADER, "cato-neimoidia");
    expect(refusal(war, "empire", "move 1 stormtrooper")).toContain(
      "Say where the Stormtrooper comes from: Corellia or Sullust.",
    );
    reply(war, "empire", "move star destroyer, all TIE fighters from Sullust, carrier from Corellia");
    expect(war.site("cato-neimoidia").empire).toEqual([TIE, TIE, "assault-carrier", DESTROYER]);
    war
      .dice("hh")
      .fight({ [TROOPER]: 2, [STORM]: 2 }, "rebels", [LEIA, VADER])
      .tactics("rebels", "ground-critical-hit");
    expect(orders(war, "rebels")).toContain(
      "Proposed: 1 to Stormtrooper 1 (destroyed), 1 to Stormtrooper 2 (destroyed)",
    );
    expect(reply(war, "rebels", "play critical hit").world.combat?.blows).toHaveLength(1);
    expect(reply(war, "rebels", "aim stormtrooper 2, stormtrooper 2, stormtrooper 1").damage(`${STORM} 2`)).toBe(2);
    const builder = reply(new War().play("temporary-alliance", "nal-hutta"), "rebels", "order nothing, transport");
    builder.run({ kind: "deploy", side: "rebels", sent: [] }, { kind: "turn", side: "rebels" });
    expect(reply(builder, "rebels", "send transport to Naboo").count("naboo", TRANSPORT)).toBe(1);
  });

  it("plays an action card at its target", () => {
    const war = reply(new War().hold("temporary-alliance"), "rebels", "play temporary alliance at Toydaria; accept");
    expect(war.queue("rebels")[1]).toEqual([CORVETTE]);
  });

  it.each([
    ["assign sabotage to Vader", "is not a leader in your pool"],
    ["assign superlaser to Leia", "is not a mission in your hand"],
    ["assign sabotage to Leia; choose 9", "Choose a number from 1 to 1."],
    ["asign sabotage to Leia", 'Did you mean "assign"?'],
  ])("refuses %j, and changes nothing", (text, reason) => {
    const war = new War();
    expect([refusal(war, "rebels", text), war.world.rebels.plans]).toEqual([expect.stringContaining(reason), []]);
  });
});

describe("the game master", () => {
  it("corrects units, queues, loyalty, markers, the track and cards", () => {
    const war = new War().mission("hit-and-run", ["han-solo"], "kessel");
    const steps =
      "units naboo stormtrooper 2; queue x-wing 2 3; loyalty kessel empire; marker corellia set; track 3 9; restore hit and run";
    reply(reply(war, GM, steps), GM, "deal empire probes");
    expect([
      war.site("naboo").subjugated,
      war.queue("rebels")[1].length,
      war.site("kessel").loyalty,
      war.site("corellia").sabotaged,
    ]).toEqual([true, 3, "empire", true]);
    expect(war.world).toMatchObject({
      time: 3,
      reputation: 9,
      probes: [expect.any(String)],
      rebels: { missions: expect.arrayContaining(["hit-and-run"]) },
    });
  });

  it("R5.16: takes a leader off a mission, which returns to hand unseen", () => {
    const war = reply(new War().plan("sabotage", [LEIA, RIEEKAN]), GM, "leader leia naboo");
    expect([war.leader(LEIA).at, war.leader(RIEEKAN).at, war.world.rebels.missions.at(-1)]).toEqual([
      "naboo",
      "pool",
      "sabotage",
    ]);
    expect(war.log("empire")).not.toContain("Sabotage");
  });

  it.each([
    ["units naboo at-at 9", "has only 3 left"],
    ["units base space stormtrooper 1", "Only Rebel units"],
    ["loyalty coruscant neutral", "cannot change"],
    ["track 9 3", "cannot stand below time"],
    ["deal rebel probes", "draws no probes"],
  ])("is refused %j", (text, reason) => expect(refusal(new War(), GM, text)).toContain(reason));

  it("corrects nothing in mid-mission, but can go back to the start of the round", () => {
    const war = new War().reveal("build-alliance", [MOTHMA]).pick("kessel");
    expect(refusal(war, GM, "track 1 5")).toContain("between turns");
    expect(reply(war, GM, "back round 1 anyway").asked).toBe("rebels finish");
    expect(war.leader(MOTHMA).at).toBe("pool");
  });

  it("is stood in for by the sides' agreement", () => {
    const war = new War();
    const answer: Answer = { fields: { place: { pick: "kessel" }, loyalty: { pick: "rebels" } } };
    expect([submit(war.session, "rebels", "fix:loyalty", answer, 0).ok, war.site("kessel").loyalty]).toEqual([
      true,
      "none",
    ]);
    expect(reply(war, "empire", "agree").site("kessel").loyalty).toBe("rebels");
  });
});

describe("a campaign file", () => {
  it("names the game and its set-up", () => {
    const file = '\ufeff{ "Name": "Dark  Times",\r\n "options": { "set-up": "Advanced" } }';
    expect([valueOf(readSettings(file)), valueOf(readSettings("{}")).options.setup]).toEqual([
      { name: "Dark Times", options: { setup: "advanced" } },
      "basic",
    ]);
  });

  it.each([
    ['{ "options": { "setup": "advansed" } }', 'Did you mean "advanced"?'],
    ['{ "planets": [] }', '"planets" is no key of a Rebellion campaign file'],
    ["{", "not valid JSON"],
  ])("is refused as %s", (file, reason) => expect(reasonOf(readSettings(file))).toContain(reason));
});

describe("two games in one program", () => {
  it("keep their questions apart when their steps interleave", () => {
    const frame = { kind: "command", side: "rebels" } as const;
    const [one, other] = [0, 1].map(() => new War().fight({ "x-wing": 1, "tie-fighter": 1 }));
    other.put("jan-dodonna", "kessel");
    const { run, ask } = REBELLION.procedures.command;
    run?.(one.session.state, frame);
    const options = optionsOf(ask?.(other.session.state, frame)[0].prompt.question).map(({ id }) => id);
    expect(options).toContain("princess-leia");
    expect(options).not.toContain("jan-dodonna");
  });
});
