package dev.dicelab.prototypes.combat.spec;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.prototypes.combat.spec.aim.Zone;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One kind of card, piece of equipment, or list of effects on a face.
 *
 * @param path its key in the file
 * @param element its position among the elements, or {@link #NO_ELEMENT}
 * @param cost 0 if it costs X
 * @param upgrade the card that it can become, or {@link #NONE}
 * @param condition it can be played only while this holds
 */
public record Card(
        String name,
        String path,
        Kind kind,
        int element,
        int cost,
        int copies,
        Set<Keyword> keywords,
        @Nullable Calculation condition,
        Limits limits,
        @Nullable Takes takes,
        Effects effects,
        int upgrade) {

    /** In place of a card's position, where there is no card. */
    public static final int NONE = -1;

    /** It is like no face, not even a blank. */
    public static final int NO_ELEMENT = -2;

    // A multiplier is counted in halves, which keeps the arithmetic whole.
    public static final int HALF = 1;
    public static final int SINGLE = 2;
    public static final int DOUBLE = 4;

    public enum Kind {
        DECK,
        /** It is always at hand, and in no pile. */
        EQUIPMENT,
        /** It is at hand until it is drunk. */
        POTION,
        /** It has no name of its own, and is only ever on a die. */
        FACE
    }

    public enum Keyword {
        EXHAUST("Whether it leaves the fight once it has fired."),
        ETHEREAL("Whether it is exhausted if it is in the hand at the end of a turn."),
        RETAIN("Whether it stays in the hand at the end of a turn."),
        INNATE("Whether it is in the first hand."),
        UNPLAYABLE("Whether it can never be played or etched."),
        POWER("Whether it is gone once it has fired, without being exhausted."),
        INSTANT("In a fight with slots: whether it acts when played, and takes no slot."),
        X("Whether its cost is all the energy there is.");

        /** Those that a file gives as keys of their own. */
        public static final List<Keyword> FLAGS = List.copyOf(EnumSet.complementOf(EnumSet.of(X)));

        public final String meaning;

        Keyword(String meaning) {
            this.meaning = meaning;
        }
    }

    public boolean is(Keyword keyword) {
        return keywords.contains(keyword);
    }

    public boolean canBeEtched() {
        return !is(Keyword.UNPLAYABLE) && !is(Keyword.X) && takes == null;
    }

    /** Where it goes once it has fired, or null if it leaves the fight. */
    public @Nullable Zone rest() {
        return is(Keyword.POWER) ? null : is(Keyword.EXHAUST) ? Zone.EXHAUST : Zone.DISCARD;
    }

    /** Such a card is used only when it fires, and not each time that it is paid a die. */
    public boolean countsDown() {
        return takes != null && takes.countdown() > 0;
    }
}
