package dev.dicelab.lab.command;

import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.game.BatchGame;
import dev.dicelab.lab.game.BatchGameType;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** {@code game: command}. */
public record CommandType(Programs programs) implements BatchGameType {
    public static final String NAME = "command";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Optional<Keys> declaredKeys() {
        return Optional.of(CommandKeys.ALL);
    }

    @Override
    public BatchGame load(Setting prototype, List<Change> changes, Function<String, Path> folders) {
        changes.forEach(Launch::requirePortable);
        return CommandReader.read(prototype, folders, programs);
    }

    @Override
    public Mapping stored(Mapping prototype) {
        return Launch.withoutFolders(prototype);
    }
}
