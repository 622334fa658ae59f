package dev.dicelab.core.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * A settings file that ships inside a jar.
 *
 * @param game the one game that this name is for, or null if it is the same for all
 * @param owner the class that the resource is relative to
 */
public record BuiltIn(Kind kind, @Nullable String game, String name, Class<?> owner, String resource) {
    public String text() {
        try (InputStream in = requireNonNull(owner.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean serves(Kind wantedKind, @Nullable String wantedGame) {
        return kind == wantedKind && (game == null || game.equals(wantedGame));
    }
}
