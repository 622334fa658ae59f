package dev.dicelab.lab.plugin;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** The jars and folders that Java loads a plug-in's code from, by the {@code Class-Path} of one manifest after another. */
public final class Libraries {
    private Libraries() {}

    /** The jar first, and then the others in the order that Java searches them. Those that are not there are listed too. */
    public static List<Path> with(Path jar) {
        List<Path> found = new ArrayList<>();
        add(jar.toAbsolutePath().normalize(), found, new HashSet<>());
        return found;
    }

    private static void add(Path place, List<Path> found, Set<Path> seen) {
        if (seen.add(place)) {
            found.add(place);
            for (String entry : classPath(place)) {
                try {
                    add(resolve(place, entry), found, seen);
                } catch (URISyntaxException | IllegalArgumentException noLocalFile) {
                    // Java passes over such an entry too.
                }
            }
        }
    }

    private static List<String> classPath(Path jar) {
        if (!Files.isRegularFile(jar)) {
            return List.of();
        }
        try (JarFile file = new JarFile(jar.toFile(), false)) {
            Manifest manifest = file.getManifest();
            String entries =
                    manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
            return entries == null || entries.isBlank()
                    ? List.of()
                    : List.of(entries.strip().split("\\s+", -1));
        } catch (IOException noJar) {
            return List.of();
        }
    }

    /** An entry is a URL, but Java also takes characters that a URL would have to escape, such as brackets. */
    private static Path resolve(Path jar, String entry) throws URISyntaxException {
        String path = URLDecoder.decode(
                entry.replaceFirst("(?i)^file:(//(localhost)?(?=/))?", "").replace("+", "%2B"), StandardCharsets.UTF_8);
        return Path.of(jar.toUri().resolve(new URI(null, null, path, null))).normalize();
    }
}
