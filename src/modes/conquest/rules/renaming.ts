// G1.8: the owner may rename a force. The name is public.
import { decision, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import { type Field, type Option, partOf, type Party } from "../../../engine/prompt";
import { eachOf } from "../../../lib/memo";
import { withLazy } from "../../../lib/native";
import { NAME_LIMIT } from "../setup/settings";
import { readText } from "../setup/values";
import type { Decision, Force, Game } from "../world";
import { belongsTo, ownedBy } from "./commanders";
import { changeForce } from "./forces";

export function renaming(game: Game, owner: Party): Decision {
  return renamingAmong(owner, game, game.world.forces);
}

const renamingAmong = eachOf((owner: Party, game: Game, forces: readonly Force[]): Decision => {
  const { side, commander } = ownedBy(owner);
  // A team-mate's is listed too, or a reply that names it could be taken for a name of one's own force.
  const options = (): Option[] =>
    forces
      .filter((force) => force.side === side)
      .map((force) => ({
        id: force.id,
        label: force.id,
        closed: belongsTo(force, owner) ? undefined : `${force.id} is a team-mate's force.`,
      }));
  const fields: Field[] = [
    {
      id: "force",
      label: "Force",
      question: withLazy(
        { kind: "one", otherwise: "Only a force of your own can be renamed." } as const,
        "options",
        options,
      ),
    },
    { id: "text", label: "Name", question: { kind: "text", limit: 200 } },
  ];
  return decision(
    { verb: "rename", subject: owner, side, commander, title: "The force's name, which everyone sees" },
    { kind: "form", fields },
    (answer) => {
      const force = partOf(answer, "force").pick ?? "";
      const name = readText(partOf(answer, "text").text ?? "", NAME_LIMIT);
      if (!name.ok) return name;
      changeForce(game.world, force, { name: name.value });
      record(game, { kind: "renamed", force, name: name.value });
      return stay();
    },
  );
});
