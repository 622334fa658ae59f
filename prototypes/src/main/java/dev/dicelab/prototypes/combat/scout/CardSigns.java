package dev.dicelab.prototypes.combat.scout;

import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.aim.Zone;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Deck;
import java.util.Arrays;

/** How many of each card are where. A hand that can no longer be played counts as discarded, unless it is kept. */
final class CardSigns {
    private static final float COPY = 0.5f;

    private final Board board;
    private final Deck deck;
    private final int[] cards;
    private final boolean[] kept;
    private final int draw;
    private final int hand;
    private final int discard;
    private final int top;

    /** The equipment and potions whose number can change, and where their signs begin. */
    private final int[] gear;

    private final int atHand;

    CardSigns(Board board, SignList list) {
        Spec spec = board.spec;
        this.board = board;
        deck = board.deck;
        cards = spec.inPlay().cards().stream()
                .filter(card -> spec.cards().get(card).kind() == Card.Kind.DECK)
                .mapToInt(card -> card)
                .toArray();
        kept = new boolean[cards.length];
        for (int i = 0; i < cards.length; i++) {
            kept[i] = spec.hero().keepsHand() || spec.cards().get(cards[i]).is(Card.Keyword.RETAIN);
        }
        draw = zone("draw", list);
        hand = zone("hand", list);
        discard = zone("discard", list);
        top = zone("top", list);
        gear = spec.inPlay().cards().stream()
                .filter(card -> spec.cards().get(card).kind() == Card.Kind.POTION
                        || (spec.hasMap() && spec.cards().get(card).kind() == Card.Kind.EQUIPMENT))
                .mapToInt(card -> card)
                .toArray();
        atHand = list.several(
                gear.length, i -> "has." + spec.cards().get(gear[i]).name());
    }

    private int zone(String zone, SignList list) {
        return list.several(
                cards.length, i -> zone + "." + board.spec.cards().get(cards[i]).name());
    }

    void write(float[] signs, boolean playable) {
        for (int i = 0; i < cards.length; i++) {
            int held = deck.count(Zone.HAND, cards[i]);
            int staying = playable || kept[i] ? held : 0;
            signs[draw + i] = COPY * deck.count(Zone.DRAW, cards[i]);
            signs[hand + i] = COPY * (staying + deck.count(Zone.NEXT, cards[i]));
            signs[discard + i] = COPY * (deck.count(Zone.DISCARD, cards[i]) + held - staying);
        }
        for (int i = 0; i < gear.length; i++) {
            signs[atHand + i] = COPY * deck.gear(gear[i]);
        }
        for (int depth = 0; depth < deck.known(); depth++) {
            int i = Arrays.binarySearch(cards, deck.onPile(depth));
            if (i >= 0) {
                signs[top + i] += COPY;
            }
        }
    }
}
