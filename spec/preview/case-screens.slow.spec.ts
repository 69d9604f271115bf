import { caseScreens } from "../../scripts/preview/case-walk";
import { drawScreens } from "../../scripts/preview/gallery";
import { faultsOf } from "../../scripts/preview/report";

it("cuts no words short and lets none collide on a dispatch case at a community table", async () => {
  const cutShort: string[] = [];
  function* read(): ReturnType<typeof caseScreens> {
    for (const screen of caseScreens()) {
      cutShort.push(
        ...screen.person.piece("Dispatch case").labels.filter((label) => /^(?!Spawning).*\.\.\.$/.test(label)),
      );
      yield screen;
    }
  }
  const drawn = await drawScreens(undefined, read());
  expect(drawn).toHaveLength(10);
  expect([
    ...cutShort,
    ...drawn.flatMap((screen) => faultsOf(screen).map((fault) => `${screen.name} ${fault}`)),
  ]).toEqual([]);
}, 240_000);
