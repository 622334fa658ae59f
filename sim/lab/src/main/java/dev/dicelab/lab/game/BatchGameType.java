package dev.dicelab.lab.game;

import dev.dicelab.core.game.GameType;
import dev.dicelab.core.game.SideFiles;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A value of a prototype's {@code game} key. */
public interface BatchGameType {
    String name();

    /**
     * Checks a resolved prototype. Nothing is played or started.
     *
     * @param changes those that were made to its files
     * @param folders for a key at its top, the folder of the file that gave the value
     */
    BatchGame load(Setting prototype, List<Change> changes, Function<String, Path> folders);

    /** The keys of its prototypes beside the header, for schema and help. */
    Optional<Keys> declaredKeys();

    /** See {@link GameType#inline}. */
    default Mapping inline(Mapping prototype, SideFiles files) {
        return prototype;
    }

    /** See {@link GameType#readingKeys}. */
    default List<String> readingKeys() {
        return List.of();
    }

    /** A prototype as results keep it: with no absolute path. */
    default Mapping stored(Mapping prototype) {
        return prototype;
    }
}
