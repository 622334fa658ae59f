package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Actions;
import java.util.Arrays;
import java.util.List;

/** What the player can work out from the table: the script variables that take some arithmetic. */
final class Sight {
    /** In place of a printed amount that has to be worked out afresh each time. */
    private static final double VARIES = -1;

    private static final int NUDGES = 4;

    private final Fight fight;
    private final Ring number;
    private final Ring element;
    private final Resolver resolver;
    private final int columns;
    /** The effects of each card, and then those of each reward that is no card. */
    private final Effects[] texts;
    /** By text, then quantity, after a row of zeros for no card. */
    private final double[] printed;
    /** Whether any amount does. Scripts read a dozen amounts for each action, and this one test serves them all. */
    private final boolean varies;

    /** Of damage and then of Block, by nudge. A script asks about each several times in one decision. */
    private final double[] gains = new double[2 * NUDGES];
    /** By slot, as they were at {@link #oddsVersion} of the number die. */
    private final double[] slotOdds;

    /** A bit for each quantity whose gains have been worked out in this position. */
    private int seen;

    private long oddsVersion = -1;

    Sight(Fight fight) {
        List<Quantity> quantities = fight.setup.quantities();
        List<RunPlan.Reward> rewards = fight.setup.run().rewards();
        this.fight = fight;
        this.number = fight.number;
        this.element = fight.element;
        this.resolver = fight.resolver;
        this.columns = quantities.size();
        this.texts = new Effects[fight.cards.length + rewards.size()];
        Arrays.setAll(
                texts,
                i -> i < fight.cards.length
                        ? fight.cards[i].effects()
                        : rewards.get(i - fight.cards.length).effects());
        this.printed = new double[(texts.length + 1) * columns];
        boolean allFixed = true;
        int at = columns;
        for (Effects text : texts) {
            boolean fixed = text.isFixed();
            allFixed &= fixed;
            for (Quantity quantity : quantities) {
                printed[at++] = fixed ? text.printed(quantity, fight) : text.prints(quantity) ? VARIES : 0;
            }
        }
        this.varies = !allFixed;
        this.slotOdds = new double[fight.slots.length];
    }

    /** The card that an action plays, etches, scrapes off or picks, or {@link Card#NONE}. */
    int card(int action) {
        return switch (Actions.verb(action)) {
            case Move.PLAY, Move.ETCH -> Move.card(action);
            case Move.SCRAPE -> Face.card(fight.ring(Move.die(action)).face(Move.place(action)));
            case Move.PICK ->
                fight.setup.run().rewards().get(Move.reward(action)).card();
            default -> Card.NONE;
        };
    }

    /** The printed amount of an action's card, or of the reward that it picks. */
    double printedFor(int action, Quantity quantity) {
        return printed(Actions.verb(action) <= Move.ETCH ? Move.card(action) : text(action), quantity);
    }

    private int text(int action) {
        int card = card(action);
        return card == Card.NONE && Actions.verb(action) == Move.PICK ? fight.cards.length + Move.reward(action) : card;
    }

    double printed(int card, Quantity quantity) {
        double amount = printed[(card - Card.NONE) * columns + quantity.column()];
        return varies && amount == VARIES ? texts[card].printed(quantity, fight) : amount;
    }

    /** The die that an action touches, or -1. */
    int die(int action) {
        return switch (Actions.verb(action)) {
            case Move.ETCH, Move.SCRAPE, Move.NUDGE, Move.REROLL -> Move.die(action);
            default -> -1;
        };
    }

    /** About the face that an etch takes chance from, or that a scrape hands it to. */
    boolean nextIsEtched(int action) {
        Ring ring = fight.ring(Move.die(action));
        return (Actions.verb(action) == Move.ETCH || Actions.verb(action) == Move.SCRAPE)
                && Face.isEtched(ring.face(ring.nearestWritten(Move.place(action), Move.FORWARD)));
    }

    /** Forgets what it worked out of the last position. */
    void lookAgain() {
        seen = 0;
    }

    double shown(Quantity quantity) {
        return fight.rolled ? shown(quantity, number.shownFace(), element.shownFace()) : 0;
    }

    /** Of damage or Block. */
    double gain(int action, Quantity quantity) {
        if (Actions.verb(action) != Move.NUDGE) {
            return 0;
        }
        if (varies) {
            // A formula is worked out only if it is asked about, since it may divide by zero.
            int die = Move.die(action);
            return shownWith(quantity, die, fight.ring(die).nudged(Move.place(action))) - shown(quantity);
        }
        int first = NUDGES * quantity.column();
        if ((seen & (1 << quantity.column())) == 0) {
            seen |= 1 << quantity.column();
            seeNudges(quantity, first);
        }
        return gains[first + 2 * Move.die(action) + Move.place(action)];
    }

    /** All four at once, as they share most of their work. */
    private void seeNudges(Quantity quantity, int first) {
        int numberFace = number.shownFace();
        int elementFace = element.shownFace();
        double now = shown(quantity, numberFace, elementFace);
        gains[first] = shown(quantity, number.nudged(Move.FORWARD), elementFace) - now;
        gains[first + 1] = shown(quantity, number.nudged(Move.BACK), elementFace) - now;
        gains[first + 2] = shown(quantity, numberFace, element.nudged(Move.FORWARD)) - now;
        gains[first + 3] = shown(quantity, numberFace, element.nudged(Move.BACK)) - now;
    }

    double expected(int action, Quantity quantity) {
        if (Actions.verb(action) != Move.REROLL) {
            return 0;
        }
        int die = Move.die(action);
        Ring ring = fight.ring(die);
        double now = shown(quantity);
        double gain = 0;
        for (int index = 0; index < ring.size(); index++) {
            if (ring.settle(index) == index) {
                gain += ring.chance(index) * (shownWith(quantity, die, ring.face(index)) - now);
            }
        }
        return gain;
    }

    /** A card on the element die always fires once. */
    double knownMultiplier(int action) {
        if (Actions.verb(action) > Move.ETCH) {
            return 0;
        }
        int settled =
                element.isKnown() && Move.die(action) == Move.NUMBER ? element.settle(element.landing) : Ring.NOWHERE;
        return settled == Ring.NOWHERE ? 1 : resolver.halves(Move.card(action), element.face(settled)) / 2.0;
    }

    int copies(int action, boolean onItsDie) {
        int card = die(action) < 0 ? Card.NONE : card(action);
        Ring ring = fight.ring(onItsDie ? Move.die(action) : 1 - Move.die(action));
        int copies = 0;
        for (int index = 0; card != Card.NONE && index < ring.size(); index++) {
            copies += Face.card(ring.face(index)) == card ? 1 : 0;
        }
        return copies;
    }

    /** With one die showing another face. */
    private double shownWith(Quantity quantity, int die, int face) {
        return shown(
                quantity,
                die == Move.NUMBER ? face : number.shownFace(),
                die == Move.NUMBER ? element.shownFace() : face);
    }

    private double shown(Quantity quantity, int numberFace, int elementFace) {
        int picked = resolver.picked(numberFace);
        return printed(picked, quantity) * resolver.halves(picked, elementFace) / 2
                + printed(Face.card(elementFace), quantity);
    }

    double odds(int action) {
        Ring ring = fight.ring(Move.die(action));
        return switch (Actions.verb(action)) {
            case Move.PLAY -> slotOdds(Move.place(action));
            case Move.ETCH -> ring.chanceIfEtched(Move.place(action), Move.card(action));
            case Move.SCRAPE -> ring.chance(Move.place(action));
            default -> 0;
        };
    }

    private double slotOdds(int slot) {
        Ring ring = number;
        if (oddsVersion != ring.version()) {
            oddsVersion = ring.version();
            Arrays.fill(slotOdds, 0);
            for (int face = 0; face < ring.size(); face++) {
                if (Face.isBase(ring.face(face))) {
                    slotOdds[ring.face(face)] += ring.chance(face);
                }
            }
        }
        return slotOdds[slot];
    }

    boolean known(int action) {
        // A play has die 0, the number die, which is the one that picks slots.
        Ring ring = fight.ring(Move.die(action));
        if (!ring.isKnown()) {
            return false;
        }
        int place = Move.place(action);
        int settled = ring.settle(ring.landing);
        return switch (Actions.verb(action)) {
            case Move.PLAY -> settled != Ring.NOWHERE && ring.face(settled) == place;
            case Move.ETCH -> ring.wouldSettle(ring.landing, place, Move.card(action));
            case Move.SCRAPE -> settled == place;
            default -> false;
        };
    }
}
