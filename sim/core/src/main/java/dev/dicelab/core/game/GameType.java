package dev.dicelab.core.game;

import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A kind of game, named by a prototype's {@code game} key. Found through {@link java.util.ServiceLoader}. */
public interface GameType {
    String name();

    /** Checks a resolved prototype and makes its rules. Every fault that can be seen before play is found here. */
    Game load(Setting prototype);

    /** The keys of its prototypes beside the header, for schema and help. Without them, a schema lets any key pass. */
    default Optional<Keys> declaredKeys() {
        return Optional.empty();
    }

    /** For schema and help, the kinds of clause that it answers as {@code Probed}, each with the keys that it adds. */
    default Map<String, Keys> declaredProbes() {
        return Map.of();
    }

    /** For schema and help, the keys of a position that {@code solve} can be asked about. */
    default Keys declaredPosition() {
        return Keys.of();
    }

    /**
     * Replaces the names of side files, such as a sheet of cards, with their content. Called after each file or change
     * is merged in.
     */
    default Mapping inline(Mapping prototype, SideFiles files) {
        return prototype;
    }

    /** The keys that say how side files are read. They count whether they come before or after the file's name. */
    default List<String> readingKeys() {
        return List.of();
    }
}
