package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Actions;
import dev.dicelab.prototypes.combat.Rules.Cost;
import dev.dicelab.prototypes.combat.Rules.Style;

/** The hero's actions in a fight: which are legal, in what order they are listed, and what they cost. */
final class Options {
    private final Fight fight;
    private final Rules rules;

    Options(Fight fight) {
        this.fight = fight;
        this.rules = fight.setup.rules();
    }

    int list(int verb, int[] into, int from) {
        if (!isOpen(verb)) {
            return from;
        }
        return switch (verb) {
            case Move.PLAY -> plays(into, from);
            case Move.ETCH -> etches(into, from);
            case Move.SCRAPE -> scrapes(into, from);
            case Move.NUDGE -> nudges(into, from);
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

    /** Whether this part of the turn has the verb, its bound is not used up, and a fixed cost can be paid. */
    private boolean isOpen(int verb) {
        return switch (verb) {
            case Move.PLAY, Move.ROLL -> !fight.rolled;
            case Move.ETCH -> !fight.rolled && isWithin(verb, rules.etch());
            case Move.SCRAPE ->
                !fight.rolled
                        && isWithin(verb, rules.scrape())
                        && canPay(rules.scrape().energy());
            case Move.NUDGE -> fight.rolled && isWithin(verb, rules.nudge());
            case Move.REROLL ->
                fight.rolled
                        && isWithin(verb, rules.reroll())
                        && canPay(rules.reroll().energy());
            case Move.RESOLVE -> fight.rolled;
            default -> false;
        };
    }

    private boolean isWithin(int verb, Cost rule) {
        return fight.used[verb] < rule.perTurn();
    }

    private boolean canPay(int cost) {
        return cost <= fight.energy;
    }

    private int plays(int[] into, int from) {
        int end = from;
        for (int i = 0; i < fight.deck.handSize(); i++) {
            int card = fight.deck.inHand(i);
            if (!fight.deck.repeats(i) && canPay(fight.cards[card].cost())) {
                for (int slot = 0; slot < fight.slots.length; slot++) {
                    if (fight.slots[slot] == Card.NONE) {
                        into[end++] = Move.of(Move.PLAY, card, 0, slot);
                    }
                }
            }
        }
        return end;
    }

    private int etches(int[] into, int from) {
        int end = from;
        for (int i = 0; i < fight.deck.handSize(); i++) {
            int card = fight.deck.inHand(i);
            if (!fight.deck.repeats(i)
                    && canPay(fight.cards[card].cost() + rules.etch().energy())) {
                end = etches(card, Move.NUMBER, into, end);
                end = etches(card, Move.ELEMENT, into, end);
            }
        }
        return end;
    }

    private int etches(int card, int die, int[] into, int from) {
        Ring ring = fight.ring(die);
        int end = from;
        for (int face = 0; face < ring.size(); face++) {
            if (ring.isBlank(face)) {
                into[end++] = Move.of(Move.ETCH, card, die, face);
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

    boolean allows(int action) {
        int verb = Actions.verb(action);
        int card = Move.card(action);
        int place = Move.place(action);
        Ring ring = fight.ring(Move.die(action));
        return isOpen(verb)
                && switch (verb) {
                    case Move.PLAY ->
                        Move.die(action) == 0
                                && fight.deck.holds(card)
                                && place < fight.slots.length
                                && fight.slots[place] == Card.NONE;
                    case Move.ETCH -> fight.deck.holds(card) && place < ring.size() && ring.isBlank(place);
                    case Move.SCRAPE -> card == 0 && place < ring.size() && !ring.isBlank(place) && ring.canLoseAFace();
                    case Move.NUDGE -> card == 0 && place <= Move.BACK && nudgeTarget(action) != ring.shown;
                    case Move.REROLL -> card == 0 && place == 0;
                    default -> Actions.detail(action) == 0;
                }
                && canPay(cost(action));
    }

    int cost(int action) {
        return switch (Actions.verb(action)) {
            case Move.PLAY -> fight.cards[Move.card(action)].cost();
            case Move.ETCH ->
                fight.cards[Move.card(action)].cost() + rules.etch().energy();
            case Move.SCRAPE -> rules.scrape().energy();
            case Move.NUDGE ->
                fight.ring(Move.die(action)).has(nudgeTarget(action), Style.DRIFT)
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
            default -> verb;
        };
    }
}
