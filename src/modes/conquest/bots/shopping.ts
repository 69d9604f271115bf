// What the strategist buys, and what he saves for.
import type { Arena } from "../../../battles/briefing";
import type { BotAnswer } from "../../../engine/bot";
import { leastBy } from "../../../lib/collections";
import { picking } from "../../../shell/bots/answers";
import type { Purchase } from "../events";
import { raising, type Taste } from "./common-answers";
import type { Danger } from "./danger";
import { FleetPlan } from "./fleet-plan";
import type { Arm } from "./own-forces";
import type { Situation } from "./situation";
import { WORTH } from "./worth";

/** The price of a force in the default campaign, which is the scale of `WORTH`. */
const FORCE_PRICE = 600;

interface Offer {
  readonly reply: BotAnswer | undefined;
  readonly what: Purchase;
  readonly worth: number;
  readonly why: string;
}

export class Shopping {
  constructor(
    private readonly situation: Situation,
    private readonly danger: Danger,
    private readonly taste: Taste,
  ) {}

  private buying(what: Purchase, pick: string): BotAnswer | undefined {
    return this.situation.staff.may(`buy:${what}`, pick) ? picking(`buy:${what}`, pick) : undefined;
  }

  /** The force that he is shortest of, and by how many. */
  private shortage(): { arm: Arm; count: number } {
    const { squadrons, armies, enemySquadrons, enemyArmies } = this.situation;
    if (squadrons.length === 0 || armies.length === 0)
      return { arm: squadrons.length === 0 ? "squadron" : "army", count: 9 };
    const inSpace = enemySquadrons.length + WORTH.spareSquadrons - squadrons.length;
    const onLand = Math.min(enemyArmies.length, WORTH.armies) + WORTH.spareArmies - armies.length;
    return inSpace >= onLand ? { arm: "squadron", count: inSpace } : { arm: "army", count: onLand };
  }

  private bonusOffers(): Offer[] {
    const { situation, danger } = this;
    const has = (arena: Arena): boolean => situation.hasBonus(situation.staff.side, arena);
    const arenas = (["space", "ground"] as Arena[]).filter((arena) => this.buying(arena, "buy") !== undefined);
    const plan = (space: boolean, ground: boolean): number =>
      new FleetPlan(situation, danger, space, ground).best()?.worth ?? 0;
    const plain = arenas.length === 0 ? 0 : plan(has("space"), has("ground"));
    return arenas.map((what) => {
      const attack =
        what === "space"
          ? plan(true, has("ground")) - plain
          : Math.max(plan(has("space"), true) - plain, this.landingGain());
      const defence = danger.relief({ bonus: what });
      const why = attack > defence ? "It improves the odds of this turn's attack." : "It helps to hold your home.";
      return { reply: this.buying(what, "buy"), what, worth: Math.max(attack, defence), why };
    });
  }

  /** What a ground bonus adds to an invasion that has its escort already. */
  private landingGain(): number {
    const { situation } = this;
    let gain = 0;
    for (const { at } of situation.squadrons) {
      for (const army of situation.systems[at].garrison.length > 0 ? situation.armies : []) {
        const reaches =
          army.at === at ||
          (army.mobile && !situation.hostile[army.at] && situation.clearFrom(army.at)[at] <= situation.marches);
        if (reaches)
          gain = Math.max(gain, situation.invasion(army, at, true) - Math.max(0, situation.invasion(army, at, false)));
      }
    }
    return gain;
  }

  /** Sabotage buys one turn. Turn after turn it would only eat his income. */
  private stoppedLately(force: string): boolean {
    return this.situation.staff.view.log
      .slice(0, 16)
      .some((entry) => entry.kind === "bought" && entry.what === "sabotage" && entry.target === force);
  }

  private offers(): Offer[] {
    const { situation, danger } = this;
    const { staff, home } = situation;
    const { arm: wanted, count } = this.shortage();
    const forces = (["squadron", "army"] as Arm[]).map((arm): Offer => {
      const guard = danger.relief(arm === "army" ? { armyAt: home } : { squadronAt: home });
      const relieves = arm === "squadron" && situation.hostile[home] ? WORTH.kill : 0;
      const spare = arm === "squadron" ? WORTH.surplus : 0;
      const use = WORTH.force * (arm === wanted && count > 0 ? 1 : spare);
      const why =
        guard + relieves > use
          ? "Your home needs a guard."
          : `You are short of ${arm === "army" ? "armies" : "squadrons"}.`;
      return { reply: raising(staff, arm, this.taste), what: "logistics", worth: use + guard + relieves, why };
    });
    const sabotage = situation.enemyArmies.concat(situation.enemySquadrons).flatMap(({ id, at }): Offer[] => {
      const reply =
        at === home || danger.now < WORTH.alarm || this.stoppedLately(id) ? undefined : this.buying("sabotage", id);
      return reply
        ? [
            {
              reply,
              what: "sabotage",
              worth: danger.relief({ gone: [id] }) * WORTH.sabotage,
              why: "It could take your home next turn.",
            },
          ]
        : [];
    });
    return [...forces, ...this.bonusOffers(), ...sabotage];
  }

  /** With credits to spare, he looks at what he is about to attack. */
  private spying(): BotAnswer | undefined {
    const { situation, danger } = this;
    const { war, side } = situation.staff;
    const { logistics, intelligence } = war.prices;
    if (intelligence > 0 && war[side].credits < 2 * logistics + intelligence) return undefined;
    const move = new FleetPlan(situation, danger, situation.hasBonus(side, "space"), true).best();
    const { foes, garrison } = situation.systems[move?.to ?? situation.home];
    const unseen = [...garrison, ...foes].find(({ id }) => !war.sightings.some(({ force }) => force === id));
    const reply = unseen && this.buying("intelligence", unseen.id);
    return reply && { ...reply, why: "It stands in the way of your next attack." };
  }

  best(): BotAnswer | undefined {
    const { situation } = this;
    const { war, side } = situation.staff;
    const { count } = this.shortage();
    const price = (what: Purchase): number => (war.prices[what] * FORCE_PRICE) / war.settings.options.logisticsPrice;
    const rich = war[side].credits >= 2 * war.prices.logistics;
    const gain = ({ what, worth }: Offer): number => {
      const idle = rich && (what === "space" || what === "ground") ? WORTH.idle : 0;
      // Credits are dear while he saves for a force that he needs, and cheap when they pile up.
      const dearness = ((what !== "logistics" && count > 2 ? WORTH.saving : 1) * situation.stake) / WORTH.force;
      return (worth + idle) / (price(what) * dearness);
    };
    const offer = leastBy(
      this.offers().filter(({ reply }) => reply !== undefined),
      (own) => -gain(own),
    );
    return offer?.reply && gain(offer) > 1 ? { why: offer.why, ...offer.reply } : this.spying();
  }
}
