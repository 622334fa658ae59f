package dev.dicelab.prototypes.combat.state;

import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.aim.Zone;
import java.util.stream.IntStream;

/** The hero's cards: how many of each lie in each {@link Zone}, and the order of the draw pile. */
public final class Deck extends Part {
    public static final int MAX_HAND = 100;

    /** The most cards that effects can add in one fight. */
    public static final int MAX_ADDED = 1000;

    /** The most by which a deck can grow on a map. */
    public static final int MAX_GAINED = 1000;

    private static final int PILE_SIZE = 0;
    private static final int HAND_SIZE = 1;
    private static final int SHUFFLES = 2;
    /** How many cards on top of the pile the player has seen put there. */
    private static final int KNOWN = 3;

    private static final int ADDED = 4;
    /** A bit for each of the first 64 cards of which the hand has any. */
    private static final int KINDS = 5;

    static final int HEAD = 6;

    final Luck luck;

    private final int cards;

    /** Where the counts of the first zone begin, and then those of the run's deck, of the cards etched, and the pile. */
    private final int counts;

    private final int held;
    private final int discarded;
    private final int owned;
    private final int etched;
    private final int pile;

    /** Where the counts of the equipment and the potions would begin, if the cards before them had any. */
    private final int gear;

    private final int firstGear;
    private final long[] startingGear;
    private final int[] potions;
    private final int mostOwned;
    private final long[] copies;
    private final int[] innate;
    private final Shuffle shuffle;

    Deck(BoardLayout layout, Spec spec) {
        this(new Luck(layout, "deck"), layout, spec, spec.cards().size(), capacity(spec));
    }

    private Deck(Luck luck, BoardLayout layout, Spec spec, int cards, int capacity) {
        super(layout);
        this.luck = luck;
        this.cards = cards;
        firstGear = spec.names().deckCards();
        startingGear = spec.cards().subList(firstGear, spec.names().cards().size()).stream()
                .mapToLong(Card::copies)
                .toArray();
        gear = more(layout, startingGear.length) - firstGear;
        potions = IntStream.range(0, cards)
                .filter(card -> spec.cards().get(card).kind() == Card.Kind.POTION)
                .toArray();
        mostOwned = mostOwned(spec);
        counts = more(layout, (Zone.ALL.size() + 2) * cards + capacity);
        held = cell(Zone.HAND, 0);
        discarded = cell(Zone.DISCARD, 0);
        owned = counts + Zone.ALL.size() * cards;
        etched = owned + cards;
        pile = etched + cards;
        copies = spec.cards().stream().mapToLong(Deck::inDeck).toArray();
        innate = IntStream.range(0, cards)
                .filter(card -> spec.cards().get(card).is(Card.Keyword.INNATE))
                .toArray();
        shuffle = new Shuffle();
    }

    private static int inDeck(Card card) {
        return card.kind() == Card.Kind.DECK ? card.copies() : 0;
    }

    private static int mostOwned(Spec spec) {
        return spec.cards().stream().mapToInt(Deck::inDeck).sum()
                + (spec.hasMap() ? MAX_GAINED : spec.encounters().size());
    }

    private static int capacity(Spec spec) {
        return mostOwned(spec) + (spec.inPlay().has(Effect.AddCards.class) ? MAX_ADDED : 0);
    }

    /** Where the cells that are in use end. */
    int end() {
        return at() + pile + pileSize();
    }

    /** Goes back to the file's deck. */
    public void reset() {
        System.arraycopy(copies, 0, cells, at() + owned, cards);
    }

    public void resetGear() {
        System.arraycopy(startingGear, 0, cells, at() + gear + firstGear, startingGear.length);
    }

    /** How many of a piece of equipment, or of a potion, the hero has. */
    public int gear(int card) {
        return get(gear + card);
    }

    public void addGear(int card, int more) {
        add(gear + card, more);
    }

    public int potions() {
        int count = 0;
        for (int card : potions) {
            count += gear(card);
        }
        return count;
    }

    /** The cards etched in this fight leave the deck for good. */
    public void giveUpEtched() {
        for (int card = 0; card < cards; card++) {
            set(owned + card, Math.max(0, get(owned + card) - get(etched + card)));
        }
    }

    /** Before a fight: the deck is whole, and lies among the discards until it is shuffled. */
    public void gather() {
        fill(0, HEAD, 0);
        fill(counts, owned - counts, 0);
        fill(etched, cards, 0);
        System.arraycopy(cells, at() + owned, cells, at() + cell(Zone.DISCARD, 0), cards);
    }

    /** A reward, for a deck that has been gathered. */
    public void own(int card) {
        add(owned + card, 1);
        put(card, Zone.DISCARD);
    }

    /** For a deck that has been gathered. */
    public void disown(int card) {
        add(owned + card, -1);
        take(card, Zone.DISCARD);
    }

    /** How many of a card the hero takes from fight to fight. */
    public int owned(int card) {
        return get(owned + card);
    }

    /** The same for any named card, be it equipment or a potion. */
    public int held(int card) {
        return card < firstGear ? owned(card) : gear(card);
    }

    public int ownedSize() {
        int size = 0;
        for (int card = 0; card < cards; card++) {
            size += owned(card);
        }
        return size;
    }

    public boolean isFull() {
        return ownedSize() >= mostOwned;
    }

    private int cell(Zone zone, int card) {
        return counts + zone.index() * cards + card;
    }

    public int count(Zone zone, int card) {
        return get(cell(zone, card));
    }

    public int size(Zone zone) {
        int size = 0;
        for (int card = 0; card < cards; card++) {
            size += count(zone, card);
        }
        return size;
    }

    public int pileSize() {
        return get(PILE_SIZE);
    }

    public int handSize() {
        return get(HAND_SIZE);
    }

    /** A bit for each of the first 64 cards of which the hand has any. */
    public long kinds() {
        return bits(KINDS);
    }

    /** The first card in the hand after this one in the file's order, or {@link Card#NONE}. Give that to begin. */
    public int nextInHand(int after) {
        long later = kinds() & ~Bits.first(after + 1);
        if (later != 0) {
            return Bits.lowest(later);
        }
        for (int card = Math.max(Long.SIZE, after + 1); card < cards; card++) {
            if (get(held + card) > 0) {
                return card;
            }
        }
        return Card.NONE;
    }

    private static long bit(int card) {
        return card < Long.SIZE ? 1L << card : 0;
    }

    /** Counts one more card that an effect has made, and returns how many there have been. */
    public int countAdded() {
        add(ADDED, 1);
        return get(ADDED);
    }

    /** To any zone but the draw pile. */
    public void put(int card, Zone zone) {
        add(cell(zone, card), 1);
        if (zone == Zone.HAND) {
            add(HAND_SIZE, 1);
            set(KINDS, kinds() | bit(card));
        }
    }

    /** From any zone but the draw pile. */
    public void take(int card, Zone zone) {
        add(cell(zone, card), -1);
        if (zone == Zone.HAND) {
            add(HAND_SIZE, -1);
            set(KINDS, kinds() ^ (count(zone, card) == 0 ? bit(card) : 0));
        }
    }

    public void takeToEtch(int card) {
        take(card, Zone.HAND);
        add(etched + card, 1);
    }

    public void discardHand() {
        for (long left = kinds(); left != 0; left = Bits.rest(left)) {
            discardAll(Bits.lowest(left));
        }
        for (int card = Long.SIZE; card < cards; card++) {
            discardAll(card);
        }
        set(KINDS, 0);
        set(HAND_SIZE, 0);
    }

    private void discardAll(int card) {
        add(discarded + card, get(held + card));
        set(held + card, 0);
    }

    /** The card that has so many above it on the draw pile. */
    public int onPile(int depth) {
        return Shuffle.card(bits(pile + pileSize() - 1 - depth));
    }

    /** How many on top of the pile the player knows. */
    public int known() {
        return get(KNOWN);
    }

    /** From the top of the pile into the hand. */
    public void draw(int count, Events events) {
        int left = pileSize() - count;
        long kinds = kinds();
        for (int top = pileSize() - 1; top >= left; top--) {
            int card = Shuffle.card(bits(pile + top));
            add(counts + card, -1);
            add(held + card, 1);
            kinds |= bit(card);
            events.tell(Events.DRAW, card, 0, 0);
        }
        set(PILE_SIZE, left);
        set(KNOWN, Math.max(0, known() - count));
        add(HAND_SIZE, count);
        set(KINDS, kinds);
    }

    public int takeFromPile(int depth) {
        int card = onPile(depth);
        int index = at() + pile + pileSize() - 1 - depth;
        for (int above = index; above < index + depth; above++) {
            cells[above] = cells[above + 1];
        }
        add(PILE_SIZE, -1);
        add(cell(Zone.DRAW, card), -1);
        if (depth < known()) {
            add(KNOWN, -1);
        }
        return card;
    }

    /**
     * Puts a card under so many others.
     *
     * @param seen whether the player knows that it is on top; if not, no card's place is sure any more
     */
    public void putOnPile(int card, int depth, boolean seen) {
        int index = at() + pile + pileSize() - depth;
        System.arraycopy(cells, index, cells, index + 1, depth);
        cells[index] = card;
        add(PILE_SIZE, 1);
        add(cell(Zone.DRAW, card), 1);
        set(KNOWN, seen ? known() + 1 : 0);
    }

    /** Makes the discards the draw pile, which must be empty, and returns whether there were any. */
    public boolean shuffleDiscards() {
        luck.seek(get(SHUFFLES));
        add(SHUFFLES, 1);
        int size = 0;
        for (int card = 0; card < cards; card++) {
            size += get(discarded + card);
            set(counts + card, get(discarded + card));
            set(discarded + card, 0);
        }
        set(PILE_SIZE, size);
        shuffle.deal(cells, at() + counts, size, at() + pile, luck.state());
        return size > 0;
    }

    /** The first shuffle of a fight, which leaves the innate cards on top. */
    public void shuffleToStart() {
        shuffleDiscards();
        for (int card : innate) {
            for (int depth = known(); depth < pileSize(); depth++) {
                if (onPile(depth) == card) {
                    putOnPile(takeFromPile(depth), 0, true);
                }
            }
        }
    }

    /** Gives the part of the pile that the player does not know an order that owes nothing to its present one. */
    public void reshufflePile() {
        countKnown(-1);
        luck.seek(-1);
        shuffle.deal(cells, at() + counts, pileSize() - known(), at() + pile, luck.state());
        countKnown(1);
    }

    private void countKnown(int each) {
        for (int depth = 0; depth < known(); depth++) {
            add(cell(Zone.DRAW, onPile(depth)), each);
        }
    }

    @Override
    int at() {
        return BoardLayout.DECK;
    }
}
