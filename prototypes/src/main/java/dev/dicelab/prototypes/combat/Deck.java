package dev.dicelab.prototypes.combat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The hero's cards. Only the pile and the hand are kept: a card that is loose, and in neither, is among the discards.
 */
final class Deck {
    /** A card that would be drawn into a hand of this size stays on the pile. */
    static final int MAX_HAND = 100;

    /** By card: in the file's deck; in the deck as this fight began; and etched since. */
    private final int[] copies;

    private final int[] owned;
    private final int[] etched;
    /** By card: how many are neither etched nor in a slot. */
    private final int[] loose;
    /** Each {@link Pile#copy} of the file's deck, and then those of the rewards taken. */
    private final int[] everyCopy;

    private final int inFile;
    private final Herald herald;
    private final Pile pile;
    /** By card, how many the hand has. */
    private final int[] held;

    private final int[] scratch;
    /** A bit for each card of which the hand has any. It means nothing if there are more than 64 cards. */
    private long kinds;

    private int copiesKnown;
    private int handSize;
    private int shuffles;

    Deck(List<Card> cards, int rewards, Herald herald) {
        this.herald = herald;
        copies = new int[cards.size()];
        Arrays.setAll(copies, card -> cards.get(card).copies());
        inFile = IntStream.of(copies).sum();
        everyCopy = new int[inFile + rewards];
        for (int card = 0; card < copies.length; card++) {
            for (int number = 0; number < copies[card]; number++) {
                everyCopy[copiesKnown++] = Pile.copy(card, number);
            }
        }
        pile = new Pile(everyCopy.length);
        owned = copies.clone();
        etched = new int[copies.length];
        loose = new int[copies.length];
        held = new int[copies.length];
        scratch = new int[copies.length];
    }

    /** Goes back to the file's deck. */
    void reset() {
        System.arraycopy(copies, 0, owned, 0, copies.length);
        copiesKnown = inFile;
    }

    /** The cards etched in this fight leave the deck for good. */
    void giveUpEtched() {
        for (int card = 0; card < owned.length; card++) {
            owned[card] -= etched[card];
        }
    }

    /** Before a fight. All cards start among the discards, so that the first draw shuffles them. */
    void gather() {
        System.arraycopy(owned, 0, loose, 0, owned.length);
        Arrays.fill(etched, 0);
        discardHand();
        pile.size = shuffles = 0;
    }

    /** A reward, for a deck that has been gathered. */
    void add(int card) {
        int number = copies[card];
        for (int i = inFile; i < copiesKnown; i++) {
            number += Pile.card(everyCopy[i]) == card ? 1 : 0;
        }
        everyCopy[copiesKnown++] = Pile.copy(card, number);
        owned[card]++;
        loose[card]++;
    }

    /** All the cards that are not etched, wherever they lie. */
    int size() {
        int size = 0;
        for (int card = 0; card < owned.length; card++) {
            size += owned[card] - etched[card];
        }
        return size;
    }

    void reseed(long seed) {
        pile.luck.start(seed);
    }

    void draw(int count) {
        int wanted = Math.min(MAX_HAND, handSize + count);
        while (handSize < wanted && (pile.size > 0 || shuffleDiscards())) {
            int card = pile.takeTop();
            held[card]++;
            kinds |= 1L << card;
            handSize++;
            herald.tell(Herald.DRAW, card, 0, 0);
        }
    }

    /** Returns whether there were any. */
    private boolean shuffleDiscards() {
        pile.shuffle(everyCopy, copiesKnown, loose, held, shuffles++);
        return pile.size > 0;
    }

    /** Gives the pile an order that owes nothing to its present one. */
    void reshufflePile() {
        System.arraycopy(held, 0, scratch, 0, held.length);
        pile.count(scratch);
        pile.shuffle(everyCopy, copiesKnown, scratch, held, -1);
    }

    int handSize() {
        return handSize;
    }

    /** Each copy in the hand, in the file's order of cards. */
    IntStream hand() {
        return IntStream.range(0, held.length)
                .flatMap(card -> IntStream.range(0, held[card]).map(copy -> card));
    }

    long kinds() {
        return kinds;
    }

    /** The first card in the hand after this one in the file's order, or {@link Card#NONE}. Give that to begin. */
    int nextInHand(int after) {
        if (held.length < Long.SIZE) {
            long later = kinds >>> (after + 1);
            return later == 0 ? Card.NONE : after + 1 + Long.numberOfTrailingZeros(later);
        }
        for (int card = after + 1; card < held.length; card++) {
            if (held[card] > 0) {
                return card;
            }
        }
        return Card.NONE;
    }

    boolean holds(int card) {
        return card < held.length && held[card] > 0;
    }

    void takeFromHand(int card) {
        long wasLast = (--held[card] - 1L) >>> 63;
        kinds ^= wasLast << card;
        loose[card]--;
        handSize--;
    }

    void takeToEtch(int card) {
        takeFromHand(card);
        etched[card]++;
    }

    /** From a slot. */
    void discard(int card) {
        loose[card]++;
    }

    void discardHand() {
        Arrays.fill(held, 0);
        kinds = 0;
        handSize = 0;
    }

    void copyInto(Deck other) {
        pile.copyInto(other.pile);
        System.arraycopy(held, 0, other.held, 0, held.length);
        System.arraycopy(loose, 0, other.loose, 0, loose.length);
        System.arraycopy(owned, 0, other.owned, 0, owned.length);
        System.arraycopy(etched, 0, other.etched, 0, etched.length);
        System.arraycopy(everyCopy, inFile, other.everyCopy, inFile, copiesKnown - inFile);
        other.copiesKnown = copiesKnown;
        other.kinds = kinds;
        other.handSize = handSize;
        other.shuffles = shuffles;
    }
}
