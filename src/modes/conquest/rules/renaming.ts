// G1.8: the owner may rename a force. The name is public.
import { decision, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import { partOf, type Field, type Option } from "../../../engine/prompt";
import { withLazy } from "../../../lib/native";
import { NAME_LIMIT, type Side } from "../setup/settings";
import { readText } from "../setup/values";
import type { Decision, Game } from "../world";
import { changeForce } from "./forces";

export function renaming(game: Game, side: Side): Decision {
  const { forces } = game.world;
  const options = (): Option[] => forces.filter((force) => force.side === side).map(({ id }) => ({ id, label: id }));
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
    { verb: "rename", subject: side, side, title: "The force's name, which everyone sees" },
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
}
