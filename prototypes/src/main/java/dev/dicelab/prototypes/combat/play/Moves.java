package dev.dicelab.prototypes.combat.play;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.View;
import dev.dicelab.prototypes.combat.engine.Chance;
import dev.dicelab.prototypes.combat.engine.EffectRunner;
import dev.dicelab.prototypes.combat.engine.Triggers;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Cue;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.aim.Zone;
import dev.dicelab.prototypes.combat.state.Bits;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Dice;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Turn;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Verb;

/** Carries out the player's actions within a turn, up to the next decision or the end of the hero's part. */
public final class Moves {
    public final Options options;
    public final Resolver resolver;

    private final Board board;
    private final Turn turn;
    private final Dice dice;
    private final EffectRunner runner;
    private final Triggers triggers;
    private final CardPlay play;
    private final boolean together;

    /** Whether anything can be under way between two decisions. */
    private final boolean asks;

    public Moves(Board board, View view, EffectRunner runner) {
        this.board = board;
        this.runner = runner;
        turn = board.turn;
        dice = board.dice;
        triggers = runner.triggers;
        options = new Options(board, view, runner);
        resolver = new Resolver(board, runner);
        play = new CardPlay(board, runner, options.payments);
        together = board.spec.rules().together();
        asks = together
                || !board.spec.hasSlots()
                || board.spec.hasCrowds()
                || board.spec.hasChoices()
                || board.spec.cards().stream().anyMatch(card -> card.is(Card.Keyword.INSTANT));
    }

    /** Takes a legal action of any verb but those of an offer of rewards. */
    public void take(int action) {
        int verb = Actions.verb(action);
        int card = Verb.card(action);
        int place = Verb.place(action);
        if (asks) {
            turn.ask(0);
        }
        switch (verb) {
            case Verb.PLAY -> play(card, place);
            case Verb.ETCH -> etch(card, place);
            case Verb.SCRAPE -> scrape(place);
            case Verb.ROLL -> roll();
            case Verb.NUDGE -> nudge(action, place / 2);
            case Verb.REROLL -> reroll(place);
            case Verb.RESOLVE -> resolve();
            case Verb.USE -> play.use(place);
            case Verb.DRINK -> play.drink(card);
            case Verb.SPEND -> play.payWith(place);
            case Verb.TARGET -> target(board.units.unit(place));
            case Verb.CHOOSE -> runner.cards.choose(card);
            case Verb.SKIP -> board.playing.settle(board.playing.cardsAwaited());
            default -> turn.enter(Turn.DONE);
        }
        // Filling a slot leaves the same verbs open, and after the resolve none is asked for.
        if (asks || (verb != Verb.PLAY && verb != Verb.RESOLVE)) {
            proceed();
        }
    }

    /** Goes on with whatever is under way, until the player has something to decide. */
    public void proceed() {
        if (asks) {
            play.proceed();
            if (board.playing.card() == Card.NONE) {
                board.units.faceFront();
            }
        }
        turn.open(options.openVerbs());
    }

    private void pay(int verb, int cost) {
        turn.setEnergy(turn.energy() - cost);
        turn.use(verb, options.bound(verb));
    }

    private void play(int card, int place) {
        int cost = options.cardCost(card);
        turn.setEnergy(turn.energy() - cost);
        options.notePlayed(card);
        if (options.isInstant(card)) {
            play.begin(card, cost, place);
        } else {
            board.deck.take(card, Zone.HAND);
            board.deck.put(card, Zone.PLAYED);
            board.slots.put(place, card);
            turn.countPlay();
            triggers.toAll(Cue.PLAY, card, 0);
        }
    }

    private void etch(int card, int place) {
        Ring ring = dice.ofFace(place);
        pay(Verb.ETCH, options.price(Verb.ETCH) + options.cardCost(card));
        options.notePaid(card);
        board.deck.takeToEtch(card);
        ring.etch(place - ring.offset, card);
        triggers.toAll(Cue.ETCH, card, ring.die);
    }

    private void scrape(int place) {
        Ring ring = dice.ofFace(place);
        int scraped = Face.card(ring.face(place - ring.offset));
        pay(Verb.SCRAPE, options.price(Verb.SCRAPE));
        ring.put(place - ring.offset, Face.BLANK, Events.BY_HERO);
        triggers.toAll(Cue.SCRAPE, scraped, ring.die);
    }

    private void nudge(int action, int die) {
        pay(Verb.NUDGE, options.cost(action));
        dice.rings[die].nudge(Verb.direction(action));
        triggers.toAll(Cue.NUDGE, Card.NONE, die);
    }

    /** Under {@code together} the die is only picked up, and the first pays for all. */
    private void reroll(int die) {
        if (dice.lifted() == 0) {
            pay(Verb.REROLL, options.price(Verb.REROLL));
        }
        dice.setLifted(dice.lifted() | 1L << die);
        if (together) {
            turn.ask(1 << Verb.REROLL | 1 << Verb.ROLL);
        } else {
            roll();
        }
    }

    /** In a look ahead the dice stay in the air. Only a plan follows a single die of a fight with slots down. */
    private void roll() {
        long lifted = dice.lifted();
        if (lifted == 0) {
            turn.enter(Turn.ADJUST);
        }
        if (runner.chance.isLooking(Chance.Look.PLAN) && board.spec.hasSlots() && Long.bitCount(lifted) == 1) {
            Ring ring = dice.rings[Bits.lowest(lifted)];
            dice.setLifted(0);
            ring.settleAt(runner.chance.anyOf(ring.size));
            triggers.toAll(Cue.REROLL, Card.NONE, ring.die);
        } else if (runner.chance.isLooking()) {
            dice.setLifted(lifted == 0 ? Bits.first(dice.own) : lifted);
        } else if (lifted == 0) {
            dice.roll(dice.own);
            triggers.toAll(Cue.ROLL, Card.NONE, 0);
        } else {
            dice.setLifted(0);
            for (long left = lifted; left != 0; left = Bits.rest(left)) {
                dice.rings[Bits.lowest(left)].reroll();
            }
            for (long left = lifted; left != 0; left = Bits.rest(left)) {
                triggers.toAll(Cue.REROLL, Card.NONE, Bits.lowest(left));
            }
        }
    }

    private void resolve() {
        turn.enter(Turn.RESOLVE);
        if (board.units.living() > 1 && resolver.needsTarget()) {
            turn.ask(1 << Verb.TARGET);
        } else {
            target(board.units.front());
        }
    }

    private void target(Unit enemy) {
        board.units.face(enemy);
        if (board.playing.card() == Card.NONE) {
            resolver.resolve();
            turn.enter(Turn.DONE);
        }
    }
}
