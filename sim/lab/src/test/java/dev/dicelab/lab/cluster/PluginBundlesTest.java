package dev.dicelab.lab.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.lab.plugin.Jars;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginBundlesTest {
    private static String text(ClassLoader loader, String name) throws IOException {
        return new String(loader.getResourceAsStream(name).readAllBytes(), UTF_8);
    }

    @Test
    void aBundleGivesWhatThePluginAndItsLibrariesDo(@TempDir Path root) throws IOException {
        Path plugin = Jars.write(root.resolve("game.jar"), "a.jar gone.jar b.jar", "META-INF/services/S", "One");
        Jars.write(root.resolve("a.jar"), "tables/", "META-INF/services/S", "Two", "META-INF/A.SF", "");
        Jars.write(root.resolve("b.jar"), "", "die.txt", "hidden", "deck.txt", "52");
        Files.writeString(Files.createDirectory(root.resolve("tables")).resolve("die.txt"), "6");
        Path bundle;
        try (PluginBundles bundles = new PluginBundles()) {
            bundle = bundles.of(plugin);
            for (Path jar : new Path[] {plugin, bundle}) {
                try (URLClassLoader loader =
                        new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
                    assertThat(text(loader, "die.txt") + " " + text(loader, "deck.txt"))
                            .isEqualTo("6 52");
                    if (jar.equals(bundle)) {
                        assertThat(text(loader, "META-INF/services/S").lines()).containsExactly("One", "Two");
                        assertThat(loader.getResource("META-INF/A.SF")).isNull();
                    }
                }
            }
        }
        assertThat(bundle).doesNotExist();
    }
}
