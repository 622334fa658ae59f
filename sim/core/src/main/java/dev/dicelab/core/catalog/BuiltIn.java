package dev.dicelab.core.catalog;

import dev.dicelab.core.settings.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * A settings file that ships inside a jar.
 *
 * @param game the one game that this name is for, or null if it is the same for all
 * @param owner the class that the resource is relative to
 */
public record BuiltIn(Kind kind, @Nullable String game, String name, Class<?> owner, String resource) {
    public String text() {
        return TextFile.resource(owner, resource);
    }

    boolean serves(Kind wantedKind, @Nullable String wantedGame) {
        return kind == wantedKind && (game == null || game.equals(wantedGame));
    }
}
