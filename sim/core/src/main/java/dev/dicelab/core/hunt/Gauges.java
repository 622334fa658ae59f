package dev.dicelab.core.hunt;

import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.View;

/** Reads the states of a {@link Drafted} game, and sets them up for measuring. */
public interface Gauges {
    /**
     * Begins a fight that lasts so many turns. A side that falls stands up again with all its HP, so that there is no
     * ceiling to what a build can show. In a run, the seed picks the fight.
     */
    void spar(GameState state, long seed, int turns);

    /** Makes the enemies of an imagined position outlast any finite turn. */
    void harden(GameState imagined);

    /** The fight of a run that is on, or that comes next, from 0. */
    int fight(View view);

    /** What a designer calls such a fight. */
    String fightName(int fight);

    /** The turn of the present fight, from 1. */
    int turn(View view);

    /** How many moves the player has made in this turn. */
    int movesMade(View view);

    /** All the HP that enemies have lost. */
    long dealt(View view);

    /** The HP that the hero has lost, less what was healed. */
    long lost(View view);

    /** The prototype's own limit, which holds in sparring too. */
    int mostTurns();

    /** The HP that the hero can be expected to have for one fight. */
    double heroHp();
}
