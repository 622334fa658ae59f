package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Actions;
import dev.dicelab.prototypes.combat.Rules.Cost;
import dev.dicelab.prototypes.combat.Rules.Style;
import java.util.Arrays;

/** The hero's actions in a fight: which are legal, in what order they are listed, and what they cost. */
final class Options {
    /** Energy up to this is looked up in {@link #withinReach}. */
    private static final int TABLED_ENERGY = 31;

    /** The verbs between the fights of a run. */
    static final int CHOOSING = 1 << Move.PICK | 1 << Move.SKIP;

    /** The verbs that these rules have before the roll, and after it. */
    final int planning;

    final int adjusting;
    final boolean fitsGrids;

    private final Fight fight;
    private final Ring number;
    private final Ring element;
    /** By verb: its cost besides a card's, and how often a turn allows it. */
    private final int[] prices = new int[Move.VERBS.size()];

    private final int[] bounds = new int[Move.VERBS.size()];
    /** By card. */
    private final int[] costs;
    /** By energy, from -1: a bit for each of the first 64 cards that costs no more. */
    private final long[] withinReach = new long[TABLED_ENERGY + 2];
    /** Whether any face could make a nudge free. */
    private final boolean drifts;

    Options(Fight fight) {
        Rules rules = fight.setup.rules();
        this.fight = fight;
        number = fight.number;
        element = fight.element;
        Arrays.fill(bounds, Integer.MAX_VALUE);
        planning =
                1 << Move.PLAY | 1 << Move.ROLL | admit(Move.ETCH, rules.etch()) | admit(Move.SCRAPE, rules.scrape());
        adjusting = 1 << Move.RESOLVE | admit(Move.NUDGE, rules.nudge()) | admit(Move.REROLL, rules.reroll());
        fitsGrids = Grids.fits(fight.setup);
        drifts = rules.styles().containsValue(Style.DRIFT);
        costs = fight.setup.cards().stream().mapToInt(Card::cost).toArray();
        for (int energy = 0; energy <= TABLED_ENERGY; energy++) {
            withinReach[energy + 1] = costingAtMost(energy);
        }
    }

    /** Notes a verb's rule, and returns its bit unless the rule is off. */
    private int admit(int verb, Cost rule) {
        prices[verb] = rule.energy();
        bounds[verb] = rule.perTurn();
        return rule.perTurn() > 0 ? 1 << verb : 0;
    }

    /** The verb's bit if this many uses are all that a turn allows; otherwise 0. */
    int spent(int verb, int uses) {
        return (bounds[verb] - 1 - uses) >>> 31 << verb;
    }

    /** 1 if this much energy may cover an action of the verb, and 0 if not: a number, so that it takes no branch. */
    int paidFor(int verb, int energy) {
        return drifts && verb == Move.NUDGE ? 1 : (prices[verb] - 1 - energy) >>> 31;
    }

    /** A bit for each of the first 64 cards that this much energy can play or etch. */
    long affordable(int verb, int energy) {
        int left = verb == Move.PLAY ? energy : Math.max(-1, energy - prices[verb]);
        return left <= TABLED_ENERGY ? withinReach[left + 1] : costingAtMost(left);
    }

    private long costingAtMost(int energy) {
        long cards = 0;
        for (int card = 0; card < Math.min(Long.SIZE, costs.length); card++) {
            cards |= costs[card] <= energy ? 1L << card : 0;
        }
        return cards;
    }

    /** The verb must be among {@link Fight#openVerbs}. */
    int list(int verb, int[] into, int from) {
        if (paidFor(verb, fight.energy) == 0) {
            return from;
        }

        return switch (verb) {
            case Move.PLAY -> plays(into, from);
            case Move.ETCH -> etches(into, from);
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

    private boolean canPay(int cost) {
        return cost <= fight.energy;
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
        return withEachCard(into, from, end, fight.energy - prices[Move.ETCH]);
    }

    /** Turns the places that were just listed, with no card, into those places for each card that can be paid for. */
    private int withEachCard(int[] into, int from, int placesEnd, int budget) {
        int count = placesEnd - from;
        int end = from;
        for (int card = fight.deck.nextInHand(Card.NONE); card != Card.NONE; card = fight.deck.nextInHand(card)) {
            if (costs[card] <= budget) {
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
        for (int left = nudges(); left != 0; left &= left - 1) {
            into[end++] = Move.nudge(Integer.numberOfTrailingZeros(left));
        }
        return end;
    }

    /** A bit for each legal {@link Move#nudge}, while the verb is open and {@link #paidFor paid for}. */
    int nudges() {
        int nudges = (number.canTurn() ? 0b0011 : 0) | (element.canTurn() ? 0b1100 : 0);
        for (int i = 0; drifts && i < 4; i++) {
            nudges &= canPay(cost(Move.nudge(i))) ? -1 : ~(1 << i);
        }
        return nudges;
    }

    private int picks(int[] into, int from) {
        for (int i = 0; i < fight.journey.offered; i++) {
            into[from + i] = Move.pick(fight.journey.onOffer(i));
        }
        return from + fight.journey.offered;
    }

    /** The action's verb must be among {@link Fight#openVerbs}. */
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
        int verb = Actions.verb(action);
        if (verb <= Move.ETCH) {
            return costs[Move.card(action)] + prices[verb];
        }
        boolean free =
                drifts && verb == Move.NUDGE && fight.ring(Move.die(action)).has(nudgeTarget(action), Style.DRIFT);
        return free || verb > Move.SKIP ? 0 : prices[verb];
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
