package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.prototypes.combat.Rules.Cost;
import dev.dicelab.prototypes.combat.Rules.Style;

/** The hero's actions in a fight: which are legal, in what order they are listed, and what they cost. */
final class Options {
    private final Fight fight;
    private final Rules rules;
    /** By card. */
    private final int[] costs;
    /** Whether any face could make a nudge free. */
    private final boolean drifts;

    Options(Fight fight) {
        this.fight = fight;
        this.rules = fight.setup.rules();
        this.drifts = rules.styles().containsValue(Style.DRIFT);
        this.costs = fight.setup.cards().stream().mapToInt(Card::cost).toArray();
    }

    /** The verb must be among {@link #openVerbs}. */
    int list(int verb, int[] into, int from) {

        return switch (verb) {
            case Move.PLAY -> canPayForACard(0) ? plays(into, from) : from;
            case Move.ETCH -> canPayForACard(rules.etch().energy()) ? etches(into, from) : from;
            case Move.SCRAPE -> scrapes(into, from);
            case Move.NUDGE -> nudges(into, from);
            case Move.PICK -> picks(into, from);
            case Move.REROLL -> {
                into[from] = Move.of(verb, 0, Move.NUMBER, 0);
                into[from + 1] = Move.of(verb, 0, Move.ELEMENT, 0);
                yield from + 2;
            }
            default -> {
                into[from] = Actions.of(verb, 0);
                yield from + 1;
            }
        };
    }

    /** A bit for each verb that this part of the turn has, with its bound not used up and any fixed cost affordable. */
    int openVerbs() {
        if (fight.outcome() != Outcome.PLAYING) {
            return 0;
        }
        if (!fight.acting) {
            return bit(Move.PICK, true) | bit(Move.SKIP, true);
        }
        if (fight.rolled) {
            return bit(
                            Move.NUDGE,
                            isWithin(Move.NUDGE, rules.nudge())
                                    && (drifts || canPay(rules.nudge().energy())))
                    | bit(
                            Move.REROLL,
                            isWithin(Move.REROLL, rules.reroll())
                                    && canPay(rules.reroll().energy()))
                    | bit(Move.RESOLVE, true);
        }
        return bit(Move.PLAY, true)
                | bit(Move.ETCH, isWithin(Move.ETCH, rules.etch()))
                | bit(
                        Move.SCRAPE,
                        isWithin(Move.SCRAPE, rules.scrape())
                                && canPay(rules.scrape().energy()))
                | bit(Move.ROLL, true);
    }

    private static int bit(int verb, boolean set) {
        return set ? 1 << verb : 0;
    }

    private boolean isWithin(int verb, Cost rule) {
        return fight.used[verb] < rule.perTurn();
    }

    private boolean canPay(int cost) {
        return cost <= fight.energy;
    }

    /** Most lists of plays and etches are empty for want of energy, which is quicker to see than to list the places. */
    private boolean canPayForACard(int extra) {
        int cheapest = Integer.MAX_VALUE;
        for (int i = 0; i < fight.deck.handSize(); i++) {
            cheapest = Math.min(cheapest, costs[fight.deck.inHand(i)]);
        }
        return cheapest <= fight.energy - extra;
    }

    private int plays(int[] into, int from) {
        int end = from;
        for (int slot = 0; slot < fight.slots.length; slot++) {
            into[end] = Move.of(Move.PLAY, 0, 0, slot);
            end += Card.countNone(fight.slots[slot]);
        }
        return withEachCard(into, from, end, fight.energy);
    }

    private int etches(int[] into, int from) {
        int end = from;
        for (int die = Move.NUMBER; die <= Move.ELEMENT; die++) {
            Ring ring = fight.ring(die);
            for (int face = 0; ring.written() < ring.size() && face < ring.size(); face++) {
                into[end] = Move.of(Move.ETCH, 0, die, face);
                end += ring.isBlank(face) ? 1 : 0;
            }
        }
        return withEachCard(into, from, end, fight.energy - rules.etch().energy());
    }

    /** Turns the places that were just listed, with no card, into those places for each card that can be paid for. */
    private int withEachCard(int[] into, int from, int placesEnd, int budget) {
        int count = placesEnd - from;
        int end = from;
        for (int i = 0; count > 0 && i < fight.deck.handSize(); i++) {
            int card = fight.deck.inHand(i);
            if (!fight.deck.repeats(i) && costs[card] <= budget) {
                for (int place = 0; place < count; place++) {
                    into[end++] = Move.withCard(into[from + place], card);
                }
            }
        }
        return end;
    }

    private int scrapes(int[] into, int from) {
        int end = from;
        for (int die = Move.NUMBER; die <= Move.ELEMENT; die++) {
            Ring ring = fight.ring(die);
            for (int face = 0; ring.canLoseAFace() && face < ring.size(); face++) {
                if (!ring.isBlank(face)) {
                    into[end++] = Move.of(Move.SCRAPE, 0, die, face);
                }
            }
        }
        return end;
    }

    private int nudges(int[] into, int from) {
        int end = from;
        for (int die = Move.NUMBER; die <= Move.ELEMENT; die++) {
            for (int direction = Move.FORWARD; direction <= Move.BACK; direction++) {
                int action = Move.of(Move.NUDGE, 0, die, direction);
                if (nudgeTarget(action) != fight.ring(die).shown && canPay(cost(action))) {
                    into[end++] = action;
                }
            }
        }
        return end;
    }

    private int picks(int[] into, int from) {
        for (int i = 0; i < fight.journey.offered; i++) {
            into[from + i] = Move.pick(fight.journey.onOffer(i));
        }
        return from + fight.journey.offered;
    }

    /** The action's verb must be among {@link #openVerbs}. */
    boolean allows(int action) {
        int verb = Actions.verb(action);
        int card = Move.card(action);
        int place = Move.place(action);
        Ring ring = fight.ring(Move.die(action));
        return switch (verb) {
                    case Move.PLAY ->
                        Move.die(action) == 0
                                && fight.deck.holds(card)
                                && place < fight.slots.length
                                && fight.slots[place] == Card.NONE;
                    case Move.ETCH -> fight.deck.holds(card) && place < ring.size() && ring.isBlank(place);
                    case Move.SCRAPE -> card == 0 && place < ring.size() && !ring.isBlank(place) && ring.canLoseAFace();
                    case Move.NUDGE -> card == 0 && place <= Move.BACK && nudgeTarget(action) != ring.shown;
                    case Move.REROLL -> card == 0 && place == 0;
                    case Move.PICK -> action == Move.pick(card) && fight.journey.offers(card);
                    default -> Actions.detail(action) == 0;
                }
                && canPay(cost(action));
    }

    int cost(int action) {
        return switch (Actions.verb(action)) {
            case Move.PLAY -> costs[Move.card(action)];
            case Move.ETCH -> costs[Move.card(action)] + rules.etch().energy();
            case Move.SCRAPE -> rules.scrape().energy();
            case Move.NUDGE ->
                drifts && fight.ring(Move.die(action)).has(nudgeTarget(action), Style.DRIFT)
                        ? 0
                        : rules.nudge().energy();
            case Move.REROLL -> rules.reroll().energy();
            default -> 0;
        };
    }

    int nudgeTarget(int action) {
        Ring ring = fight.ring(Move.die(action));
        return ring.nearestWritten(ring.shown, Move.place(action));
    }

    String describe(int action) {
        String verb = Move.VERBS.get(Actions.verb(action));
        String die = Move.DICE.get(Move.die(action));
        int place = Move.place(action);
        return switch (Actions.verb(action)) {
            case Move.PLAY -> "play " + fight.cards[Move.card(action)].name() + " in slot " + (place + 1);
            case Move.ETCH -> "etch " + fight.cards[Move.card(action)].name() + " on " + die + " " + (place + 1);
            case Move.SCRAPE -> "scrape " + die + " " + (place + 1);
            case Move.NUDGE -> "nudge " + die + (place == Move.FORWARD ? " forward" : " back");
            case Move.REROLL -> "reroll " + die;
            case Move.PICK ->
                "pick " + fight.setup.run().rewards().get(Move.reward(action)).name();
            default -> verb;
        };
    }
}
