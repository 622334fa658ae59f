package dev.dicelab.lab.command;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.settings.Setting;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** {@code game: command}. */
public final class CommandType implements GameType {
    public static final String NAME = "command";

    private final Programs programs;

    public CommandType(Programs programs) {
        this.programs = programs;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Optional<Keys> declaredKeys() {
        return Optional.of(CommandKeys.ALL);
    }

    @Override
    public Game load(Setting prototype) {
        return load(prototype, key -> Path.of(""));
    }

    /**
     * Checks a prototype. Nothing is started.
     *
     * @param folders for a key at its top, the folder of the file that gave the value
     */
    public Game load(Setting prototype, Function<String, Path> folders) {
        return CommandReader.read(prototype, folders, programs);
    }
}
