// What scripts/bench/lists.lua times: the list code alone, without a table around it.
export { resized, toppedUp } from "../../src/battles/refit/proposal";
export { recruitJobs, standIn } from "../../src/lists/catalogue/recruits";
export { starterJobs, starters } from "../../src/lists/catalogue/starters";
export { readAhead } from "../../src/lists/read/paste";
export { readFor } from "../../src/lists/read/read";
