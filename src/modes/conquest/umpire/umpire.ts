// What the engine must know of Galactic Conquest to let a game master run it.
import { WINNERS } from "../../../battles/report";
import { stay, type State, type Umpire } from "../../../engine/game";
import type { Matter } from "../../../engine/office";
import { GM, type Party, type Prompt } from "../../../engine/prompt";
import { changeBattle } from "../rules/preparation";
import { SIDE_NAMES, type Side } from "../setup/settings";
import type { Battle, Conquest, Correction, Outcome, World } from "../world";
import { ledgerCorrections } from "./corrections";
import { fallenCorrections } from "./fallen-corrections";
import { mapCorrections } from "./map-corrections";
import { standingAnswer } from "./standing-orders";

const REPORTING = ["report", "confirm", "dispute", "withdraw", "yield"];
const PREPARING = ["trim", "bonus", "command"];

function nameOf(party: Party): string {
  return party === "light" || party === "dark" ? SIDE_NAMES[party] : party === GM ? "The game master" : "The host";
}

function battleOf({ battles }: World, { id }: Prompt): Battle | undefined {
  const [verb, number] = id.split(":");
  return REPORTING.includes(verb) || PREPARING.includes(verb)
    ? battles.find((battle) => `${battle.number}` === number)
    : undefined;
}

function matter(world: World, prompt: Prompt): Matter {
  const { phase, round, turns, active } = world;
  const battle = battleOf(world, prompt);
  if (battle) return { id: `battle ${battle.number}`, label: `battle ${battle.number} at ${battle.planet}` };
  if (round === 0) return { id: "start", label: "the staging of lists" };
  if (phase === "reinforcement") return { id: `refill ${round}`, label: `the refills of round ${round}` };
  if (phase === "update") return { id: `update ${round}`, label: "the points update" };
  if (prompt.side === active) return { id: `turn ${turns}`, label: `${SIDE_NAMES[active]}'s turn in round ${round}` };
  return { id: `defence ${turns} ${world.battleCount}`, label: `${nameOf(prompt.side)}'s defence in round ${round}` };
}

/** G7.9: the side that does not turn up loses by forfeit, with no ship lost. */
function forfeit(world: World, prompt: Prompt): Outcome | undefined {
  const battle = prompt.id.startsWith("report:") ? battleOf(world, prompt) : undefined;
  if (!battle) return undefined;
  const winner = WINNERS[battle.corners.findIndex(({ player }) => player !== (prompt.side as Side))];
  changeBattle(world, battle.number, {
    stage: "confirmed",
    report: { winner, finish: "forfeited", lost: [], spared: [] },
  });
  return stay();
}

/** Battles, retreats and refills hold on to their forces, so the map is corrected only between them. */
function corrections(state: State<Conquest>): Correction[] {
  const { world, stack } = state;
  const calm =
    world.assaults.length === 0 && ["transactions", "squadrons", "armies"].includes(stack[stack.length - 1].kind);
  const closed = calm
    ? undefined
    : "The map can be corrected while a side buys or moves. Settle what is open first, or take the campaign back.";
  const onMap = [...mapCorrections(state), ...fallenCorrections(state)].map((fix) => ({
    ...fix,
    prompt: { ...fix.prompt, closed },
  }));
  return [...ledgerCorrections(state), ...onMap];
}

export const UMPIRE: Umpire<Conquest> = {
  nameOf,
  corrections,
  matter: ({ world }, prompt) => matter(world, prompt),
  progress: ({ world }) => {
    const places = world.forces.map(({ side, at }) => (side === "neutral" ? "" : at)).join("");
    return `${world.turns} ${world.phase} ${world.jumps} ${world.battleCount} ${world.light.credits} ${world.dark.credits} ${places}`;
  },
  delegable: ({ id }) => REPORTING.includes(id.split(":")[0]),
  forfeit: ({ world }, prompt) => forfeit(world, prompt),
  standing: ({ world }, prompt) => standingAnswer(world, prompt),
};
