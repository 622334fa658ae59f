package dev.dicelab.prototypes.combat.turn;

import dev.dicelab.core.game.View;
import dev.dicelab.core.grid.Grid;
import dev.dicelab.core.grid.Gridded;
import dev.dicelab.prototypes.combat.play.Options;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Bits;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Turn;
import dev.dicelab.prototypes.combat.state.Verb;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The actions of {@link Options} as bits, for a fight that is small enough. A row is a card, or the only one; a column is
 * the action's place.
 */
public final class Grids {
    private static final Grid TO_SLOTS = new Plays(Verb.PLAY, true);
    private static final Grid AT_ONCE = new Plays(Verb.PLAY, false);
    private static final Grid ETCH = new Etches(Verb.ETCH);
    private static final Grid SCRAPE = new Scrapes(Verb.SCRAPE);
    private static final Grid NUDGE = new Nudges(Verb.NUDGE);
    private static final Grid REROLL = new Rerolls(Verb.REROLL);

    private Grids() {}

    private static int faces(Spec spec) {
        return spec.ownDice().stream().mapToInt(die -> die.faces().size()).sum();
    }

    private static boolean fits(Spec spec) {
        return IntStream.of(
                                spec.cards().size(),
                                spec.slots(),
                                faces(spec),
                                2 * spec.dice().size())
                        .allMatch(count -> count <= Long.SIZE)
                && spec.dice().stream().allMatch(die -> die.faces().size() <= Ring.MAX_BITS);
    }

    /** Whether every card that can be played has the same places: the empty slots, or none. */
    private static boolean playsAlike(Spec spec) {
        return spec.cards().stream()
                .filter(card -> card.kind() != Card.Kind.FACE)
                .allMatch(card -> card.is(Card.Keyword.INSTANT) != spec.hasSlots() && card.takes() == null);
    }

    public static Optional<Gridded.Layout> layout(Spec spec, int verb) {
        long cards = Bits.first(spec.cards().size());
        long faces = Bits.first(faces(spec));
        int dice = spec.dice().size();
        if (!fits(spec) || cards == 0) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                        switch (verb) {
                            case Verb.PLAY ->
                                playsAlike(spec)
                                        ? new Gridded.Layout(
                                                spec.hasSlots() ? TO_SLOTS : AT_ONCE,
                                                cards,
                                                Bits.first(Math.max(1, spec.slots())))
                                        : null;
                            case Verb.ETCH ->
                                spec.asks(Effect.Chore.ETCH) ? null : new Gridded.Layout(ETCH, cards, faces);
                            case Verb.SCRAPE ->
                                spec.asks(Effect.Chore.SCRAPE) ? null : new Gridded.Layout(SCRAPE, 1, faces);
                            case Verb.NUDGE -> new Gridded.Layout(NUDGE, 1, Bits.first(2 * dice));
                            case Verb.REROLL -> new Gridded.Layout(REROLL, 1, Bits.first(dice));
                            case Verb.ROLL, Verb.RESOLVE, Verb.END -> new Gridded.Layout(new Single(verb), 1, 1);
                            case Verb.PICK -> spec.isRun() ? null : new Gridded.Layout(new Single(verb), 0, 1);
                            default -> null;
                        })
                .filter(layout -> layout.columns() != 0);
    }

    /** Whether {@link #count} can answer for a prototype. */
    public static boolean counts(Spec spec) {
        return spec.hasSlots() && fits(spec) && playsAlike(spec);
    }

    /** The legal actions before the roll, or after it, when no question waits. */
    public static int count(Fight fight) {
        return fight.turn.stage() == Turn.PLAN
                ? 1 + size(TO_SLOTS, fight) + size(ETCH, fight) + size(SCRAPE, fight)
                : 1 + size(NUDGE, fight) + size(REROLL, fight);
    }

    private static int size(Grid grid, Fight fight) {
        return grid.isOpen(fight) ? Long.bitCount(grid.rows(fight)) * Long.bitCount(grid.columns(fight)) : 0;
    }

    /** The grids are records, whose fields the JIT takes for constants. */
    private interface OfVerb extends Grid {
        int verb();

        @Override
        default boolean isOpen(View view) {
            return ((Fight) view).turn.isOpen(verb());
        }

        @Override
        default long rows(View view) {
            return verb() <= Verb.ETCH ? ((Fight) view).options.able(verb()) : 1;
        }

        @Override
        default int action(View view, int card, int place) {
            return Verb.action(verb(), card, place);
        }
    }

    private record Plays(int verb, boolean toSlots) implements OfVerb {
        @Override
        public long columns(View view) {
            return toSlots ? ((Fight) view).board.slots.vacant() : 1;
        }
    }

    private record Etches(int verb) implements OfVerb {
        @Override
        public long columns(View view) {
            return ((Fight) view).board.dice.blankBits();
        }
    }

    private record Scrapes(int verb) implements OfVerb {
        @Override
        public long columns(View view) {
            Fight fight = (Fight) view;
            return fight.options.isPaidFor(verb) ? fight.board.dice.scrapableBits() : 0;
        }
    }

    private record Nudges(int verb) implements OfVerb {
        @Override
        public long columns(View view) {
            Fight fight = (Fight) view;
            long nudges = 0;
            for (long left = fight.board.dice.live(); left != 0; left = Bits.rest(left)) {
                nudges |= fight.options.ways(Bits.lowest(left)) << (2 * Bits.lowest(left));
            }
            return nudges;
        }
    }

    private record Rerolls(int verb) implements OfVerb {
        @Override
        public long columns(View view) {
            return ((Fight) view).options.rerolls();
        }
    }

    private record Single(int verb) implements OfVerb {
        @Override
        public long columns(View view) {
            return 1;
        }
    }
}
