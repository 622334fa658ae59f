package dev.dicelab.prototypes.combat.engine;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.game.View;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Cue;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.aim.Zone;
import dev.dicelab.prototypes.combat.state.ActingCard;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Deck;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Turn;
import dev.dicelab.prototypes.combat.state.Unit;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Drawing, energy, and every way of a card from one zone to another but playing it. */
public final class CardEffects {
    private static final Effect.Destination EXHAUSTED = new Effect.Destination(Zone.EXHAUST, false);

    private final Board board;
    private final Deck deck;
    private final Turn turn;
    private final View view;
    private final Modifiers modifiers;
    private final Triggers triggers;
    private final Chance chance;
    private final Card[] cards;
    private final Spec.Energy energy;
    private final int hand;
    private final int maxHand;
    /** A bit for each card that is not simply discarded with the hand. Past 64 cards, any such card sets them all. */
    private final long lingering;

    /** By card: see {@link Card#rest}. */
    private final @Nullable Zone[] rests;

    private final boolean setsAside;

    /** Cards that have been moved, and whose passives are still to hear of it. */
    private int[] moved = new int[Deck.MAX_HAND];

    private int movedCount;

    CardEffects(Board board, View view, Modifiers modifiers, Triggers triggers, Chance chance) {
        this.board = board;
        this.view = view;
        this.modifiers = modifiers;
        this.triggers = triggers;
        this.chance = chance;
        Spec spec = board.spec;
        deck = board.deck;
        turn = board.turn;
        cards = spec.cards().toArray(Card[]::new);
        energy = spec.energy();
        hand = spec.hero().hand();
        maxHand = spec.hero().maxHand();
        setsAside = Stream.concat(
                        spec.inPlay().effects(Effect.AddCards.class).map(Effect.AddCards::to),
                        spec.inPlay().effects(Effect.MoveCards.class).map(Effect.MoveCards::to))
                .anyMatch(to -> to.zone() == Zone.NEXT);
        lingering = IntStream.range(0, cards.length)
                .filter(card -> spec.hero().keepsHand()
                        || cards[card].is(Card.Keyword.RETAIN)
                        || cards[card].is(Card.Keyword.ETHEREAL))
                .mapToLong(card -> card < Long.SIZE ? 1L << card : -1)
                .reduce(0, (some, more) -> some | more);
        rests = Stream.of(cards).map(Card::rest).toArray(Zone[]::new);
    }

    /** The upkeep's energy and hand, with all that is owed. */
    void supply() {
        movedCount = 0;
        long given = energy.base() + (long) energy.perEmptySlot() * board.slots.empty();
        long modified =
                modifiers.energy.isEmpty ? given : modifiers.ofHero(modifiers.energy, (double) given, Card.NONE);
        turn.setEnergy(energy.within(modified + (energy.carry() ? turn.energy() : 0) + turn.owedEnergy()));
        int count = turn.owedCards()
                + (modifiers.hand.isEmpty
                        ? hand
                        : Math.min(Deck.MAX_HAND, modifiers.ofHero(modifiers.hand, hand, Card.NONE)));
        turn.owe(0, 0);
        turn.enter(Turn.DEAL);
        for (int card = 0; setsAside && card < cards.length; card++) {
            while (deck.count(Zone.NEXT, card) > 0) {
                deck.take(card, Zone.NEXT);
                deck.put(card, deck.handSize() < maxHand ? Zone.HAND : Zone.DISCARD);
            }
        }
        draw(turn.number() == 1 ? Math.max(count, deck.known()) : count);
    }

    /** What comes too late to be used is given at the next upkeep: cards after the plan, and energy after that. */
    void provide(Quantity quantity, int amount) {
        boolean isEnergy = quantity.type() == Quantity.Type.ENERGY;
        int given = isEnergy ? amount : modifiers.told(modifiers.draw, board.hero, board.hero, amount, Card.NONE);
        board.events.tell(Events.CHANGE, Unit.HERO, quantity.column(), given);
        boolean now = turn.stage() >= Turn.DEAL && turn.stage() <= (isEnergy ? Turn.ADJUST : Turn.PLAN);
        if (isEnergy && now) {
            turn.setEnergy(energy.within((long) turn.energy() + given));
        } else if (isEnergy) {
            turn.owe(turn.owedCards(), turn.owedEnergy() + given);
        } else if (now && !chance.isLooking()) {
            draw(given);
        } else {
            turn.owe((int) Math.min(Deck.MAX_HAND, (long) turn.owedCards() + given), turn.owedEnergy());
        }
    }

    private void draw(int count) {
        for (int left = count; left > 0 && deck.handSize() < maxHand && !board.units.isDecided(); ) {
            if (deck.pileSize() > 0) {
                // A passive hears of each card before the next is drawn.
                int some = triggers.hears(Cue.DRAW)
                        ? 1
                        : Math.min(left, Math.min(deck.pileSize(), maxHand - deck.handSize()));
                int card = deck.onPile(0);
                deck.draw(some, board.events);
                left -= some;
                triggers.toAll(Cue.DRAW, card, 0);
            } else if (deck.shuffleDiscards()) {
                triggers.toAll(Cue.SHUFFLE, Card.NONE, 0);
                // Such a passive may have emptied the pile again, and would do so for ever.
                left = deck.pileSize() == 0 ? 0 : left;
            } else {
                return;
            }
        }
    }

    /** The end of the hero's turn. What is discarded here sets off no passive. */
    void clearHand() {
        if ((deck.kinds() & lingering) == 0 && lingering != -1) {
            deck.discardHand();
            return;
        }
        int from = movedCount;
        for (int card = deck.nextInHand(Card.NONE); card != Card.NONE; card = deck.nextInHand(card)) {
            boolean ethereal = cards[card].is(Card.Keyword.ETHEREAL);
            boolean stays = !ethereal && (board.spec.hero().keepsHand() || cards[card].is(Card.Keyword.RETAIN));
            while (!stays && deck.count(Zone.HAND, card) > 0) {
                deck.take(card, Zone.HAND);
                if (ethereal) {
                    place(card, Zone.HAND.index(), EXHAUSTED, board.hero);
                    remember(card);
                } else {
                    deck.put(card, Zone.DISCARD);
                }
            }
        }
        announce(from, Cue.EXHAUST);
    }

    /** Puts away a card that has fired from the hand or a slot, unless an effect has moved it already. */
    public void putAway(int card) {
        if (deck.count(Zone.PLAYED, card) > 0) {
            deck.take(card, Zone.PLAYED);
            Zone rest = rests[card];
            if (rest == Zone.DISCARD) {
                deck.put(card, rest);
            } else if (rest == Zone.EXHAUST) {
                place(card, Zone.PLAYED.index(), EXHAUSTED, board.hero);
                triggers.toAll(Cue.EXHAUST, card, 0);
            }
        }
    }

    void add(Effect.AddCards add, Unit owner) {
        for (int left = chance.times(add.count(), owner); left > 0; left--) {
            if (deck.countAdded() > Deck.MAX_ADDED) {
                throw PlayException.endless(add.location() + ": effects have added more than "
                        + Numbers.grouped(Deck.MAX_ADDED) + " cards in one fight");
            }
            place(add.card(), Events.NEW, add.to(), owner);
        }
    }

    /** A card that finds the hand full goes to the discards. */
    private void place(int card, int from, Effect.Destination to, Unit owner) {
        Zone zone = to.zone() == Zone.HAND && deck.handSize() >= maxHand ? Zone.DISCARD : to.zone();
        if (zone == Zone.DRAW) {
            deck.putOnPile(card, to.onTop() ? 0 : board.luckOf(owner).nextInt(deck.pileSize() + 1), to.onTop());
        } else {
            deck.put(card, zone);
        }
        board.events.tell(Events.MOVE, card, from, zone.index());
    }

    void move(Effect.MoveCards move, Unit owner) {
        int count = chance.times(move.count(), owner);
        if (move.pick() != Effect.Pick.CHOICE || (!move.optional() && count >= candidates(move))) {
            moveUnasked(move, count, owner);
        } else if (count > 0 && candidates(move) > 0) {
            if (board.playing.waiting() == ActingCard.MAX_WAITING) {
                throw new PlayException(move.location() + ": more than " + ActingCard.MAX_WAITING
                        + " choices of cards wait to be made");
            }
            board.playing.await(move.id(), Math.min(count, candidates(move)));
        }
    }

    /** All are moved before any passive hears of one, so that a card which such a passive draws is not among them. */
    private void moveUnasked(Effect.MoveCards move, int count, Unit owner) {
        int from = movedCount;
        for (int left = Math.min(count, candidates(move)); left > 0; left--) {
            int card = move.pick() == Effect.Pick.TOP
                    ? takeTopmost(move)
                    : takeNth(
                            move, move.pick() == Effect.Pick.RANDOM ? randomBelow(candidates(move), owner) : 0, owner);
            if (card != Card.NONE) {
                place(card, move.from().index(), move.to(), owner);
                remember(card);
            }
        }
        announce(from, cueOf(move));
    }

    private int randomBelow(int bound, Unit owner) {
        return board.luckOf(owner).nextInt(bound);
    }

    private static @Nullable Cue cueOf(Effect.MoveCards move) {
        Zone to = move.to().zone();
        return to == Zone.EXHAUST ? Cue.EXHAUST : to == Zone.DISCARD && move.from() == Zone.HAND ? Cue.DISCARD : null;
    }

    private void remember(int card) {
        if (movedCount == moved.length) {
            moved = Arrays.copyOf(moved, 2 * moved.length);
        }
        moved[movedCount++] = card;
    }

    private void announce(int from, @Nullable Cue cue) {
        int to = movedCount;
        for (int i = from; cue != null && i < to; i++) {
            triggers.toAll(cue, moved[i], 0);
        }
        movedCount = from;
    }

    private int takeTopmost(Effect.MoveCards move) {
        for (int depth = 0; depth < deck.pileSize(); depth++) {
            if (copies(move, deck.onPile(depth)) > 0) {
                return deck.takeFromPile(depth);
            }
        }
        return Card.NONE;
    }

    /** One of the copies that can be taken, counted in the file's order. */
    private int takeNth(Effect.MoveCards move, int n, Unit owner) {
        int left = n;
        for (int card = 0; card < cards.length; card++) {
            left -= copies(move, card);
            if (left < 0) {
                take(card, move.from(), owner);
                return card;
            }
        }
        return Card.NONE;
    }

    /** From the draw pile it takes any copy, since to take the topmost would leave the others lower than by chance. */
    private void take(int card, Zone zone, Unit owner) {
        if (zone != Zone.DRAW) {
            deck.take(card, zone);
            return;
        }
        int left = randomBelow(deck.count(zone, card), owner);
        int depth = 0;
        while (deck.onPile(depth) != card || left-- > 0) {
            depth++;
        }
        deck.takeFromPile(depth);
    }

    /** How many copies of a card an effect could take. */
    public int copies(Effect.MoveCards move, int card) {
        int count = move.from() == Zone.PLAYED && card != board.playing.card() ? 0 : deck.count(move.from(), card);
        Calculation condition = move.condition();
        if (count == 0 || condition == null) {
            return count;
        }
        int outer = board.subject.card;
        board.subject.card = card;
        boolean passes = condition.holds(view, Unit.HERO);
        board.subject.card = outer;
        return passes ? count : 0;
    }

    private int candidates(Effect.MoveCards move) {
        int count = 0;
        for (int card = 0; card < cards.length; card++) {
            count += copies(move, card);
        }
        return count;
    }

    /** The effect whose choice is to be made next. */
    public Effect.MoveCards awaited() {
        return board.spec.space().moves().get(board.playing.awaited());
    }

    /** Makes each waiting choice that has only one answer, and returns whether one is left for the player. */
    public boolean needsChoice() {
        while (board.playing.waiting() > 0 && !board.units.isDecided()) {
            Effect.MoveCards move = awaited();
            int count = board.playing.cardsAwaited();
            int all = candidates(move);
            if (all > 0 && (move.optional() || (count < all && !isOneKind(move, all)))) {
                return true;
            }
            board.playing.settle(count);
            moveUnasked(move, count, board.hero);
        }
        return false;
    }

    private boolean isOneKind(Effect.MoveCards move, int all) {
        for (int card = 0; card < cards.length; card++) {
            if (copies(move, card) == all) {
                return true;
            }
        }
        return false;
    }

    /** The player's answer to the choice that waits. */
    public void choose(int card) {
        Effect.MoveCards move = awaited();
        board.playing.settle(1);
        take(card, move.from(), board.hero);
        place(card, move.from().index(), move.to(), board.hero);
        Cue cue = cueOf(move);
        if (cue != null) {
            triggers.toAll(cue, card, 0);
        }
    }
}
