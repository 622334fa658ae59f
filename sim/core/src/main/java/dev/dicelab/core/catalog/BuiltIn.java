package dev.dicelab.core.catalog;

import dev.dicelab.core.settings.TextFile;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A settings file that ships inside a jar.
 *
 * @param game the one game that this name is for, or null if it is the same for all
 * @param owner the class that the resource is relative to
 */
public record BuiltIn(Kind kind, @Nullable String game, String name, Class<?> owner, String resource) {
    private static final String EXTENSION = ".yaml";

    /** Every YAML file in a folder beside the owner, by name. One in a subfolder is for the game of that name. */
    public static List<BuiltIn> inFolder(Kind kind, Class<?> owner, String folder) {
        List<BuiltIn> found = new ArrayList<>();
        URL place = owner.getResource(folder);
        for (String file : place == null ? List.<String>of() : files(place)) {
            int slash = file.indexOf('/');
            String name = file.substring(slash + 1, file.length() - EXTENSION.length());
            found.add(new BuiltIn(kind, slash < 0 ? null : file.substring(0, slash), name, owner, folder + "/" + file));
        }
        return found;
    }

    private static List<String> files(URL folder) {
        try {
            if (folder.openConnection() instanceof JarURLConnection jar) {
                String prefix = jar.getEntryName().replaceFirst("/?$", "/");
                return sorted(jar.getJarFile().stream()
                        .map(JarEntry::getName)
                        .filter(name -> name.startsWith(prefix))
                        .map(name -> name.substring(prefix.length())));
            }
            Path root = Path.of(folder.toURI());
            try (Stream<Path> files = Files.walk(root)) {
                return sorted(files.map(file -> root.relativize(file).toString().replace('\\', '/')));
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("the built-ins could not be listed", e);
        }
    }

    private static List<String> sorted(Stream<String> files) {
        return files.filter(file -> file.endsWith(EXTENSION)).sorted().toList();
    }

    public String text() {
        return TextFile.resource(owner, resource);
    }

    boolean serves(Kind wantedKind, @Nullable String wantedGame) {
        return kind == wantedKind && (game == null || game.equals(wantedGame));
    }
}
