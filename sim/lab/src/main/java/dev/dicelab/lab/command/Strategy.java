package dev.dicelab.lab.command;

import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.lab.game.BatchGame;

/** A way of playing that the program has. The lab only passes on its name and parameters. */
record Strategy(String name, Mapping params) implements Policy {
    @Override
    public Player newPlayer() {
        throw new InputException("this game " + BatchGame.NO_MOVES);
    }
}
