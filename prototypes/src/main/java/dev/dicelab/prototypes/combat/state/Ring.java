package dev.dicelab.prototypes.combat.state;

import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Rules;
import dev.dicelab.prototypes.combat.spec.Spec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One die in a fight: a ring of faces, counted from 0 here, that can be written on, and where it lands. */
public final class Ring extends Part {
    public static final int NOWHERE = -1;

    /** A die of up to this many faces also keeps a bit for each. */
    public static final int MAX_BITS = 32;

    private static final int LANDING = 0;
    private static final int SHOWN = 1;
    private static final int SHOWS = 2;
    private static final int WRITTEN = 3;
    private static final int ETCHED = 4;
    private static final int BITS = 5;
    private static final int FACES = 6;

    public final int die;
    public final int size;
    /** Where its faces begin, among those of all the dice. */
    public final int offset;

    public final CombatDie.Role role;

    /** One draw a turn. */
    final Luck landings;
    /** Rerolls and second landings, in a part for each turn. */
    final Luck again;

    private final int at;

    private final Dice dice;
    private final Events events;
    /** The cells from {@link #WRITTEN} on, as the file has them. */
    private final long[] start;

    /** On a map that does not keep dice, where the same cells lie as they were before the fight; or else -1. */
    private final int saved;

    private final CombatDie.Blanks blanks;
    private final int minFaces;
    private final boolean known;
    private final boolean anchors;
    private final List<Card> cards;
    private final Rules.@Nullable Style[] styles;
    /** A bit for each face; 0 if the die has too many. */
    private final long allBits;

    Ring(BoardLayout layout, Spec spec, int die, int offset, Dice dice, Turn turn, Events events) {
        super(layout);
        at = layout.take(FACES + spec.dice().get(die).faces().size());
        CombatDie own = spec.dice().get(die);
        this.die = die;
        this.offset = offset;
        this.dice = dice;
        this.events = events;
        size = own.faces().size();
        role = own.role();
        start = new long[FACES - WRITTEN + size];
        for (int index = 0; index < size; index++) {
            int face = own.faces().get(index);
            start[0] += face == Face.BLANK ? 0 : 1;
            start[ETCHED - WRITTEN] += Face.isEtched(face) ? 1 : 0;
            start[BITS - WRITTEN] |= face == Face.BLANK ? 0 : 1L << index;
            start[FACES - WRITTEN + index] = face;
        }
        saved = spec.hasMap() && !spec.run().keepsDice() ? layout.take(start.length) : -1;
        allBits = size > MAX_BITS ? 0 : Bits.first(size);

        blanks = spec.blanks();
        minFaces = spec.rules().minFaces();
        known = Bits.has(spec.rules().knownDice(), die);
        anchors = spec.rules().styles().containsValue(Rules.Style.ANCHOR);
        cards = spec.cards();
        styles = new Rules.Style[spec.rules().styles().isEmpty() ? 0 : cards.size()];
        for (int card = 0; card < styles.length; card++) {
            styles[card] = spec.rules().styles().get(cards.get(card).element());
        }
        landings = new Luck(layout, own.stream());
        again = new Luck(layout, own.stream() + ".again", turn);
    }

    void reset() {
        System.arraycopy(start, 0, cells, at + WRITTEN, start.length);
        dice.changed(this);
        hide();
    }

    void remember() {
        if (saved >= 0) {
            System.arraycopy(cells, at + WRITTEN, cells, saved, start.length);
        }
    }

    void recall() {
        if (saved < 0) {
            reset();
        } else {
            System.arraycopy(cells, saved, cells, at + WRITTEN, start.length);
            dice.changed(this);
        }
    }

    void hide() {
        set(SHOWN, NOWHERE);
        set(SHOWS, Face.BLANK);
    }

    /** Where the die lands at its next roll. It is drawn a roll ahead, whether or not the player may see it. */
    public int landing() {
        return get(LANDING);
    }

    public void setLanding(int index) {
        set(LANDING, index);
    }

    public void drawLanding() {
        setLanding(landings.nextInt(size));
    }

    public boolean isKnown() {
        return known;
    }

    /** The face on top, or {@link #NOWHERE}: before the roll, and for a gained die with pips that no face has. */
    public int shown() {
        return get(SHOWN);
    }

    /** What is on top. */
    public int shows() {
        return get(SHOWS);
    }

    public int pips() {
        return role == CombatDie.Role.POOL ? Face.pips(shows()) : 0;
    }

    public int face(int index) {
        return get(FACES + index);
    }

    public boolean isBlank(int index) {
        return face(index) == Face.BLANK;
    }

    public int written() {
        return get(WRITTEN);
    }

    public int etched() {
        return get(ETCHED);
    }

    public boolean canLoseAFace() {
        return written() > minFaces;
    }

    /** For a die of up to {@link #MAX_BITS} faces. */
    public long writtenBits() {
        return bits(BITS);
    }

    public long blankBits() {
        return writtenBits() ^ allBits;
    }

    /** Whether a nudge would bring up another face than the one shown. */
    public boolean canTurn() {
        return (written() > 1 || shows() == Face.BLANK) && shown() != NOWHERE;
    }

    /** What the die would show after a nudge. */
    public int nudged(int direction) {
        return face(nearestWritten(shown(), direction));
    }

    public boolean has(int index, Rules.Style style) {
        return Face.isEtched(face(index)) && isOf(Face.card(face(index)), style);
    }

    private boolean isOf(int card, Rules.Style style) {
        return styles.length > 0 && styles[card] == style;
    }

    public void etch(int index, int card) {
        put(index, Face.etched(card), Events.BY_HERO);
        if (isOf(card, Rules.Style.SPREAD) && isBlank(next(index))) {
            put(next(index), Face.etched(card), Events.BY_HERO);
        }
        if (isOf(card, Rules.Style.ERODE) && Face.isBase(face(previous(index))) && canLoseAFace()) {
            put(previous(index), Face.BLANK, Events.BY_HERO);
        }
    }

    /** Every change to a face during a fight is made here. */
    public void put(int index, int face, int by) {
        int old = face(index);
        add(WRITTEN, (old == Face.BLANK ? 1 : 0) - (face == Face.BLANK ? 1 : 0));
        add(ETCHED, (Face.isEtched(face) ? 1 : 0) - (Face.isEtched(old) ? 1 : 0));
        write(index, face);
        if (index == shown()) {
            set(SHOWS, face);
        }
        dice.changed(this);
        events.tell(Events.WRITE, die, index, by);
    }

    private void write(int index, int face) {
        set(FACES + index, face);
        set(BITS, face == Face.BLANK ? writtenBits() & ~(1L << index) : writtenBits() | 1L << index);
    }

    void land() {
        settleAt(landing());
    }

    public void reroll() {
        settleAt(again.nextInt(size));
    }

    public void nudge(int direction) {
        show(nearestWritten(shown(), direction), NOWHERE);
    }

    void showPips(int pips) {
        hide();
        for (int index = size - 1; index >= 0; index--) {
            if (face(index) == pips) {
                set(SHOWN, index);
            }
        }
        set(SHOWS, pips);
    }

    public void settleAt(int landed) {
        int index = settle(landed);
        if (blanks == CombatDie.Blanks.RELAND) {
            // Drawn even when it is not needed, so that etching a blank does not shift the turn's rerolls.
            int second = again.nextInt(written());
            index = index == NOWHERE ? nthWritten(second) : index;
        }
        show(index, landed);
    }

    private void show(int index, int landed) {
        set(SHOWN, index);
        set(SHOWS, face(index));
        events.tell(Events.SHOW, die, index, landed);
    }

    /** The face that a landing comes to, or {@link #NOWHERE} if the die would land again. */
    public int settle(int landed) {
        if (blanks == CombatDie.Blanks.TUMBLE && !anchors) {
            return nearestWritten(previous(landed), Verb.FORWARD);
        }
        if (!isBlank(landed) || blanks == CombatDie.Blanks.MISS) {
            return landed;
        }
        if (blanks == CombatDie.Blanks.RELAND) {
            return NOWHERE;
        }
        return has(previous(landed), Rules.Style.ANCHOR) ? previous(landed) : nearestWritten(landed, Verb.FORWARD);
    }

    /** Whether a landing would come to a blank face once the card is etched there. Spread and erode do not count. */
    public boolean wouldSettle(int landed, int index, int card) {
        write(index, Face.etched(card));
        boolean comes = settle(landed) == index;
        write(index, Face.BLANK);
        return comes;
    }

    /** The chance that the die shows a written face, or that it would show a blank one once that is written. */
    public double chance(int index) {
        return chance(index, anchors && has(index, Rules.Style.ANCHOR), written() + (isBlank(index) ? 1 : 0));
    }

    /** The chance that a roll ends on this face as it is. */
    public double chanceAsItIs(int index) {
        return settle(index) == index ? chance(index) : 0;
    }

    /** The chance that the die would show a blank face once the card is etched there. */
    public double chanceIfEtched(int index, int card) {
        return chance(index, isOf(card, Rules.Style.ANCHOR), written() + 1);
    }

    private double chance(int index, boolean anchor, int writtenFaces) {
        if (blanks != CombatDie.Blanks.TUMBLE) {
            return 1.0 / (blanks == CombatDie.Blanks.MISS ? size : writtenFaces);
        }
        int behind = nearestWritten(index, Verb.BACK);
        int landingsHere = wrapped(index - behind - 1 + size) + 1;
        if (anchors && landingsHere > 1 && has(behind, Rules.Style.ANCHOR)) {
            landingsHere--;
        }
        if (anchor && isBlank(next(index))) {
            landingsHere++;
        }
        return (double) landingsHere / size;
    }

    /** Going round from a face, which itself is reached last. There always is a written face. */
    public int nearestWritten(int from, int direction) {
        int index = from;
        do {
            index = direction == Verb.FORWARD ? next(index) : previous(index);
        } while (isBlank(index));
        return index;
    }

    /** For an index less than twice round. */
    private int wrapped(int index) {
        return index < size ? index : index - size;
    }

    private int nthWritten(int n) {
        int index = size - 1;
        for (int i = 0; i <= n; i++) {
            index = nearestWritten(index, Verb.FORWARD);
        }
        return index;
    }

    private int next(int index) {
        return wrapped(index + 1);
    }

    private int previous(int index) {
        return (index == 0 ? size : index) - 1;
    }

    @Override
    int at() {
        return at;
    }
}
