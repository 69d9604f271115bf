// The script of the interactive preview.
import { html } from "./dom";
import { Game } from "./game";
import { listen, type Stage } from "./pointer";
import { Screen } from "./screen";
import { toolbar } from "./toolbar";

const TICK_SECONDS = 0.1;
/** Bots and timers change the game without any action. */
const KEEP_SECONDS = 5;

/** The stand-in's refusals go on to list all that is visible, which the person can see for themselves. */
function reasonOf(fault: unknown): string {
  return String(fault).split("\nControls:")[0];
}

function play(game: Game): void {
  function act(action: () => unknown): void {
    bar.notify("");
    new Promise((resolve) => resolve(action()))
      .catch((fault) => bar.notify(reasonOf(fault)))
      .finally(() => {
        refresh();
        keep();
      });
    refresh();
  }

  function keep(): void {
    game.keep().catch(() => bar.notify("This browser cannot keep the game. Save it before you leave the page."));
  }

  function refresh(): void {
    bar.refresh();
    if (!stage.pressed) screen.show(game.person.look());
  }

  function closing(action: () => void): void {
    // The next dialog may be the same one again, and must not keep what was typed.
    screen.forget();
    act(action);
  }

  const bar = toolbar(game, act);
  const screen = new Screen(html("main"), {
    answer: (text) => closing(() => game.person.answer(text)),
    cancel: () => closing(() => game.person.cancel()),
  });
  const stage: Stage = {
    screen,
    savedObjects: game.savedObjects,
    person: () => game.person,
    act,
    refresh,
    pressed: false,
  };
  document.body.append(bar.root, screen.root);
  listen(stage);
  refresh();
  setInterval(() => {
    game.table.wait(TICK_SECONDS);
    refresh();
  }, TICK_SECONDS * 1000);
  setInterval(keep, KEEP_SECONDS * 1000);
}

Game.start().then(play, (fault) => document.body.append(html("p", "failure", String(fault))));
