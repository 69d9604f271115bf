// The screens of a campaign by message: short orders, a reply, the map's screenshot and the news in Discord.
import { Channel, HOOK_PATH, TROUBLE } from "../../spec/table/discord-kit";
import type { Person } from "../../src/testing/standin/person";
import { Table } from "../../src/testing/standin/table";
import { walkSave } from "./looks";
import type { Screen } from "./walk";

const CAMPAIGN = JSON.stringify({ commanders: { light: ["Ana"], dark: ["Dee"] }, options: { first: "light" } });

export function* chatScreens(): Generator<Screen> {
  const channel = new Channel();
  const table = new Table(walkSave({ campaign: CAMPAIGN }), {
    host: { name: "Mon", color: "Black" },
    web: (call) => channel.answer(call),
  });
  const { host } = table;
  const screen = (name: string, person: Person = host): Screen => ({ name: `chat-${name}`, person });
  host.click("Teams");
  yield screen("teams");
  host.click("Quick start");
  const ana = table.letIn({ name: "Ana", color: "Blue" });
  table.wait(15);
  ana.click("Close the tour");
  ana.click("More");
  yield screen("more", ana);
  ana.click("Take a screenshot");
  yield screen("screenshot", ana);

  host.click("More");
  host.click("Messages");
  yield screen("sheet");
  host.click("Ana's short orders");
  yield screen("orders");
  host.cancel();
  host.click("Apply Ana's reply");
  host.answer("Sorry, busy week! I'll buy space reinforcements, then S1 -> Hoht. Thanks");
  yield screen("preview");
  host.answer();
  yield screen("receipt");
  host.cancel();

  host.click("Post to Discord");
  yield screen("webhook");
  channel.trouble = [TROUBLE.refused, TROUBLE.refused, TROUBLE.refused];
  host.answer(`http://127.0.0.1:1${HOOK_PATH}`);
  table.wait(2);
  host.chat("!discord");
  yield screen("failure");
  if (table.errors().length > 0) throw new Error(table.errors().join("\n"));
}
