package dev.dicelab.lab.saved;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.game.GameType;
import dev.dicelab.core.policy.PolicyType;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;

/** The jars, or folders of classes, that the running product is made of. */
public final class ClassPath {
    private ClassPath() {}

    /** Those that decide games: the core, the lab, and whatever provides games or policies. */
    static Set<Path> deciding() throws IOException {
        return holding(List.of(
                GameType.class.getName().replace('.', '/') + ".class",
                ClassPath.class.getName().replace('.', '/') + ".class",
                "META-INF/services/" + GameType.class.getName(),
                "META-INF/services/" + PolicyType.class.getName()));
    }

    /** With the libraries. */
    public static Set<Path> all() throws IOException {
        Set<Path> all = holding(List.of(JarFile.MANIFEST_NAME));
        all.addAll(deciding());
        return all;
    }

    private static Set<Path> holding(List<String> resources) throws IOException {
        Set<Path> found = new LinkedHashSet<>();
        for (String resource : resources) {
            for (URL url : Collections.list(ClassPath.class.getClassLoader().getResources(resource))) {
                if (url.openConnection() instanceof JarURLConnection inJar) {
                    found.add(path(inJar.getJarFileURL()));
                } else if (url.getProtocol().equals("file")) {
                    Path folder = path(url);
                    for (int depth = Path.of(resource).getNameCount(); depth > 0; depth--) {
                        folder = requireNonNull(folder.getParent());
                    }
                    found.add(folder);
                }
            }
        }
        return found;
    }

    private static Path path(URL url) {
        return Path.of(URI.create(url.toString()));
    }
}
