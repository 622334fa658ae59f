package dev.dicelab.prototypes.combat.play;

import dev.dicelab.core.game.Actions;
import dev.dicelab.prototypes.combat.engine.EffectRunner;
import dev.dicelab.prototypes.combat.engine.Spoils;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.RunMap;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Journey;
import dev.dicelab.prototypes.combat.state.Listing;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Verb;
import java.util.stream.IntStream;

/** The player's actions between the fights of a map: which are legal, and what they do. */
public final class MapMoves {
    /** By chore, the verb that does it. */
    private static final int[] VERBS = {Verb.REMOVE, Verb.UPGRADE, Verb.SCRAPE, Verb.ETCH};

    private final Board board;
    private final Journey journey;
    private final Listing offer;
    private final Spoils spoils;
    private final Card[] cards;
    private final int[] scratch;

    MapMoves(Board board, EffectRunner runner) {
        this.board = board;
        journey = board.journey();
        offer = board.progress.offer;
        spoils = runner.spoils;
        cards = board.spec.cards().subList(0, board.spec.names().deckCards()).toArray(Card[]::new);
        scratch = new int[most(board.spec)];
    }

    /** How many actions there can be in one such position. */
    static int most(Spec spec) {
        int faces = spec.ownDice().stream().mapToInt(die -> die.faces().size()).sum();
        int cards = spec.names().deckCards();
        RunMap map = spec.map();
        return 1
                + IntStream.of(
                                spec.asks(Effect.Chore.ETCH) ? cards * faces : cards,
                                faces,
                                map.longestOffer(),
                                map.longestStock(),
                                map.rooms().size())
                        .max()
                        .orElseThrow();
    }

    /** Opens the question that comes next, and says whether there is one. What cannot be answered is dropped. */
    public boolean ask() {
        board.turn.open(question());
        return board.turn.isAnyOpen();
    }

    private int question() {
        for (int i = 0; i < VERBS.length; i++) {
            Effect.Chore chore = Effect.Chore.ALL.get(i);
            if (journey.owed(chore) > 0 && has(VERBS[i])) {
                return 1 << VERBS[i];
            }
            journey.setOwed(chore, 0);
        }
        if (has(Verb.PICK)) {
            return 1 << Verb.PICK | (journey.mustPick() ? 0 : 1 << Verb.SKIP);
        }
        offer.clear();
        if (journey.due.size() > 0) {
            return 0;
        }
        if (has(Verb.BUY)) {
            return 1 << Verb.BUY | 1 << Verb.SKIP;
        }
        journey.stock.clear();
        return journey.doors.size() > 0 ? 1 << Verb.GO : 0;
    }

    private boolean has(int verb) {
        return list(verb, scratch, 0) > 0;
    }

    int list(int verb, int[] into, int from) {
        int end = from;
        if (verb == Verb.SKIP) {
            into[end++] = Verb.action(verb, 0, 0);
        } else if (verb == Verb.SCRAPE) {
            end = faces(verb, 0, into, end);
        } else if (verb == Verb.GO || verb == Verb.PICK || verb == Verb.BUY) {
            Listing list = listOf(verb);
            for (int i = 0; i < list.size(); i++) {
                if (verb == Verb.GO || spoils.canTake(list, i)) {
                    into[end++] = Verb.action(verb, list.item(i), 0);
                }
            }
        } else {
            for (int card = 0; card < cards.length; card++) {
                end = board.deck.owned(card) > 0 ? with(verb, card, into, end) : end;
            }
        }
        return end;
    }

    private int with(int verb, int card, int[] into, int from) {
        if (verb == Verb.ETCH) {
            return cards[card].canBeEtched() ? faces(verb, card, into, from) : from;
        }
        if (verb == Verb.UPGRADE && cards[card].upgrade() == Card.NONE) {
            return from;
        }
        into[from] = Verb.action(verb, card, 0);
        return from + 1;
    }

    private int faces(int verb, int card, int[] into, int from) {
        return Options.faces(board.dice, verb, card, into, from);
    }

    /** What the actions of {@code go}, {@code pick} or {@code buy} choose from. */
    private Listing listOf(int verb) {
        return verb == Verb.GO ? journey.doors : verb == Verb.BUY ? journey.stock : offer;
    }

    /** The gold that an action takes. */
    public int price(int action) {
        int verb = Actions.verb(action);
        return verb == Verb.PICK || verb == Verb.BUY
                ? listOf(verb).price(listOf(verb).find(Verb.card(action)))
                : 0;
    }

    /** A shop is left, and any other question gets its first answer. */
    int byDefault() {
        if (board.turn.isOpen(Verb.BUY)) {
            return Verb.action(Verb.SKIP, 0, 0);
        }
        int verb = 0;
        while (!board.turn.isOpen(verb)) {
            verb++;
        }
        list(verb, scratch, 0);
        return scratch[0];
    }

    /** Takes a legal action, and nothing more happens. */
    public void take(int action) {
        int verb = Actions.verb(action);
        int card = Verb.card(action);
        int price = price(action);
        switch (verb) {
            case Verb.GO -> journey.enter(card);
            case Verb.SKIP -> (board.turn.isOpen(Verb.BUY) ? journey.stock : offer).clear();
            case Verb.PICK -> {
                offer.clear();
                spoils.take(card, price);
            }
            case Verb.BUY -> {
                journey.stock.remove(journey.stock.find(card));
                spoils.take(card, price);
            }
            default -> doChore(verb, card, Verb.place(action));
        }
    }

    private void doChore(int verb, int card, int place) {
        for (int i = 0; i < VERBS.length; i++) {
            Effect.Chore chore = Effect.Chore.ALL.get(i);
            journey.setOwed(chore, journey.owed(chore) - (VERBS[i] == verb ? 1 : 0));
        }
        if (verb != Verb.SCRAPE) {
            board.deck.disown(card);
        }
        if (verb == Verb.REMOVE) {
            journey.countRemoval();
        } else if (verb == Verb.UPGRADE) {
            board.deck.own(cards[card].upgrade());
        } else {
            Ring ring = board.dice.ofFace(place);
            if (verb == Verb.ETCH) {
                ring.etch(place - ring.offset, card);
            } else {
                ring.put(place - ring.offset, Face.BLANK, Events.BY_HERO);
            }
        }
    }
}
