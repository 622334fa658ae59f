package dev.dicelab.lab.game;

import dev.dicelab.core.catalog.Header;
import dev.dicelab.core.conformance.Declarations;
import dev.dicelab.core.game.Game;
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

/** A kind of game that is played by moves: a built-in one, or a plug-in's. */
public record MoveGameType(GameType type, boolean withPlugins) implements BatchGameType {
    @Override
    public String name() {
        return type.name();
    }

    @Override
    public BatchGame load(Setting prototype, List<Change> changes, Function<String, Path> folders) {
        Game game = type.load(prototype);
        // The built-in games are held to this by their tests.
        List<String> faults = withPlugins ? Declarations.faults(game) : List.of();
        if (!faults.isEmpty()) {
            throw Header.GAME.get(prototype).error("this game breaks the contract: " + String.join("; ", faults));
        }
        return new MoveGame(game, withPlugins);
    }

    @Override
    public Optional<Keys> declaredKeys() {
        return type.declaredKeys();
    }

    @Override
    public Mapping inline(Mapping prototype, SideFiles files) {
        return type.inline(prototype, files);
    }

    @Override
    public List<String> readingKeys() {
        return type.readingKeys();
    }
}
