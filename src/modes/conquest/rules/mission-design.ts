// G1.6: the host writes a mission at the table, and gives it to a planet.
import { formOf, pickField, pickIn, plainOptions, textField, textIn } from "../../../engine/forms";
import { decision, stay } from "../../../engine/game";
import { HOST, idOf } from "../../../engine/prompt";
import { refuse } from "../../../lib/result";
import { trimmed } from "../../../lib/text";
import { SettingsReader } from "../../../shell/setup/campaign-file";
import { described } from "../setup/edits";
import { MISSION_LIMIT, ownMission, readOwnMission } from "../setup/missions";
import type { Decision, World } from "../world";

const TOPIC = { verb: "design", subject: "mission" };
export const WRITE_MISSION = idOf(TOPIC);

/** A mission of the same name is replaced. At the limit, those that no planet has make room. */
export function missionDecision(world: World): Decision {
  const { settings } = world;
  const question = formOf([
    pickField("planet", "Planet", plainOptions(settings.planets.map(({ name }) => name))),
    pickField("arena", "Arena", plainOptions(["space", "ground"])),
    pickField("deathMatch", "Death-match", plainOptions(["no", "yes"])),
    textField("name", "Name", 1000),
    textField("text", "Text", 2000),
    textField("scoring", "Scoring", 1000),
  ]);
  return decision({ ...TOPIC, side: HOST, title: "Write a mission" }, question, (answer) => {
    const reading = new SettingsReader();
    const scoring = textIn(answer, "scoring").replaceAll(";", "\n").split("\n");
    const mission = readOwnMission(reading, "The mission", {
      name: textIn(answer, "name"),
      text: textIn(answer, "text"),
      deathMatch: pickIn(answer, "deathMatch"),
      scoring: scoring.filter((line) => trimmed(line) !== ""),
    });
    if (reading.fault !== undefined) return refuse(reading.fault);
    const given = described(settings, pickIn(answer, "planet"), pickIn(answer, "arena"), mission.name);
    if (!given.ok) return given;
    const planets = given.value.planets ?? settings.planets;
    const old = ownMission(settings, mission.name);
    const others = (settings.missions ?? []).filter((own) => own !== old);
    const used = planets
      .flatMap(({ space, ground }) => [space, ground])
      .flatMap((name) => {
        const own = ownMission(settings, name);
        return own ? [own] : [];
      });
    const kept = others.length < MISSION_LIMIT ? others : others.filter((own) => used.includes(own));
    if (kept.length >= MISSION_LIMIT) return refuse(`A campaign has at most ${MISSION_LIMIT} missions of its own.`);
    world.settings = { ...settings, planets, missions: [...kept, mission] };
    return stay();
  });
}
