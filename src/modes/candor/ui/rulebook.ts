// The rules in short, with this campaign's numbers.
import { counted } from "../../../lib/text";
import type { Document } from "../../../shell/mode";
import { CONSOLIDATE_ROWS } from "../rules/consolidate";
import { REINFORCE_ROWS } from "../rules/reinforce";
import { type Options, OPTIONS } from "../setup/options";

export interface Chapter {
  readonly title: string;
  readonly lines: readonly string[];
}

function table(names: readonly string[], effects: readonly string[]): string[] {
  return names.map((name, at) => `${at + 1}. ${name}: ${effects[at]}`);
}

export function chapters(o: Options): Chapter[] {
  return [
    {
      title: "A turn",
      lines: [
        `Roll a die for each point of REP. Each ${o.successOn} or less is an action: Move, Reinforce or Consolidate.`,
        `${o.playerRollsAll ? "Everyone rolls" : "A player chooses, and the admiral rolls"} each action: 1-2 Move, 3-4 Reinforce, 5-6 Consolidate. Another die names the area, and a 6 the convoy.`,
        "Move assigns the whole fleet to an area, or to a raid on the enemy's convoy, once a turn.",
        ...(o.largeWar
          ? [`Before its actions a side rolls ${o.largeWarRolls} + 1d6 times on the Reinforce table.`]
          : []),
        "Then there is a battle in each area where both sides have armed units, and last come the raids.",
      ],
    },
    {
      title: "Reinforce the fleet",
      lines: table(REINFORCE_ROWS, [
        "1 or 2",
        "2, 3 or 4",
        "1 corvette (1-3), 2 corvettes (4-5) or a Nebulon-B (6)",
        "a weapon card",
        "a crew card",
        `an equipment card. A unit carries ${counted(o.cardLimit, "card")} at most`,
      ]),
    },
    {
      title: "Consolidate an area or the escort",
      lines: table(CONSOLIDATE_ROWS, [
        "1 fighter from the fleet",
        "1 new fighter",
        "1 spaceship from the fleet",
        "1 new corvette",
        `${counted(o.hubFighters, "new fighter")} and ${counted(o.hubContainers, "container")}`,
        "a roll on the Reinforce table. In an area a card goes to the station, and builds one if need be",
      ]),
    },
    {
      title: "Battles",
      lines: [
        `Strength: fighter ${o.fighterStrength}, corvette ${o.corvetteStrength}, Nebulon-B ${o.nebulonStrength}, station ${o.stationStrength}, flagship ${o.flagshipStrength}.`,
        "The attacker takes the area only if its units that stayed are the stronger. The loser's fleet goes to deep space, its garrison joins the fleet, and it loses its station and containers.",
        "A fleet that was not moved and did not fight may aid its own convoy.",
        `Auto-resolve is up to ${o.autoRounds} rounds of a die for each point of strength and each card. Each ${o.hitOn} or less hits, and hits destroy the weakest unit first.`,
      ],
    },
    {
      title: "Victory points",
      lines: [
        `Destroyed: fighter or transport ${o.smallVp}, corvette ${o.mediumVp}, Nebulon-B or station ${o.largeVp}, flagship ${o.flagshipVp}.`,
        `Boarded: ${o.empireBoardingVp} to the Empire, ${o.rebelsBoardingVp} to the Alliance. Container retrieved: ${o.retrievedVp}. Transport saved: ${o.savedVp}.`,
        `Raid: the owner has ${o.convoyTenthVp} for each tenth saved. The raider has ${o.convoyHalfVp}, ${o.convoyMostVp} or ${o.convoyAllVp} for half, three quarters or all. Each has ${o.convoySpaceshipVp} for an armed spaceship.`,
        `After turn ${o.turns}: ${o.areaVp} for each area held and ${o.containerVp} for each own container there. More VP wins. A side with no armed unit loses at once.`,
      ],
    },
  ];
}

export function rulebook(options: Options): Document {
  const changed = OPTIONS.houseRules(options);
  const house = changed.length > 0 ? [{ title: "House rules", lines: changed }] : [];
  const text = [...chapters(options), ...house].map(({ title, lines }) => [title, ...lines].join("\n"));
  return { title: "Candor rules", text: text.join("\n\n") };
}
