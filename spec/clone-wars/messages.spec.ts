import { GM } from "../../src/engine/prompt";
import { newCloneWars } from "../../src/modes/clone-wars/clone-wars";
import { MESSAGES } from "../../src/modes/clone-wars/messages/messages";
import { ordersFor } from "../../src/shell/messages/orders";
import { applyReply } from "../../src/shell/messages/reply";
import { reasonOf, valueOf } from "../engine/kit";
import { campaign, settingsOf, started, TODAY, tournament, War } from "./kit";

const orders = (war: War, side: string) => ordersFor(war.session, MESSAGES, side, TODAY).text;
const attempt = (war: War, side: string, text: string) => applyReply(war.session, MESSAGES, side, text, TODAY);
const reply = (war: War, side: string, text: string) => {
  expect(valueOf(attempt(war, side, text)).unapplied).toEqual([]);
  return war;
};
const front = () =>
  campaign()
    .put("Naboo", "red", { Yoda: 1, "Clone Trooper": 4 }, [1, 0, 0])
    .put("Sullust", "red", { "Clone Trooper": 1 })
    .put("Ando", "blue", { "Battle Droid": 2, "Super Battle Droid": 1 })
    .pay("red", 30);

describe("a campaign by message", () => {
  it("sends the map, the means and the open invasions, and no secret of the enemy", () => {
    const war = front().lay("Ando", "Durge").deal("blue", [0, 2, 0]);
    const text = orders(war, "red");
    expect(text).toContain("- Naboo: Yoda and 4x Clone Trooper (91 points); 1 fighter");
    expect(text).toMatch(/Within your means: Clone Trooper 9.*\n.*Open: .*Ando \(18\+\?\) from Naboo/);
    expect(text).not.toMatch(/Durge|corvette/);
    expect(orders(war, "black")).toMatch(/Its hand: 2 corvettes[^]*a face-down token, which is Durge/);
  });

  it("buys once when a reply is pasted twice", () => {
    const war = reply(front(), "red", "buy a clone trooper on Sullust");
    expect(reasonOf(attempt(war, "red", "buy a clone trooper on Sullust"))).toContain("has just been applied");
    expect(war.on("Sullust")).toBe("red: 2x Clone Trooper");
  });

  it("takes a whole quiet turn in one reply", () => {
    const war = front().deal("red", [2, 1, 1]);
    reply(
      war,
      "red",
      "Trade one of each; launch fighter on Naboo\nBuy five clone troopers on naboo, buy 2x Gungan at Naboo and buy an ARC trooper on Sullust. Fortify Sullust from Naboo with Yoda, 2 gungans and a fighter; end turn",
    );
    expect([war.on("Naboo"), war.on("Sullust"), war.at("Sullust").ships, war.world.active]).toEqual([
      "red: 9x Clone Trooper",
      "red: Yoda, ARC Trooper, Clone Trooper and 2x Gungan Infantry",
      [1, 0, 0],
      "black",
    ]);
  });

  it.each(["invade Ando from Naboo", "attack from Naboo to Ando with all but one", "Invade Naboo to Ando by dice"])(
    "reads %s",
    (text) => {
      expect(reply(reply(front(), "red", text), "blue", "agree to dice").log()).toMatch(
        /82 points against 18[^]*(takes Ando|Ando holds)/,
      );
    },
  );

  it("names a force, reports its battle and confirms it", () => {
    const war = reply(front(), "red", "invade Ando from Naboo with 3 clones and Yoda by miniatures");
    expect(orders(war, "blue")).toMatch(
      /Battle 1 at Ando[^]*- 3x Clone Trooper \(9\)[^]*report battle 1 \(Red wins \|/,
    );
    expect(reasonOf(attempt(war, "blue", "report red withdraws, lost 2 clones"))).toContain("Say whose losses");
    reply(
      reply(war, "blue", "report battle 1 Red withdrew, red lost 2 clones, Blue lost a super and 1 battle droid"),
      "red",
      "reject",
    );
    reply(reply(war, "red", "report: Red won\nlost 2 clone troopers"), "blue", "confirm");
    expect(war.on("Ando")).toBe("red: Yoda and Clone Trooper");
  });

  it("stops at the dice, and refuses a reply whole when a step is wrong", () => {
    expect(valueOf(attempt(front(), "red", "invade Ando from Naboo; end")).unapplied).toEqual(["end"]);
    const war = front();
    expect(reasonOf(attempt(war, "red", "buy 1 clone trooper on Naboo; buy 1 wookiee on Naboo"))).toMatch(
      /Step 2.*built only on Kashyyyk/,
    );
    expect(reasonOf(attempt(war, "red", "buy 1 clone trooper on Ando"))).toContain("Ando is not yours");
    expect(reasonOf(attempt(war, "red", "invade Ando from Naboo with 5 clones"))).toContain("only 4 of Clone Trooper");
    expect(reasonOf(attempt(war, "red", "invade Ando"))).toContain("Name both planets");
    expect(war.world.camps.red.points).toBe(30);
  });

  it("starts, drafts, claims, lays a token and issues the Order", () => {
    const session = newCloneWars(settingsOf({ options: { setUp: "hand" } }));
    session.seed([1]);
    const war = reply(new War(session), GM, "start with bots blue and black");
    expect(war.session.state.office.bots?.map(({ side }) => side)).toEqual(["blue", "black"]);
    expect(reply(reply(war, "red", "roll for all the Jedi"), "red", "claim Yavin 4").on("Yavin 4")).toBe(
      "red: Clone Trooper",
    );
    const late = reply(campaign("red").put("Naboo", "red", { "Clone Trooper": 1 }), "red", "pass");
    reply(reply(late, "black", "token Kessel").roll([8, 8]), "black", "issue Order 66");
    expect(reply(late, "black", "sidious on Mustafar").on("Mustafar")).toContain("Darth Sidious");
  });

  it("takes a game master's corrections", () => {
    const war = reply(front(), GM, "points red 55; add 2 ARC Trooper on Naboo; track 3; cards blue give fighter");
    expect([war.world.camps.red.points, war.on("Naboo"), war.world.track, war.world.hands.blue]).toEqual([
      55,
      "red: Yoda, 2x ARC Trooper and 4x Clone Trooper",
      3,
      [1, 0, 0],
    ]);
  });
});

describe("a tournament by message", () => {
  it("takes a squad, moves, reports and withdraws", () => {
    const entered = reply(
      started({ game: "tournament", options: { players: 2 } }),
      "red",
      "list Yoda\n5x Clone Trooper\nenter with this squad",
    );
    expect(entered.log()).toContain("Red enters with Yoda and 5x Clone Trooper.");
    const war = tournament({ red: "Muunilinst", blue: "Ithor" });
    expect(orders(war, "red")).toContain("move (Mygeeto (unclaimed) or Ithor (Blue's))");
    reply(
      reply(reply(war, "red", "move to Ithor"), "blue", "report Blue wins, lost 1 clone"),
      "red",
      "confirm; retreat to Muunilinst",
    );
    expect(orders(war, "blue")).toContain("1. Blue: 1 system, last losses 9");
  });
});
