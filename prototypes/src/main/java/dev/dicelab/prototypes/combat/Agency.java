package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Actions;
import java.util.BitSet;

/**
 * Follows a fight to tell whether what happens now is the player's doing: an action of theirs with the passives that it
 * sets off, or a card that they played or etched, as it fires. Rewards are not, nor passives that need no choice
 * or that answer the hero's own hurt.
 */
final class Agency {
    /** The card that is at work, or {@link Card#NONE}. */
    int card = Card.NONE;

    /** The last action chosen. */
    int action = Actions.NONE;

    private final Fight fight;
    private final BitSet chosenCards = new BitSet();
    private boolean players;

    Agency(Fight fight) {
        this.fight = fight;
    }

    void chose(int chosen) {
        action = chosen;
        int verb = Actions.verb(chosen);
        players = verb < Move.RESOLVE && verb != Move.ROLL;
        card = verb <= Move.ETCH ? Move.card(chosen) : Card.NONE;
        if (card != Card.NONE) {
            chosenCards.set(card);
        }
    }

    void on(int event, int first) {
        if (event == Herald.FIRE) {
            takeUp(first);
        } else if (event == Herald.PASSIVE
                && isResolving()
                && fight.setup.passives().get(first).cue() == Cue.MATCH) {
            takeUp(fight.resolver.picked(fight.number.shownFace()));
        } else if (event == Herald.TURN_END
                || event == Herald.ENEMY_ACTS
                || (event == Herald.PASSIVE && isResolving() && !followsABlow(first))) {
            takeUp(Card.NONE);
        }
    }

    /** Such a passive fires in the middle of whatever struck the blow, which then goes on. */
    private boolean followsABlow(int passive) {
        return fight.setup.passives().get(passive).cue().topics.contains(Topic.AMOUNT);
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
        return players && side == Herald.HERO && !fight.triggers.answersTheHerosLoss();
    }

    boolean isResolving() {
        return Actions.verb(action) == Move.RESOLVE;
    }
}
