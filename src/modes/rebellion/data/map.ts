// The 32 systems (R1.1, R1.2), and the base space, which is a place but no system (R12.1).
import { eachOne } from "../../../lib/memo";
import { byId } from "./terms";

export interface System {
  readonly id: string;
  readonly name: string;
  readonly region: number;
  /** 0 in a remote system. */
  readonly queue: number;
  /** From left to right. */
  readonly icons: readonly string[];
  readonly neighbors: readonly string[];
}

function system(id: string, name: string, region: number, queue: number, icons: string, neighbors: string): System {
  const words = (text: string): string[] => (text === "" ? [] : text.split(" "));
  return { id, name, region, queue, icons: words(icons), neighbors: words(neighbors) };
}

export const BASE = "base-space";
export const CORUSCANT = "coruscant";

// prettier-ignore
export const SYSTEMS: readonly System[] = [
  system("mon-calamari", "Mon Calamari", 1, 3, "space-triangle space-square", "felucia saleucami"),
  system("felucia", "Felucia", 1, 1, "ground-triangle", "mandalore mon-calamari saleucami yavin"),
  system("saleucami", "Saleucami", 1, 1, "ground-circle", "felucia kashyyyk kessel mandalore mon-calamari toydaria"),
  system("yavin", "Yavin", 1, 0, "", "dathomir felucia mandalore"),
  system("kessel", "Kessel", 2, 1, "ground-triangle", "nal-hutta saleucami toydaria"),
  system("nal-hutta", "Nal Hutta", 2, 1, "ground-triangle space-triangle", "bothawui kessel toydaria"),
  system("toydaria", "Toydaria", 2, 2, "space-circle", "bothawui kashyyyk kessel malastare nal-hutta saleucami"),
  system("bothawui", "Bothawui", 2, 1, "ground-circle", "malastare nal-hutta rodia tatooine toydaria"),
  system("tatooine", "Tatooine", 3, 0, "", "bothawui geonosis rodia ryloth"),
  system("rodia", "Rodia", 3, 1, "ground-triangle", "bothawui geonosis malastare naboo tatooine"),
  system("geonosis", "Geonosis", 3, 2, "space-triangle ground-square", "naboo rodia ryloth tatooine utapau"),
  system("ryloth", "Ryloth", 3, 1, "ground-triangle", "geonosis tatooine"),
  system("naboo", "Naboo", 4, 1, "ground-triangle space-triangle", "dagobah geonosis malastare rodia sullust utapau"),
  system("utapau", "Utapau", 4, 3, "space-circle space-square", "dagobah geonosis naboo"),
  system("dagobah", "Dagobah", 4, 0, "", "mustafar naboo sullust utapau"),
  system("sullust", "Sullust", 4, 2, "ground-triangle ground-square", "bespin cato-neimoidia corellia dagobah malastare mustafar naboo"),
  system("mustafar", "Mustafar", 5, 2, "space-triangle space-circle", "bespin dagobah hoth sullust"),
  system("bespin", "Bespin", 5, 1, "ground-circle", "endor hoth mustafar sullust"),
  system("hoth", "Hoth", 5, 0, "", "bespin endor mustafar"),
  system("endor", "Endor", 5, 0, "", "bespin hoth"),
  system("coruscant", "Coruscant", 6, 1, "ground-triangle", "alderaan corellia ord-mantell"),
  system("alderaan", "Alderaan", 6, 1, "ground-triangle", "cato-neimoidia corellia coruscant kashyyyk mandalore ord-mantell"),
  system("cato-neimoidia", "Cato Neimoidia", 6, 2, "space-triangle ground-circle", "alderaan corellia kashyyyk malastare sullust"),
  system("corellia", "Corellia", 6, 3, "space-triangle space-square", "alderaan cato-neimoidia coruscant sullust"),
  system("dathomir", "Dathomir", 7, 0, "", "dantooine mandalore mygeeto yavin"),
  system("mandalore", "Mandalore", 7, 1, "ground-triangle space-triangle", "alderaan dathomir felucia kashyyyk mygeeto ord-mantell saleucami yavin"),
  system("kashyyyk", "Kashyyyk", 7, 1, "ground-triangle ground-triangle", "alderaan cato-neimoidia malastare mandalore saleucami toydaria"),
  system("malastare", "Malastare", 7, 1, "ground-triangle", "bothawui cato-neimoidia kashyyyk naboo rodia sullust toydaria"),
  system("dantooine", "Dantooine", 8, 0, "", "dathomir mygeeto"),
  system("mygeeto", "Mygeeto", 8, 2, "space-triangle ground-square", "dantooine dathomir ilum mandalore ord-mantell"),
  system("ilum", "Ilum", 8, 0, "", "mygeeto ord-mantell"),
  system("ord-mantell", "Ord Mantell", 8, 2, "space-circle ground-circle", "alderaan coruscant ilum mandalore mygeeto"),
];

export const SYSTEM_IDS = SYSTEMS.map(({ id }) => id);
export const PLACE_IDS = [...SYSTEM_IDS, BASE];
export const PLACE = byId([...SYSTEMS, system(BASE, "Base space", 0, 1, "space-triangle ground-triangle", "")]);

export const regionOf = eachOne((id: string): readonly string[] => {
  const { region } = PLACE[id];
  return SYSTEM_IDS.filter((other) => PLACE[other].region === region);
});

/** The number of steps from one system to each. */
export const stepsFrom = eachOne((start: string): Readonly<Record<string, number>> => {
  const steps: Record<string, number> = { [start]: 0 };
  const reached = [start];
  for (let at = 0; at < reached.length; at++) {
    for (const next of PLACE[reached[at]].neighbors) {
      if (steps[next] === undefined) {
        steps[next] = steps[reached[at]] + 1;
        reached.push(next);
      }
    }
  }
  return steps;
});
