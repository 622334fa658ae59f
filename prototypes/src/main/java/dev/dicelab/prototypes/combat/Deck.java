package dev.dicelab.prototypes.combat;

import dev.dicelab.core.random.RandomStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The hero's pile, hand and discards.
 *
 * <p>A shuffle gives each copy of each card a draw of its own and sorts by it. Two variants that hold slightly
 * different cards therefore still meet the rest in the same order, which is what makes paired comparisons sharp.
 */
final class Deck {
    /** A card that would be drawn into a hand of this size stays on the pile. */
    static final int MAX_HAND = 100;

    private static final int CARD_BITS = 0xFFFF;
    private static final int SMALL_PILE = 16;

    /** By card: in the file's deck; in the deck as this fight began; and etched since. */
    private final int[] copies;

    private final int[] owned;
    private final int[] etched;
    private final Herald herald;
    private final RandomStream luck = new RandomStream("deck");

    /** Each entry is a draw, with the card in its low bits. The top of the pile is the last. */
    private final long[] pile;
    /** In the file's order of cards. */
    private final int[] hand;
    /** How many of each card. */
    private final int[] discards;

    private final int[] scratch;
    private int pileSize;
    private int handSize;
    private int shuffles;

    Deck(List<Card> cards, int rewards, Herald herald) {
        this.copies = cards.stream().mapToInt(Card::copies).toArray();
        this.herald = herald;
        this.pile = new long[IntStream.of(copies).sum() + rewards];
        this.owned = copies.clone();
        this.etched = new int[copies.length];
        this.hand = new int[MAX_HAND];
        this.discards = new int[copies.length];
        this.scratch = new int[copies.length];
    }

    /** Goes back to the file's deck. */
    void reset() {
        System.arraycopy(copies, 0, owned, 0, copies.length);
    }

    /** The cards etched in this fight leave the deck for good. */
    void giveUpEtched() {
        for (int card = 0; card < owned.length; card++) {
            owned[card] -= etched[card];
        }
    }

    /** Before a fight. All cards start among the discards, so that the first draw shuffles them. */
    void gather() {
        System.arraycopy(owned, 0, discards, 0, owned.length);
        Arrays.fill(etched, 0);
        pileSize = handSize = shuffles = 0;
    }

    /** A reward, for a deck that has been gathered. */
    void add(int card) {
        owned[card]++;
        discard(card);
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
        luck.start(seed);
    }

    void draw(int count) {
        int wanted = Math.min(MAX_HAND, handSize + count);
        while (handSize < wanted) {
            if (pileSize == 0) {
                shuffle(discards, shuffles++);
                if (pileSize == 0) {
                    return;
                }
            }
            int card = (int) (pile[--pileSize] & CARD_BITS);
            int carried = card;
            for (int at = 0; at < handSize; at++) {
                int here = hand[at];
                hand[at] = Math.min(here, carried);
                carried = Math.max(here, carried);
            }
            hand[handSize++] = carried;
            herald.tell(Herald.DRAW, card, 0, 0);
        }
    }

    /** Gives the pile an order that owes nothing to its present one. */
    void reshufflePile() {
        for (int i = 0; i < pileSize; i++) {
            scratch[(int) (pile[i] & CARD_BITS)]++;
        }
        shuffle(scratch, -1);
    }

    /** Makes a new pile of the counted cards, and sets the counts to 0. */
    private void shuffle(int[] counts, int part) {
        luck.seek(part);
        pileSize = 0;
        for (int card = 0; card < counts.length; card++) {
            for (int copy = 0; copy < counts[card]; copy++) {
                pile[pileSize++] = (luck.peek((long) card << 16 | copy) & ~CARD_BITS) | card;
            }
            counts[card] = 0;
        }
        sortPile();
    }

    /** A processor cannot foresee comparisons of random draws, so a small pile is sorted without branching on them. */
    private void sortPile() {
        if (pileSize > SMALL_PILE) {
            Arrays.sort(pile, 0, pileSize);
            return;
        }
        for (int sorted = 1; sorted < pileSize; sorted++) {
            long carried = pile[sorted];
            for (int at = 0; at < sorted; at++) {
                long here = pile[at];
                long gap = carried - here;
                // All ones if carried < here, even where the subtraction overflows.
                long less = (gap ^ ((carried ^ here) & (gap ^ carried))) >> 63;
                pile[at] = here + (gap & less);
                carried -= gap & less;
            }
            pile[sorted] = carried;
        }
    }

    int handSize() {
        return handSize;
    }

    int inHand(int position) {
        return hand[position];
    }

    /** Whether the card at this position is a further copy of the one before it. */
    boolean repeats(int position) {
        return position > 0 && hand[position] == hand[position - 1];
    }

    boolean holds(int card) {
        return find(card) < handSize;
    }

    void takeFromHand(int card) {
        // The hand is in order, so each entry from the card on gives way to the next.
        for (int at = 0; at + 1 < handSize; at++) {
            int before = (hand[at] - card) >> 31;
            hand[at] = (hand[at] & before) | (hand[at + 1] & ~before);
        }
        handSize--;
    }

    void takeToEtch(int card) {
        takeFromHand(card);
        etched[card]++;
    }

    void discard(int card) {
        discards[card]++;
    }

    void discardHand() {
        while (handSize > 0) {
            discard(hand[--handSize]);
        }
    }

    private int find(int card) {
        int at = 0;
        while (at < handSize && hand[at] != card) {
            at++;
        }
        return at;
    }

    void copyInto(Deck other) {
        System.arraycopy(pile, 0, other.pile, 0, pileSize);
        System.arraycopy(hand, 0, other.hand, 0, handSize);
        System.arraycopy(discards, 0, other.discards, 0, discards.length);
        System.arraycopy(owned, 0, other.owned, 0, owned.length);
        System.arraycopy(etched, 0, other.etched, 0, etched.length);
        other.pileSize = pileSize;
        other.handSize = handSize;
        other.shuffles = shuffles;
        luck.copyInto(other.luck);
    }
}
