import { MESSAGES } from "../../src/modes/conquest/messages/messages";
import { briefFor } from "../../src/shell/news/brief";
import { awaitedNews } from "../../src/shell/news/digest";
import { refused, say, TODAY } from "../conquest/post-kit";
import { ANA, BEN, club, type Club, ED, FLO, teams } from "./kit";

const brief = (war: Club, commander: string) => briefFor(war.session, MESSAGES, commander, TODAY);
const week = () => club(teams(2)).pair("ground", [ANA, ED], [BEN, FLO]);

describe("a commander who plays by message", () => {
  it("L2.4: gets through the muster with the lines that the orders offer", () => {
    const war = club(teams(1), {}, "muster");
    for (const commander of [ANA, ANA, ED, ED]) say(war, commander, brief(war, commander).ready[0]);
    expect(war.game().round).toBe(1);
  });

  it("L4.1 L5.3: plays a week with one order and one report, and the next orders say how it went", () => {
    const war = club(teams(1)).pair("ground", [ANA, ED]);
    say(war, ANA, "attack Lothal with Light Army #1, buy reinforcements");
    say(war, ED, "defend Jedha");
    say(war, ANA, "I won 9-4, lost d1, honoured a0");
    say(war, ED, "confirm");
    expect(war.game().results).toMatchObject([{ planet: "Lothal", winner: "attacker", score: [9, 4] }]);
    expect(brief(war, ED).text).toContain("Last week you lost to Ana, and lost Lothal.");
  });

  it.each([
    ["a target out of reach", ANA, "attack Naboo", "Naboo is behind the front"],
    ["a team-mate's target", ANA, "attack Mustafar", "Ben attacks Mustafar already"],
    ["a team-mate's force", ANA, "attack Lothal with Light Army #2", "Light Army #2 is Ben's force"],
    ["an enemy's force", ED, "move Light Army #1 to Jedha", "Light Army #1 is Ana's force"],
    ["the force for the other game", ED, "move Dark Squadron #1 to Jedha", "is fought by Dark Army #1"],
    ["a new name for a team-mate's force", ANA, "rename Light Army #2 Mine", "is a team-mate's force"],
  ])("is told why not, and changes nothing, for %s", (_what, commander, reply, reason) => {
    expect(refused(week().order(BEN, "Mustafar"), commander, reply)).toContain(reason);
  });

  it("is named in the reminder until the order is in", () => {
    const war = week().order(ANA);
    const reminder = JSON.stringify(awaitedNews(war.session, TODAY));
    expect(["Ana", "Ben", "Ed", "Flo"].filter((name) => reminder.includes(name))).toEqual(["Ben", "Ed", "Flo"]);
  });
});
