package dev.dicelab.core.game;

import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import java.nio.file.Path;

/** A kind of game, named by a prototype's {@code game} key. Found through {@link java.util.ServiceLoader}. */
public interface GameType {
    String name();

    /** Checks a resolved prototype and makes its rules. Every fault that can be seen before play is found here. */
    Game load(Setting prototype);

    /**
     * Replaces the names of side files, such as a sheet of cards, with their content. Called after each file or change
     * is merged in.
     *
     * @param folder the folder of the file that was merged last
     */
    default Mapping inline(Mapping prototype, Path folder) {
        return prototype;
    }

    /** The same, for a game that can note a side file's faults and go on, so that they are told with the prototype's. */
    default Mapping inline(Mapping prototype, Path folder, Faults faults) {
        return inline(prototype, folder);
    }
}
