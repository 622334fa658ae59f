package dev.dicelab.prototypes.combat;

import dev.dicelab.core.random.RandomStream;
import dev.dicelab.prototypes.combat.Rules.Style;
import dev.dicelab.prototypes.combat.Setup.Blanks;
import org.jspecify.annotations.Nullable;

/** One die in a fight: a ring of faces, counted from 0 here, that can be written on, and where it lands. */
final class Ring {
    static final int NOWHERE = -1;
    /** A die of up to this many faces also keeps a bit for each. */
    static final int MAX_BITS = 32;

    /** Where the die lands at its next roll. It is drawn a roll ahead, whether or not the player may see it. */
    int landing;
    /** The face on top after the roll; before it, {@link #NOWHERE}. */
    int shown;

    private final int die;
    private final Herald herald;
    private final int[] start;
    private final int startWritten;
    private final int startEtched;
    private final long startBits;
    private final int[] faces;
    private final Blanks blanks;
    private final int minFaces;
    private final boolean known;
    /** By card. */
    private final @Nullable Style[] styles;

    private final boolean anchors;
    /** One draw a turn. */
    private final RandomStream landings;
    /** Rerolls and second landings, in a part for each turn. */
    private final RandomStream again;

    /** A bit for each face; 0 if the die has too many, and then {@link #writtenBits} means nothing. */
    private final long allBits;

    private int written;
    private int etched;
    private long writtenBits;
    /** Goes up whenever the faces change, for those who remember something worked out from them. */
    private long version;

    Ring(Setup setup, int die, Herald herald) {
        this.die = die;
        this.herald = herald;
        start = setup.dice().faces(die).stream().mapToInt(Integer::intValue).toArray();
        faces = start.clone();
        for (int i = 0; i < faces.length; i++) {
            written += isBlank(i) ? 0 : 1;
            etched += Face.isEtched(faces[i]) ? 1 : 0;
            writtenBits |= isBlank(i) ? 0 : 1L << i;
        }
        startWritten = written;
        startEtched = etched;
        startBits = writtenBits;
        allBits = faces.length > MAX_BITS ? 0 : Grids.first(faces.length);
        blanks = setup.dice().blanks();
        minFaces = setup.rules().minFaces();
        known = setup.rules().knownDice().contains(die);
        styles = new Style[setup.cards().size()];
        for (int card = 0; card < styles.length; card++) {
            styles[card] = setup.rules().styles().get(setup.cards().get(card).element());
        }
        anchors = setup.rules().styles().containsValue(Style.ANCHOR);
        landings = new RandomStream(Move.DICE.get(die));
        again = new RandomStream(Move.DICE.get(die) + ".again");
    }

    void reset() {
        System.arraycopy(start, 0, faces, 0, faces.length);
        written = startWritten;
        etched = startEtched;
        writtenBits = startBits;
        version++;
        shown = NOWHERE;
    }

    void reseed(long seed) {
        landings.start(seed);
        again.start(seed);
    }

    void seek(int turn) {
        again.seek(turn);
    }

    void drawLanding() {
        landing = landings.nextInt(faces.length);
    }

    int size() {
        return faces.length;
    }

    int written() {
        return written;
    }

    int face(int index) {
        return faces[index];
    }

    int shownFace() {
        return faces[shown];
    }

    /** What the die would show after a nudge. */
    int nudged(int direction) {
        return faces[nearestWritten(shown, direction)];
    }

    boolean isBlank(int index) {
        return faces[index] == Face.BLANK;
    }

    boolean isKnown() {
        return known;
    }

    boolean canLoseAFace() {
        return written > minFaces;
    }

    long blankBits() {
        return writtenBits ^ allBits;
    }

    /** The written faces, or none if the die cannot lose one. */
    long scrapableBits() {
        return writtenBits & (minFaces - written) >> 31;
    }

    /** Whether a nudge would bring up another face than the one shown. */
    boolean canTurn() {
        return written > 1 || isBlank(shown);
    }

    long version() {
        return version;
    }

    boolean has(int index, Style style) {
        return Face.isEtched(faces[index]) && styles[Face.card(faces[index])] == style;
    }

    int etchedFaces() {
        return etched;
    }

    void etch(int index, int card) {
        put(index, Face.etched(card), Herald.HERO);
        if (styles[card] == Style.SPREAD && isBlank(next(index))) {
            put(next(index), Face.etched(card), Herald.HERO);
        }
        if (styles[card] == Style.ERODE && Face.isBase(faces[previous(index)]) && canLoseAFace()) {
            put(previous(index), Face.BLANK, Herald.HERO);
        }
    }

    /** For the gate. */
    void writeOnFirstBlank(int face) {
        for (int i = 0; i < faces.length; i++) {
            if (isBlank(i)) {
                put(i, face, Herald.GAME);
                return;
            }
        }
    }

    /** Every change to a face during a fight is made here. */
    void put(int index, int face, int by) {
        written += (isBlank(index) ? 1 : 0) - (face == Face.BLANK ? 1 : 0);
        etched += (Face.isEtched(face) ? 1 : 0) - (Face.isEtched(faces[index]) ? 1 : 0);
        write(index, face);
        version++;
        herald.tell(Herald.WRITE, die, index, by);
    }

    private void write(int index, int face) {
        faces[index] = face;
        writtenBits = face == Face.BLANK ? writtenBits & ~(1L << index) : writtenBits | 1L << index;
    }

    void roll() {
        show(landing);
        drawLanding();
    }

    void reroll() {
        show(again.nextInt(faces.length));
    }

    private void show(int landed) {
        shown = settle(landed);
        if (blanks == Blanks.RELAND) {
            // Drawn even when it is not needed, so that etching a blank does not shift the turn's rerolls.
            int second = again.nextInt(written);
            if (shown == NOWHERE) {
                shown = nthWritten(second);
            }
        }
        herald.tell(Herald.SHOW, die, shown, landed);
    }

    /** The face that a landing comes to, or {@link #NOWHERE} if the die would land again. */
    int settle(int landed) {
        if (blanks == Blanks.TUMBLE && !anchors) {
            return nearestWritten(landed - 1, Move.FORWARD);
        }
        if (!isBlank(landed) || blanks == Blanks.MISS) {
            return landed;
        }
        if (blanks == Blanks.RELAND) {
            return NOWHERE;
        }
        return has(previous(landed), Style.ANCHOR) ? previous(landed) : nearestWritten(landed, Move.FORWARD);
    }

    /** Whether a landing would come to a blank face once the card is etched there. Spread and erode do not count. */
    boolean wouldSettle(int landed, int index, int card) {
        write(index, Face.etched(card));
        boolean comes = settle(landed) == index;
        write(index, Face.BLANK);
        return comes;
    }

    /** The chance that the die shows a written face, or that it would show a blank one once that is written. */
    double chance(int index) {
        return chance(index, anchors && has(index, Style.ANCHOR), written + (faces[index] >>> 31));
    }

    /** The chance that the die would show a blank face once the card is etched there. */
    double chanceIfEtched(int index, int card) {
        return chance(index, styles[card] == Style.ANCHOR, written + 1);
    }

    private double chance(int index, boolean anchor, int writtenFaces) {
        if (blanks != Blanks.TUMBLE) {
            return 1.0 / (blanks == Blanks.MISS ? faces.length : writtenFaces);
        }
        int behind = nearestWritten(index, Move.BACK);
        int landingsHere = wrapped(index - behind - 1 + faces.length) + 1;
        if (anchors && landingsHere > 1 && has(behind, Style.ANCHOR)) {
            landingsHere--;
        }
        if (anchor && isBlank(next(index))) {
            landingsHere++;
        }
        return (double) landingsHere / faces.length;
    }

    /** Going round from a face, which itself is reached last. There always is a written face. */
    int nearestWritten(int from, int direction) {
        if (allBits != 0) {
            long twice = writtenBits << faces.length | writtenBits;
            return wrapped(
                    direction == Move.FORWARD
                            ? from + 1 + Long.numberOfTrailingZeros(twice >>> (from + 1))
                            : from + faces.length - 1 - Long.numberOfLeadingZeros(twice << -(from + faces.length)));
        }
        int index = from;
        do {
            index = direction == Move.FORWARD ? next(index) : previous(index);
        } while (isBlank(index));
        return index;
    }

    /** For an index less than twice round. */
    private int wrapped(int index) {
        return index - (faces.length & (faces.length - 1 - index) >> 31);
    }

    private int nthWritten(int n) {
        int index = faces.length - 1;
        for (int i = 0; i <= n; i++) {
            index = nearestWritten(index, Move.FORWARD);
        }
        return index;
    }

    private int next(int index) {
        return index + 1 == faces.length ? 0 : index + 1;
    }

    private int previous(int index) {
        return (index == 0 ? faces.length : index) - 1;
    }

    void copyInto(Ring other) {
        System.arraycopy(faces, 0, other.faces, 0, faces.length);
        other.written = written;
        other.etched = etched;
        other.writtenBits = writtenBits;
        other.version++;
        other.landing = landing;
        other.shown = shown;
        landings.copyInto(other.landings);
        again.copyInto(other.again);
    }
}
