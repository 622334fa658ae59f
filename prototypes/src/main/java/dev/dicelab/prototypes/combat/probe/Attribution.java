package dev.dicelab.prototypes.combat.probe;

import dev.dicelab.core.game.Actions;
import dev.dicelab.prototypes.combat.play.Resolver;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Cue;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Follows a fight to tell whether what happens now is the player's doing: an action of theirs with the passives that it
 * sets off, or a card that they played or etched, as it fires. Rewards are not, nor passives that need no choice
 * or that answer the hero's own hurt.
 */
final class Attribution {
    /** The card that is at work, or {@link Card#NONE}. */
    int card = Card.NONE;

    /** The last action chosen. */
    int action = Actions.NONE;

    private final Fight fight;
    private final BitSet chosenCards = new BitSet();
    private boolean players;

    Attribution(Fight fight) {
        this.fight = fight;
    }

    void chose(int chosen) {
        int verb = Actions.verb(chosen);
        if (verb >= Verb.SPEND && verb <= Verb.CHOOSE) {
            // An answer goes on with what asked for it.
            return;
        }
        action = chosen;
        players = verb == Verb.DRINK || (verb < Verb.RESOLVE && verb != Verb.ROLL) || verb == Verb.USE;
        card = verb <= Verb.ETCH || verb == Verb.DRINK
                ? Verb.card(chosen)
                : verb == Verb.USE ? Face.card(fight.board.dice.rings[Verb.place(chosen)].shows()) : Card.NONE;
        if (card != Card.NONE) {
            chosenCards.set(card);
        }
    }

    void on(int event, int first) {
        if (event == Events.FIRE) {
            takeUp(first);
        } else if (event == Events.PASSIVE
                && isResolving()
                && fight.spec.passives().get(first).cue() == Cue.MATCH) {
            takeUp(matched());
        } else if (event == Events.TURN_END
                || event == Events.ENEMY_ACTS
                || (event == Events.PASSIVE && isResolving() && !followsABlow(first))) {
            takeUp(Card.NONE);
        }
    }

    /** Such a passive fires in the middle of whatever struck the blow, which then goes on. */
    private boolean followsABlow(int passive) {
        return fight.spec.passives().get(passive).cue().interrupts();
    }

    /** The first card that a die picks. */
    private int matched() {
        Resolver resolver = fight.moves.resolver;
        return IntStream.of(resolver.pickers)
                .map(die -> resolver.picked(fight.board.dice.rings[die].shows()))
                .filter(picked -> picked != Card.NONE)
                .findFirst()
                .orElse(Card.NONE);
    }

    private void takeUp(int atWork) {
        card = atWork;
        players = atWork != Card.NONE && chosenCards.get(atWork);
    }

    void finished() {
        chosenCards.clear();
    }

    /** Whether a face that this side has just written was written by the player. */
    boolean isPlayers(int side) {
        return players && side == Events.BY_HERO && !fight.runner.triggers.answersTheHerosLoss();
    }

    boolean isResolving() {
        return Actions.verb(action) == Verb.RESOLVE;
    }
}
