import { guestParty } from "../../src/engine/gm-records";
import { fieldOf, optionsOf, PUBLIC } from "../../src/engine/prompt";
import { membersOf } from "../../src/engine/role-holders";
import { ARENAS, pairingsFor } from "../../src/modes/conquest/league/fixtures";
import { type Pairing, playsIn, sideOf } from "../../src/modes/conquest/league/season";
import { attacks } from "../../src/modes/conquest/league/state";
import { readCampaign } from "../../src/modes/conquest/setup/campaign-file";
import type { Commander } from "../../src/modes/conquest/setup/settings";
import { form } from "../conquest/kit";
import { valueOf } from "../engine/kit";
import { ANA, BEN, club, CY, ED, FLO, GUS, teams } from "./kit";

/** Ten weeks of fixtures. */
function schedule(file: object): { commanders: readonly Commander[]; weeks: Pairing[][] } {
  const { commanders = [] } = valueOf(readCampaign(JSON.stringify(file)));
  const weeks: Pairing[][] = [];
  for (let week = 0; week < 10; week++) weeks.push(pairingsFor(commanders, weeks.flat(), [], "light"));
  return { commanders, weeks };
}

const gamesOf = (weeks: Pairing[][], id: string) => weeks.flat().filter((own) => playsIn(own, id));

describe("fixtures", () => {
  it.each([1, 2, 3, 4])(
    "L3.2: with %i a side, all play weekly, alternate games, rotate opponents and share the attacks",
    (size) => {
      const { commanders, weeks } = schedule(teams(size));
      for (const { id } of commanders) {
        const own = gamesOf(weeks, id);
        expect(weeks.map((week) => week.filter((game) => playsIn(game, id)).length)).toEqual(Array(10).fill(1));
        expect(own.map(({ arena }) => arena)).toEqual(own.map((_game, at) => ARENAS[at % 2]));
        const met = commanders
          .filter(({ side }) => side !== sideOf(id))
          .map((other) => own.filter((game) => playsIn(game, other.id)).length);
        expect(Math.max(...met) - Math.min(...met)).toBeLessThanOrEqual(1);
        const roles = own.map(({ attacker }) => (attacker === id ? "A" : "D")).join("");
        expect(Math.abs(roles.split("A").length - 1 - 5)).toBeLessThanOrEqual(1);
        expect(roles).not.toMatch(/AAAA|DDDD/);
      }
      for (const arena of ARENAS) {
        const games = weeks.flat().filter((game) => game.arena === arena);
        expect(Math.abs(2 * games.filter((game) => attacks(game, "light")).length - games.length)).toBeLessThanOrEqual(
          1,
        );
      }
    },
  );

  it("L3.2: only in a game that both play", () => {
    const { weeks } = schedule(teams(["space", "ground", "both"], ["space", "both", "ground"]));
    expect(weeks.map((week) => week.length)).toEqual(Array(10).fill(3));
    expect(new Set([...gamesOf(weeks, ANA), ...gamesOf(weeks, ED)].map(({ arena }) => arena))).toEqual(
      new Set(["space"]),
    );
    expect(new Set([...gamesOf(weeks, BEN), ...gamesOf(weeks, GUS)].map(({ arena }) => arena))).toEqual(
      new Set(["ground"]),
    );
  });

  it("L3.3: byes rotate, unless a volunteer plays twice", () => {
    const byes = schedule(teams(3, 2)).weeks;
    expect([ANA, BEN, CY].map((id) => gamesOf(byes, id).length).toSorted()).toEqual([6, 7, 7]);
    const twice = schedule(teams(3, [{}, { volunteer: true }])).weeks;
    expect([ANA, BEN, CY, ED, FLO].map((id) => gamesOf(twice, id).length)).toEqual([10, 10, 10, 10, 20]);
  });

  it("L3.1: this week's and the next's are public, and the next are kept", () => {
    const war = club(teams(2));
    const { fixtures, next } = war.season(PUBLIC);
    expect([fixtures.length, next.length]).toEqual([2, 2]);
    expect(war.week("attacker").season(PUBLIC).fixtures).toMatchObject(next);
  });

  it("L3.3 L4.5: a volunteer gives an order for each game, from one share", () => {
    const war = club(teams(2, [{ volunteer: true }]), { reinforcementsPrice: 500 });
    const [first, second] = war.season().fixtures.map(({ number }) => `order:${number}:dark`);
    const buying = (id: string) =>
      form({
        planet: optionsOf(fieldOf(war.prompt(id)?.question, "planet"))[0].id,
        buy: { picks: ["reinforcements"] },
      });
    expect(war.do(first, buying(first)).refusal(second, buying(second))).toContain("lacks 200 credits");
    expect(
      war
        .week()
        .game()
        .standings.map(({ games }) => games)
        .toSorted(),
    ).toEqual([1, 1, 2]);
  });
});

describe("an absence (L3.4)", () => {
  it("is a bye, leaves the other games as they were, and can be taken back", () => {
    const war = club(teams(3));
    const { next } = war.season();
    war.do(`absent:${ANA}`, form({ week: "2" }));
    expect(war.season().next).toEqual(next.filter((game) => !playsIn(game, ANA)));
    expect(war.do(`present:${ANA}`, "2").season().next).toHaveLength(3);
  });

  it("gives the opponent whoever would have had the bye", () => {
    const war = club(teams(2, 1));
    expect(war.fixture(ED)).toMatchObject({ attacker: ANA });
    expect(war.do(`absent:${ANA}`, form({ week: "1" })).season().fixtures).toMatchObject([
      { attacker: BEN, defender: ED },
    ]);
    expect([war.share(ANA), war.share(BEN)]).toEqual([0, 800]);
  });

  it("may name a guest, whom the briefing shows and who can report", () => {
    const war = club()
      .do(`absent:${ANA}`, form({ week: "1", text: { text: "76561198000000009 Kay" } }))
      .open(ANA);
    expect(war.briefingOf(ANA).corners[0].playedBy?.name).toBe("Kay, for Ana");
    expect(war.view(guestParty("76561198000000009")).prompts.map(({ id }) => id)).toContain("report:1:light");
  });

  it("comes too late once the game's orders are in", () => {
    expect(
      club()
        .open(ANA)
        .refusal(`absent:${ANA}`, form({ week: "1" })),
    ).toContain("The orders of your game are in");
  });
});

describe("commanders who come and go (L1.6)", () => {
  const person = (text: string) => ({ text });

  it("a newcomer gets forces and a game, and may paste any list before it", () => {
    const war = club(teams(2, 1));
    expect(war.fix("join", { side: "dark", person: person("ben") })).toContain("called Ben already");
    expect(war.fix("join", { side: "dark", person: person("Kay"), plays: "space" })).toBeUndefined();
    expect(playsIn(war.fixture(BEN), FLO)).toBe(true);
    expect(war.do(`relist:${FLO}`, { text: "Wedge Antilles" }).names(war.forceOf(FLO))).toEqual(["Wedge Antilles"]);
  });

  it("a replacement inherits the forces and the open game, and unseats whoever had them", () => {
    const war = club(teams([{ steam: "76561198000000001" }], 1)).open(ANA);
    war.fix("replace", { commander: ANA, person: person("76561198000000002 Kay") });
    expect(war.briefingOf(ANA).corners[0]).toMatchObject({ force: "Light Squadron #1", playedBy: { name: "Kay" } });
    expect(membersOf([], war.session.state.office.rulings)).toMatchObject([{ role: ANA, steam: "76561198000000002" }]);
  });

  it("a leaver keeps a line in the standings, but not in mid-game nor as the last of a side", () => {
    const war = club(teams(2)).week("attacker").open(BEN);
    expect(war.fix("leave", { commander: BEN })).toContain("Ben is in battle");
    expect(war.fix("leave", { commander: ANA })).toBeUndefined();
    expect(war.fix("leave", { commander: BEN })).toContain("last commander");
    expect([war.season().fixtures.length, war.game().forces.filter(({ commander }) => commander === ANA)]).toEqual([
      1,
      [],
    ]);
    expect(war.game().standings.find(({ name }) => name === "Ana")?.games).toBe(1);
    expect(war.session.answer(ANA, `rename:${ANA}`, form({ force: "Light Army #2", text: person("Mine") })).ok).toBe(
      false,
    );
  });
});
