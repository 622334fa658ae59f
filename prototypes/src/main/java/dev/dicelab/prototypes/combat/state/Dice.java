package dev.dicelab.prototypes.combat.state;

import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Spec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All the dice, and which of them are on the table to be used. Sets of dice are {@link Bits}. */
public final class Dice extends Part {
    private static final int LIVE = 0;
    private static final int LIFTED = 1;
    private static final int ANY_SPENT = 2;

    // A bit for each face by its place, where there are no more than 64.
    private static final int BLANK = 3;
    private static final int SCRAPABLE = 4;

    static final int HEAD = 5;

    /** The spare ones last. The array must not be changed. */
    public final Ring[] rings;

    /** How many are not spare. */
    public final int own;

    /** Goes up whenever a face of a picking die changes, for those who remember something worked out from the faces. */
    long changes;

    /** By face, counted through the dice that are not spare. */
    private final Ring[] byFace;

    Dice(BoardLayout layout, Spec spec, Turn turn, Events events) {
        super(layout);
        rings = new Ring[spec.dice().size()];
        own = spec.ownDice().size();
        List<Ring> faces = new ArrayList<>();
        for (int die = 0; die < rings.length; die++) {
            rings[die] = new Ring(layout, spec, die, faces.size(), this, turn, events);
            faces.addAll(Collections.nCopies(die < own ? rings[die].size : 0, rings[die]));
        }
        byFace = faces.toArray(Ring[]::new);
    }

    public long changes() {
        return changes;
    }

    /** How many faces the dice that are not spare have. */
    public int faces() {
        return byFace.length;
    }

    /** What is on a face, counted through the dice. */
    public int face(int place) {
        return byFace[place].face(place - byFace[place].offset);
    }

    public Ring ofFace(int place) {
        return byFace[place];
    }

    /** Back to the file's faces. */
    public void reset() {
        for (Ring ring : rings) {
            ring.reset();
        }
    }

    /** Notes the faces, before a fight of a map. */
    public void remember() {
        for (Ring ring : rings) {
            ring.remember();
        }
    }

    /** Back to the faces as they were before the fight. */
    public void recall() {
        for (Ring ring : rings) {
            ring.recall();
        }
    }

    public void reseed(long seed) {
        for (Ring ring : rings) {
            ring.landings.start(seed);
            ring.again.start(seed);
        }
    }

    /** No die shows anything until the next roll. */
    public void gather() {
        set(LIVE, 0);
        set(LIFTED, 0);
        set(ANY_SPENT, 0);
        for (Ring ring : rings) {
            ring.hide();
        }
    }

    /** Rolls the first dice. Every die uses up a landing, so that one left out does not shift its later rolls. */
    public void roll(int count) {
        set(LIVE, live() | Bits.first(Math.min(count, rings.length)));
        for (Ring ring : rings) {
            if (ring.die < count) {
                ring.land();
            }
            ring.drawLanding();
        }
    }

    /** Those that have been rolled or gained, and not spent. */
    public long live() {
        return bits(LIVE);
    }

    public void spend(int die) {
        set(LIVE, live() & ~(1L << die));
        set(ANY_SPENT, 1);
    }

    public boolean isAnySpent() {
        return get(ANY_SPENT) != 0;
    }

    /** Puts the last free spare die on the table with these pips, and returns it; or null if none is free. */
    public @Nullable Ring gain(int pips) {
        long free = Bits.first(rings.length) & ~Bits.first(own) & ~live();
        if (free == 0) {
            return null;
        }
        Ring ring = rings[Long.SIZE - 1 - Long.numberOfLeadingZeros(free)];
        set(LIVE, live() | 1L << ring.die);
        ring.showPips(pips);
        return ring;
    }

    /** Those that have been picked up, to be rolled again together. */
    public long lifted() {
        return bits(LIFTED);
    }

    public void setLifted(long dice) {
        set(LIFTED, dice);
    }

    /** The pips of the dice that are live. */
    public int pips() {
        int pips = 0;
        for (long left = live(); left != 0; left = Bits.rest(left)) {
            pips += rings[Bits.lowest(left)].pips();
        }
        return pips;
    }

    public int written() {
        int faces = 0;
        for (int die = 0; die < own; die++) {
            faces += rings[die].written();
        }
        return faces;
    }

    public int etched() {
        int faces = 0;
        for (int die = 0; die < own; die++) {
            faces += rings[die].etched();
        }
        return faces;
    }

    /** A die's faces are not what they were. */
    void changed(Ring ring) {
        changes += ring.role == CombatDie.Role.PICKS ? 1 : 0;
        if (ring.die < own) {
            long others = ~(Bits.first(ring.size) << ring.offset);
            set(BLANK, (bits(BLANK) & others) | ring.blankBits() << ring.offset);
            set(SCRAPABLE, (bits(SCRAPABLE) & others) | (ring.canLoseAFace() ? ring.writtenBits() << ring.offset : 0));
        }
    }

    /** A bit for each blank face, by its place. Only for dice that have bits, and no more than 64 faces in all. */
    public long blankBits() {
        return bits(BLANK);
    }

    /** The same for the written faces of the dice that can lose one. */
    public long scrapableBits() {
        return bits(SCRAPABLE);
    }

    @Override
    int at() {
        return BoardLayout.DICE;
    }
}
