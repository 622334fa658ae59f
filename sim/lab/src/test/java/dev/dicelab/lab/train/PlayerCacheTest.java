package dev.dicelab.lab.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerCacheTest {
    private static final int SIZE = 40_000;

    @TempDir
    Path folder;

    /** As another process would have it. */
    private PlayerCache fresh() {
        return new PlayerCache(folder, 3 * SIZE + 1000, List.of());
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10, SIZE + 63, -1})
    void anEntryThatIsCutShortOrChangedIsMissing(int length) throws IOException {
        fresh().put("a", new byte[SIZE]);
        assertThat(fresh().find("a")).contains(new byte[SIZE]);
        byte[] bytes = Files.readAllBytes(files().get(0));
        bytes[5] ^= (byte) (length < 0 ? 1 : 0);

        Files.write(files().get(0), length < 0 ? bytes : Arrays.copyOf(bytes, length));

        assertThat(fresh().find("a")).isEmpty();
    }

    @Test
    void whatWasUsedLongestAgoMakesRoomAndOtherFilesStay() throws IOException {
        Path notes = Files.write(folder.resolve("notes.player"), new byte[10 * SIZE]);
        for (String key : List.of("a", "b", "c")) {
            fresh().put(key, new byte[SIZE]);
            for (Path file : files()) {
                Files.setLastModifiedTime(
                        file,
                        FileTime.fromMillis(Files.getLastModifiedTime(file).toMillis() - 60_000));
            }
        }
        assertThat(fresh().find("a")).isPresent();

        fresh().put("d", new byte[SIZE]);

        assertThat(Stream.of("a", "b", "c", "d").filter(key -> fresh().find(key).isPresent()))
                .containsExactly("a", "c", "d");
        assertThat(notes).exists();
    }

    @Test
    void aFolderThatCannotBeMadeCostsNothingButTime() throws IOException {
        PlayerCache cache =
                new PlayerCache(Files.createFile(folder.resolve("file")).resolve("players"), SIZE, List.of());

        cache.put("a", new byte[] {7});

        assertThat(cache.find("a")).contains(new byte[] {7});
    }
}
