package dev.dicelab.core.game;

import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Node.Mapping;
import java.nio.file.Path;
import java.util.Map;

/**
 * What a game needs to read the files that a prototype names.
 *
 * @param folder what their names are relative to
 * @param whole the prototype, with the last word of any file or change on the game's {@link GameType#readingKeys}
 * @param faults takes a side file's faults, so that they are told with the prototype's
 * @param notes by the key that named a file, what its reader is to be told of it
 */
public record SideFiles(Path folder, Mapping whole, Faults faults, Map<String, String> notes) {}
