package dev.dicelab.prototypes.combat.play;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.View;
import dev.dicelab.prototypes.combat.engine.EffectRunner;
import dev.dicelab.prototypes.combat.engine.Modifiers;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Modifier;
import dev.dicelab.prototypes.combat.spec.Rules;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Takes;
import dev.dicelab.prototypes.combat.state.Bits;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Deck;
import dev.dicelab.prototypes.combat.state.Dice;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Turn;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Units;
import dev.dicelab.prototypes.combat.state.Verb;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The player's actions: which are legal, in what order they are listed, and what they cost. */
public final class Options {
    /** Energy up to this is looked up in {@link #withinReach}. */
    private static final int TABLED_ENERGY = 31;

    private static final int CHOOSING = 1 << Verb.PICK | 1 << Verb.SKIP;

    /** Null unless the prototype has a map. */
    public final @Nullable MapMoves between;

    final Payments payments;

    private final Board board;
    private final Turn turn;
    private final Dice dice;
    private final Deck deck;
    private final View view;
    private final EffectRunner runner;
    private final Card[] cards;
    private final boolean[] instant;
    private final int[] equipment;
    private final int[] potions;
    /** The verbs that these rules have before the roll, and after it. */
    private final int planning;

    private final int adjusting;
    /** By verb: its cost besides a card's, and how often a turn allows it. */
    private final int[] prices = new int[Verb.COUNT];

    private final int[] bounds = new int[Verb.COUNT];
    /** A bit for each of the first 64 cards whose printed cost is all that stands between the hand and playing or etching it. */
    private final long plain;
    /** By energy from -1: those of them that cost no more. */
    private final long[] withinReach = new long[TABLED_ENERGY + 2];
    /** Whether any face could make a nudge free. */
    private final boolean drifts;

    private final boolean together;

    Options(Board board, View view, EffectRunner runner) {
        Spec spec = board.spec;
        Rules rules = spec.rules();
        this.board = board;
        this.view = view;
        this.runner = runner;
        turn = board.turn;
        dice = board.dice;
        deck = board.deck;
        payments = new Payments(board);
        cards = spec.cards().toArray(Card[]::new);
        instant = new boolean[cards.length];
        for (int card = 0; card < cards.length; card++) {
            instant[card] = cards[card].is(Card.Keyword.INSTANT);
        }
        equipment = inPlay(spec, Card.Kind.EQUIPMENT);
        potions = inPlay(spec, Card.Kind.POTION);
        between = spec.hasMap() ? new MapMoves(board, runner) : null;
        int building = 1 << Verb.PLAY
                | (potions.length > 0 ? 1 << Verb.DRINK : 0)
                | admit(Verb.ETCH, rules.etch())
                | admit(Verb.SCRAPE, rules.scrape());
        int correcting = admit(Verb.NUDGE, rules.nudge()) | admit(Verb.REROLL, rules.reroll());
        planning = building | (spec.hasSlots() ? 1 << Verb.ROLL : correcting | 1 << Verb.USE | 1 << Verb.END);
        adjusting = correcting | 1 << Verb.RESOLVE;
        drifts = rules.styles().containsValue(Rules.Style.DRIFT);
        together = rules.together();
        boolean unmodified = Modifiers.of(spec, Modifier.Of.COST, Modifier.Of.PLAYABLE).length == 0;
        plain = IntStream.range(0, Math.min(Long.SIZE, cards.length))
                .filter(card -> unmodified && isPlain(cards[card]))
                .mapToLong(card -> 1L << card)
                .sum();
        for (int energy = 0; energy <= TABLED_ENERGY; energy++) {
            for (long left = plain; left != 0; left = Bits.rest(left)) {
                withinReach[energy + 1] |= cards[Bits.lowest(left)].cost() <= energy ? Long.lowestOneBit(left) : 0;
            }
        }
    }

    private static boolean isPlain(Card card) {
        return card.kind() == Card.Kind.DECK
                && card.condition() == null
                && !card.limits().any()
                && card.canBeEtched();
    }

    private boolean isPlain(int card) {
        return card < Long.SIZE && Bits.has(plain, card);
    }

    private static int[] inPlay(Spec spec, Card.Kind kind) {
        return spec.inPlay().cards().stream()
                .filter(card -> spec.cards().get(card).kind() == kind)
                .mapToInt(card -> card)
                .toArray();
    }

    /** Whether every card always costs what is printed on it. */
    public static boolean hasPlainCosts(Spec spec) {
        return Modifiers.of(spec, Modifier.Of.COST).length == 0
                && spec.cards().stream().noneMatch(card -> card.is(Card.Keyword.X));
    }

    /** How many actions there can be in one position. */
    public static int most(Spec spec) {
        int faces = spec.ownDice().stream().mapToInt(die -> die.faces().size()).sum();
        int dice = spec.dice().size();
        int kinds = spec.cards().size();
        int hand = Math.min(Deck.MAX_HAND, kinds);
        int atHand = hand
                + (int) spec.cards().stream()
                        .filter(card -> card.kind() == Card.Kind.EQUIPMENT || card.kind() == Card.Kind.POTION)
                        .count();
        int inATurn = atHand * Math.max(1, Math.max(spec.slots(), dice)) + (hand + 1) * faces + 4 * dice;
        return 1
                + IntStream.of(
                                inATurn,
                                kinds,
                                spec.hasMap() ? MapMoves.most(spec) : spec.run().offer(),
                                2 * Units.MAX_ENEMIES)
                        .max()
                        .orElseThrow();
    }

    /** Notes a verb's rule, and returns its bit unless the rule is off. */
    private int admit(int verb, Rules.Cost rule) {
        prices[verb] = rule.energy();
        bounds[verb] = rule.perTurn();
        return rule.perTurn() > 0 ? 1 << verb : 0;
    }

    int price(int verb) {
        return prices[verb];
    }

    int bound(int verb) {
        return bounds[verb];
    }

    /** A bit for each verb that may have legal actions at this decision. */
    public int openVerbs() {
        if (turn.asked() != 0) {
            return turn.asked();
        }
        int stage = turn.stage();
        return stage == Turn.REWARD ? CHOOSING : (stage == Turn.PLAN ? planning : adjusting) & ~turn.spent();
    }

    /** Lists the legal actions of a verb, and returns the position after the last. */
    public int list(int verb, int[] into, int from) {
        if (!turn.isOpen(verb)) {
            return from;
        }
        if (between != null && turn.stage() == Turn.REWARD) {
            return between.list(verb, into, from);
        }
        return switch (verb) {
            case Verb.PLAY -> plays(into, from);
            case Verb.ETCH -> etches(into, from);
            case Verb.SCRAPE -> canPay(prices[verb]) ? faces(dice, Verb.SCRAPE, 0, into, from) : from;
            case Verb.NUDGE -> nudges(into, from);
            case Verb.REROLL -> each(rerolls(), verb, 0, into, from);
            case Verb.USE -> each(payments.showingCards(), verb, 0, into, from);
            case Verb.SPEND -> each(payments(), verb, 0, into, from);
            case Verb.TARGET -> targets(into, from);
            case Verb.CHOOSE -> choices(into, from);
            case Verb.PICK -> picks(into, from);
            case Verb.DRINK -> drinks(into, from);
            default -> each(1, verb, 0, into, from);
        };
    }

    private static int each(long places, int verb, int card, int[] into, int from) {
        int end = from;
        for (long left = places; left != 0; left = Bits.rest(left)) {
            into[end++] = Verb.action(verb, card, Bits.lowest(left));
        }
        return end;
    }

    private boolean canPay(int cost) {
        return cost <= turn.energy();
    }

    private int plays(int[] into, int from) {
        int end = from;
        for (int card = deck.nextInHand(Card.NONE); card != Card.NONE; card = deck.nextInHand(card)) {
            end = plays(card, into, end);
        }
        for (int card : equipment) {
            end = plays(card, into, end);
        }
        return end;
    }

    private int plays(int card, int[] into, int from) {
        if (!can(Verb.PLAY, card)) {
            return from;
        }
        if (isInstant(card)) {
            Takes takes = cards[card].takes();
            return each(takes == null ? 1 : payments.openers(takes), Verb.PLAY, card, into, from);
        }
        int end = from;
        for (int slot = 0; slot < board.slots.count; slot++) {
            if (board.slots.card(slot) == Card.NONE) {
                into[end++] = Verb.action(Verb.PLAY, card, slot);
            }
        }
        return end;
    }

    private int drinks(int[] into, int from) {
        int end = from;
        for (int card : potions) {
            Calculation condition = cards[card].condition();
            if (deck.gear(card) > 0 && (condition == null || condition.holds(view, Unit.HERO))) {
                into[end++] = Verb.action(Verb.DRINK, card, 0);
            }
        }
        return end;
    }

    private int etches(int[] into, int from) {
        int end = from;
        for (int card = deck.nextInHand(Card.NONE); card != Card.NONE; card = deck.nextInHand(card)) {
            end = can(Verb.ETCH, card) ? faces(dice, Verb.ETCH, card, into, end) : end;
        }
        return end;
    }

    /** Whether a card that is at hand can be played or etched, if there is a place for it. */
    private boolean can(int verb, int index) {
        Card card = cards[index];
        if (!canPay(prices[verb] + cardCost(index))) {
            return false;
        }
        if (isPlain(index)) {
            return true;
        }
        Calculation condition = card.condition();
        return !card.is(Card.Keyword.UNPLAYABLE)
                && (card.kind() == Card.Kind.DECK || deck.gear(index) > 0)
                && runner.modifiers.isPlayable(index)
                && (verb == Verb.ETCH
                        ? card.canBeEtched()
                        : board.hero.isWithin(card.limits())
                                && (condition == null || condition.holds(view, Unit.HERO)));
    }

    /** The same for the first 64 cards at once, as bits. */
    public long able(int verb) {
        int left = Math.max(-1, turn.energy() - prices[verb]);
        long tabled = left <= TABLED_ENERGY ? plain : 0;
        long able = deck.kinds() & tabled & withinReach[Math.min(left, TABLED_ENERGY) + 1];
        for (long held = deck.kinds() & ~tabled; held != 0; held = Bits.rest(held)) {
            able |= can(verb, Bits.lowest(held)) ? Long.lowestOneBit(held) : 0;
        }
        for (int i = 0; verb == Verb.PLAY && i < equipment.length; i++) {
            able |= can(verb, equipment[i]) ? 1L << equipment[i] : 0;
        }
        return able;
    }

    /** The blank faces for an etch, and for a scrape the written faces of the dice that can lose one. */
    static int faces(Dice dice, int verb, int card, int[] into, int from) {
        int end = from;
        for (int place = 0; place < dice.faces(); place++) {
            Ring ring = dice.ofFace(place);
            if (ring.isBlank(place - ring.offset) ? verb == Verb.ETCH : verb == Verb.SCRAPE && ring.canLoseAFace()) {
                into[end++] = Verb.action(verb, card, place);
            }
        }
        return end;
    }

    public boolean isPaidFor(int verb) {
        return canPay(prices[verb]);
    }

    private int nudges(int[] into, int from) {
        int end = from;
        for (long left = dice.live(); left != 0; left = Bits.rest(left)) {
            int die = Bits.lowest(left);
            for (long ways = ways(die); ways != 0; ways = Bits.rest(ways)) {
                into[end++] = Verb.nudge(die, Bits.lowest(ways));
            }
        }
        return end;
    }

    /** A bit for each direction in which a live die can be nudged. */
    public long ways(int die) {
        if (!dice.rings[die].canTurn()) {
            return 0;
        }
        if (isPaidFor(Verb.NUDGE)) {
            return 0b11;
        }
        return (isFree(die, Verb.FORWARD) ? 1 : 0) | (isFree(die, Verb.BACK) ? 0b10 : 0);
    }

    private boolean isFree(int die, int direction) {
        Ring ring = dice.rings[die];
        return drifts && ring.has(ring.nearestWritten(ring.shown(), direction), Rules.Style.DRIFT);
    }

    /** The dice that can be rerolled. Several are rolled together only while none has been spent. */
    public long rerolls() {
        boolean open = dice.lifted() != 0 || (isPaidFor(Verb.REROLL) && !(together && dice.isAnySpent()));
        return open ? dice.live() & ~dice.lifted() : 0;
    }

    private long payments() {
        return payments.distinct(payments.fitting(requireNonNull(cards[board.playing.card()].takes())));
    }

    private int targets(int[] into, int from) {
        int end = from;
        for (Unit enemy = board.units.first(); enemy != null; enemy = board.units.after(enemy)) {
            into[end++] = Verb.action(Verb.TARGET, 0, enemy.id);
        }
        return end;
    }

    private int choices(int[] into, int from) {
        int end = from;
        for (int card = nextChoice(Card.NONE); card != Card.NONE; card = nextChoice(card)) {
            into[end++] = Verb.action(Verb.CHOOSE, card, 0);
        }
        return end;
    }

    private int nextChoice(int after) {
        for (int card = after + 1; card < cards.length; card++) {
            if (runner.cards.copies(runner.cards.awaited(), card) > 0) {
                return card;
            }
        }
        return Card.NONE;
    }

    private int picks(int[] into, int from) {
        for (int i = 0; i < board.progress.offer.size(); i++) {
            into[from + i] = Verb.action(Verb.PICK, board.progress.offer.item(i), 0);
        }
        return from + board.progress.offer.size();
    }

    /** The first answer to a question, and otherwise the action that moves the turn on. */
    public int byDefault() {
        if (between != null && turn.stage() == Turn.REWARD) {
            return between.byDefault();
        }
        if (turn.isOpen(Verb.ROLL) || turn.isOpen(Verb.RESOLVE) || turn.isOpen(Verb.END)) {
            return Verb.action(
                    turn.isOpen(Verb.ROLL) ? Verb.ROLL : turn.isOpen(Verb.END) ? Verb.END : Verb.RESOLVE, 0, 0);
        }
        if (turn.isOpen(Verb.TARGET)) {
            return Verb.action(Verb.TARGET, 0, board.units.front().id);
        }
        if (turn.isOpen(Verb.SPEND)) {
            return Verb.action(Verb.SPEND, 0, Bits.lowest(payments()));
        }
        return turn.isOpen(Verb.CHOOSE)
                ? Verb.action(Verb.CHOOSE, nextChoice(Card.NONE), 0)
                : Verb.action(Verb.PICK, board.progress.offer.item(0), 0);
    }

    public boolean isInstant(int card) {
        return instant[card];
    }

    /** What a card would take now. */
    public int cardCost(int card) {
        if (isPlain(card)) {
            return cards[card].cost();
        }
        return cards[card].is(Card.Keyword.X) ? turn.energy() : runner.modifiers.cost(card, cards[card].cost());
    }

    /** Uses up the stacks that a card's cost has rested on. */
    void notePaid(int card) {
        if (!isPlain(card) && !cards[card].is(Card.Keyword.X)) {
            runner.modifiers.pay(card, cards[card].cost());
        }
    }

    void notePlayed(int card) {
        notePaid(card);
        if (!isPlain(card) && !cards[card].countsDown()) {
            board.hero.count(cards[card].limits());
        }
    }

    public int cost(int action) {
        int verb = Actions.verb(action);
        if (between != null && turn.stage() == Turn.REWARD) {
            return 0;
        }
        if (verb <= Verb.ETCH) {
            return cardCost(Verb.card(action)) + prices[verb];
        }
        boolean free = verb == Verb.NUDGE
                ? isFree(Verb.place(action) / 2, Verb.direction(action))
                : verb >= Verb.COUNT || (verb == Verb.REROLL && dice.lifted() != 0);
        return free ? 0 : prices[verb];
    }

    /** The die that an action touches or spends, or -1. */
    public int die(int action) {
        int place = Verb.place(action);
        return switch (Actions.verb(action)) {
            case Verb.ETCH, Verb.SCRAPE -> dice.ofFace(place).die;
            case Verb.NUDGE -> place / 2;
            case Verb.REROLL, Verb.USE, Verb.SPEND -> place;
            case Verb.PLAY -> cards[Verb.card(action)].takes() == null ? -1 : place;
            default -> -1;
        };
    }
}
