package dev.dicelab.lab.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibrariesTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource({
        "lib/a.jar, my game/lib/a.jar",
        "../a.jar, a.jar",
        "my%20lib/a.jar, my game/my lib/a.jar",
        "a+b[1].jar, my game/a+b[1].jar",
        "file:a.jar, my game/a.jar",
        "ROOT/a.jar, a.jar",
        "file:ROOT/a.jar, a.jar",
        "file://ROOT/a.jar, a.jar",
        "gone.jar   a.jar, my game/a.jar"
    })
    void anEntryMeansTheFileThatJavaLoads(String entry, String file) throws IOException {
        Path library = Jars.write(root.resolve(file), "", "die.txt", "6");
        Path plugin = Jars.write(
                root.resolve("my game/game.jar"),
                entry.replace("ROOT/", root.toUri().getRawPath()));
        try (URLClassLoader java = new URLClassLoader(new URL[] {plugin.toUri().toURL()}, null)) {
            assertThat(java.getResource("die.txt")).isNotNull();
        }
        assertThat(Libraries.with(plugin)).startsWith(plugin).endsWith(library);
    }
}
