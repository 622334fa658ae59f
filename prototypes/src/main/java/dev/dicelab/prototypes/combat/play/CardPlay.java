package dev.dicelab.prototypes.combat.play;

import dev.dicelab.prototypes.combat.engine.EffectRunner;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Cue;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Takes;
import dev.dicelab.prototypes.combat.spec.aim.Zone;
import dev.dicelab.prototypes.combat.state.ActingCard;
import dev.dicelab.prototypes.combat.state.Bits;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Verb;
import org.jspecify.annotations.Nullable;

/**
 * A card that acts when played, or a face that is used: its dice are paid, its target is chosen, and its effects fire one
 * by one. It stops wherever the player has to answer, and goes on from there.
 */
final class CardPlay {
    private final Board board;
    private final ActingCard playing;
    private final EffectRunner runner;
    private final Payments payments;
    private final Card[] cards;

    CardPlay(Board board, EffectRunner runner, Payments payments) {
        this.board = board;
        this.runner = runner;
        this.payments = payments;
        playing = board.playing;
        cards = board.spec.cards().toArray(Card[]::new);
    }

    /** A card whose energy has been paid. The die is the first that it takes, if it takes any. */
    void begin(int card, int energy, int die) {
        Takes takes = cards[card].takes();
        playing.start(card, cards[card].kind() == Card.Kind.DECK, energy, takes == null ? 0 : takes.dice());
        if (takes != null) {
            int face = board.dice.rings[die].shows();
            payWith(die);
            while (takes.equal() && playing.diceOwed() > 0) {
                payWith(Bits.lowest(payments.showing(face)));
            }
        }
    }

    void use(int die) {
        playing.start(Face.card(board.dice.rings[die].shows()), false, 0, 0);
        board.dice.spend(die);
    }

    /** A potion is not played, so nothing that answers or repeats a play does so for it. */
    void drink(int potion) {
        board.deck.addGear(potion, -1);
        playing.start(potion, false, 0, 0);
    }

    void payWith(int die) {
        playing.payDie(board.dice.rings[die].pips());
        board.dice.spend(die);
    }

    void proceed() {
        while (!board.units.isDecided() && board.turn.asked() == 0) {
            if (runner.cards.needsChoice()) {
                board.turn.ask(1 << Verb.CHOOSE | (runner.cards.awaited().optional() ? 1 << Verb.SKIP : 0));
            } else if (playing.card() == Card.NONE || board.units.isDecided()) {
                return;
            } else {
                step(playing.card(), cards[playing.card()]);
            }
        }
    }

    /** Takes the card's next step, and those after it for as long as nothing else has to come first. */
    private void step(int index, Card card) {
        if (playing.step() == ActingCard.PAY) {
            pay(index, card.takes());
        }
        if (playing.step() == ActingCard.AIM) {
            playing.goTo(ActingCard.BEGIN);
            if (board.units.living() > 1 && card.effects().needsTarget()) {
                board.turn.ask(1 << Verb.TARGET);
                return;
            }
        }
        if (playing.step() == ActingCard.BEGIN) {
            begin(index, card);
        }
        if (playing.step() != ActingCard.PAY && playing.card() != Card.NONE) {
            fire(index, card);
        }
    }

    private void begin(int index, Card card) {
        playing.setFirings(1);
        if (card.kind() != Card.Kind.POTION) {
            board.turn.countPlay();
            playing.setFirings(runner.modifiers.firings(index));
            runner.triggers.toAll(Cue.PLAY, index, 0);
        }
        fireAgain(index, card);
    }

    private void fire(int index, Card card) {
        for (int step = playing.step(); playing.waiting() == 0 && !board.units.isDecided(); step = playing.step()) {
            if (step < card.effects().size()) {
                playing.goTo(step + 1);
                runner.fire(card.effects().line(step), Card.SINGLE, board.hero, index);
            } else if (playing.firings() > 0) {
                runner.countStep(card.path());
                fireAgain(index, card);
            } else {
                finish(index);
                return;
            }
        }
    }

    private void pay(int index, @Nullable Takes takes) {
        if (takes != null && playing.diceOwed() > 0) {
            long fitting = payments.fitting(takes);
            if (Long.bitCount(fitting) > playing.diceOwed() && Long.bitCount(payments.distinct(fitting)) > 1) {
                board.turn.ask(1 << Verb.SPEND);
            } else {
                payWith(Bits.lowest(fitting));
            }
        } else if (takes != null && takes.countdown() > 0 && !countDown(index, takes)) {
            playing.finish();
        } else {
            if (playing.isFromHand()) {
                board.deck.take(index, Zone.HAND);
                board.deck.put(index, Zone.PLAYED);
            }
            playing.goTo(ActingCard.AIM);
        }
    }

    /** Returns whether it has run out, and then starts it afresh. */
    private boolean countDown(int index, Takes takes) {
        int paid = board.hero.inFight(takes.tally());
        int left = Math.max(0, takes.countdown() - paid - playing.pips());
        board.hero.tally(takes.tally(), left == 0 ? -paid : playing.pips());
        board.events.tell(Events.COUNTDOWN, index, left, 0);
        if (left == 0) {
            board.hero.count(cards[index].limits());
            playing.setSpent(playing.x(), paid + playing.pips());
        }
        return left == 0;
    }

    private void fireAgain(int index, Card card) {
        boolean fires = playing.firings() > 0 && !board.units.isDecided();
        playing.goTo(fires ? 0 : card.effects().size());
        if (fires) {
            playing.setFirings(playing.firings() - 1);
            playing.clearDealt();
            board.events.tell(Events.FIRE, index, Card.SINGLE, 0);
        }
    }

    private void finish(int index) {
        if (cards[index].kind() != Card.Kind.POTION) {
            runner.triggers.toAll(Cue.PLAYED, index, 0);
        }
        if (playing.isFromHand()) {
            runner.cards.putAway(index);
        }
        playing.finish();
    }
}
