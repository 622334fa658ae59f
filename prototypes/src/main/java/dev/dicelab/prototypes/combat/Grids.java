package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Grid;
import dev.dicelab.core.game.Gridded.Axis;
import dev.dicelab.core.game.Gridded.Layout;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import java.util.Optional;
import java.util.Set;

/**
 * The actions of {@link Options} as bits, for a fight that is small enough. A row is a card, or the only one; a column
 * is a slot, a face, a nudge or a die. The element die's faces begin at {@link Ring#MAX_BITS}.
 */
final class Grids {
    private static final Grid PLAY = new Plays(Move.PLAY);
    private static final Grid ETCH = new Etches(Move.ETCH);
    private static final Grid SCRAPE = new Scrapes(Move.SCRAPE);
    private static final Grid NUDGE = new Nudges(Move.NUDGE);
    private static final Grid REROLL = new Always(Move.REROLL, first(2));

    private Grids() {}

    static boolean fits(Setup setup) {
        return Math.max(setup.cards().size(), setup.slots()) <= Long.SIZE
                && Math.max(setup.dice().number().size(), setup.dice().element().size()) <= Ring.MAX_BITS;
    }

    static Optional<Layout> layout(Setup setup, int verb) {
        if (!fits(setup)) {
            return Optional.empty();
        }
        int cards = setup.cards().size();
        long faces = first(setup.dice().number().size())
                | first(setup.dice().element().size()) << Ring.MAX_BITS;
        return Optional.ofNullable(
                switch (verb) {
                    case Move.PLAY -> new Layout(PLAY, first(cards), first(setup.slots()));
                    case Move.ETCH -> new Layout(ETCH, first(cards), faces);
                    case Move.SCRAPE -> new Layout(SCRAPE, 1, faces);
                    case Move.NUDGE -> new Layout(NUDGE, 1, first(4));
                    case Move.REROLL -> new Layout(REROLL, 1, first(2));
                    case Move.PICK -> setup.isRun() ? null : new Layout(new Always(verb, 1), 0, 1);
                    default -> new Layout(new Always(verb, 1), 1, 1);
                });
    }

    /** The legal actions within a turn, which include one {@code roll} or {@code resolve}. */
    static int count(Fight fight) {
        if (fight.rolled) {
            return 1
                    + (NUDGE.isOpen(fight) ? size(NUDGE.rows(fight), NUDGE.columns(fight)) : 0)
                    + (REROLL.isOpen(fight) ? size(REROLL.rows(fight), REROLL.columns(fight)) : 0);
        }
        return 1
                + size(PLAY.rows(fight), PLAY.columns(fight))
                + (ETCH.isOpen(fight) ? size(ETCH.rows(fight), ETCH.columns(fight)) : 0)
                + (SCRAPE.isOpen(fight) ? size(SCRAPE.rows(fight), SCRAPE.columns(fight)) : 0);
    }

    private static int size(long rows, long columns) {
        return Long.bitCount(rows) * Long.bitCount(columns);
    }

    /** As many of the lowest bits, up to all 64. */
    static long first(int count) {
        return count == 0 ? 0 : -1L >>> -count;
    }

    /** Empty for a variable of which nothing special is known. */
    static Optional<Set<Axis>> axes(Setup setup, int verb, Variable variable) {
        boolean cardByRow = verb == Move.PLAY || verb == Move.ETCH;
        Variable.Reading reading = variable.reading();
        if (reading instanceof Readings.Printed
                ? cardByRow
                        && setup.cards().stream()
                                .allMatch(card -> card.effects().isFixed())
                : cardByRow && (reading instanceof Readings.Cost || reading instanceof Readings.Among)) {
            return Optional.of(Set.of(Axis.ROW));
        }
        return Optional.ofNullable(
                switch (variable.name()) {
                    case "number", "element" -> Set.of();
                    case "die" -> Set.of(Axis.COLUMN);
                    case "cost" -> cardByRow ? Set.of(Axis.ROW) : verb == Move.SCRAPE ? Set.<Axis>of() : null;
                    case "odds" -> verb == Move.ETCH ? null : Set.of(Axis.POSITION, Axis.COLUMN);
                    default -> cardByRow || !variable.describesAction() ? null : Set.of(Axis.POSITION, Axis.COLUMN);
                });
    }

    private static int onFace(int verb, int card, int column) {
        return Move.of(verb, card, column >>> 5, column & (Ring.MAX_BITS - 1));
    }

    /** The grids are records, whose fields the JIT takes for constants. */
    private interface OfVerb extends Grid {
        int verb();

        @Override
        default boolean isOpen(View view) {
            return (((Fight) view).openVerbs & 1 << verb()) != 0;
        }

        @Override
        default long rows(View view) {
            Fight fight = (Fight) view;
            return verb() <= Move.ETCH
                    ? fight.deck.kinds() & fight.options.affordable(verb(), fight.energy)
                    : fight.options.paidFor(verb(), fight.energy);
        }
    }

    private record Plays(int verb) implements OfVerb {
        @Override
        public long columns(View view) {
            return ((Fight) view).vacant;
        }

        @Override
        public int action(View view, int card, int slot) {
            return Move.of(verb, card, 0, slot);
        }
    }

    private record Etches(int verb) implements OfVerb {
        @Override
        public long columns(View view) {
            Fight fight = (Fight) view;
            return fight.number.blankBits() | fight.element.blankBits() << Ring.MAX_BITS;
        }

        @Override
        public int action(View view, int card, int face) {
            return onFace(verb, card, face);
        }
    }

    private record Scrapes(int verb) implements OfVerb {
        @Override
        public long columns(View view) {
            Fight fight = (Fight) view;
            return fight.number.scrapableBits() | fight.element.scrapableBits() << Ring.MAX_BITS;
        }

        @Override
        public int action(View view, int row, int face) {
            return onFace(verb, 0, face);
        }
    }

    private record Nudges(int verb) implements OfVerb {
        @Override
        public long columns(View view) {
            return ((Fight) view).options.nudges();
        }

        @Override
        public int action(View view, int row, int nudge) {
            return Move.nudge(nudge);
        }
    }

    /** A verb whose actions are all legal whenever it is open and paid for: one, or one for each die. */
    private record Always(int verb, long dice) implements OfVerb {
        @Override
        public long rows(View view) {
            return verb == Move.REROLL ? OfVerb.super.rows(view) : 1;
        }

        @Override
        public long columns(View view) {
            return dice;
        }

        @Override
        public int action(View view, int row, int die) {
            return Move.of(verb, 0, die, 0);
        }
    }
}
