// Every file of the folder scenarios, in the host's order.
import { present, sortedBy } from "../../lib/collections";
import type { Scenario } from "./scenario";
import { FOUND } from "./scenarios/generated/index";

export const SCENARIOS: readonly Scenario[] = sortedBy(FOUND, ({ order }) => order);

export function scenarioOf({ scenario }: { readonly scenario: string }): Scenario {
  return present(
    SCENARIOS.find(({ id }) => id === scenario),
    `the scenario ${scenario}`,
  );
}
