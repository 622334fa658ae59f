package dev.dicelab.prototypes.pig;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.race.Race;

/** {@code game: pig}. */
public final class PigType implements GameType {
    @Override
    public String name() {
        return "pig";
    }

    @Override
    public Game load(Setting file) {
        return new Pig(
                file.readAll(top -> Race.read(top.allowBesideHeader(Race.KEYS.toArray(String[]::new)), 100, 0.25, 0)));
    }
}
