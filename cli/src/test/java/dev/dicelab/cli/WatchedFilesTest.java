package dev.dicelab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An editor acts between the looks, so nothing here depends on time. */
class WatchedFilesTest {
    private final WatchedFiles files = new WatchedFiles();

    @TempDir
    Path folder;

    private Path file;

    private interface Editor {
        void before(int look) throws IOException;
    }

    @BeforeEach
    void watchOneFile() throws IOException {
        file = Files.writeString(folder.resolve("a.yaml"), "hp: 60");
        files.add(file);
    }

    private List<Path> await(Editor editor) throws InterruptedException {
        AtomicInteger looks = new AtomicInteger();
        return files.awaitSave(() -> {
            if (looks.get() == 50) {
                throw new InterruptedException();
            }
            try {
                editor.before(looks.getAndIncrement());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @Test
    void aFileBesideItStartsNothing() {
        assertThatThrownBy(() -> await(look -> Files.writeString(folder.resolve("a.yaml.swp"), "x" + look)))
                .isInstanceOf(InterruptedException.class);
    }

    @Test
    void aSaveDuringTheRunIsNotLostEvenIfTheRunReadsTheFileAgain() throws IOException, InterruptedException {
        Files.writeString(file, "hp: 600");
        files.add(file);
        assertThat(await(look -> {})).containsExactly(file);
    }

    @Test
    void aSaveThatKeepsSizeAndTimeIsSeen() throws IOException, InterruptedException {
        FileTime time = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(Files.writeString(file, "hp: 61"), time);
        assertThat(await(look -> {})).containsExactly(file);
    }

    @Test
    void itWaitsForAFileThatIsStillBeingWritten() throws InterruptedException {
        await(look -> {
            if (look <= 8) {
                Files.writeString(file, "x".repeat(look));
            }
        });
        assertThat(file).hasSize(8);
    }

    @Test
    void itWaitsForAnEditorThatRemovesTheFileAndRenamesACopy() throws IOException, InterruptedException {
        Path copy = Files.writeString(folder.resolve("copy"), "hp: 70");
        Files.delete(file);
        await(look -> {
            if (look == 6) {
                Files.move(copy, file, StandardCopyOption.ATOMIC_MOVE);
            }
        });
        assertThat(file).hasContent("hp: 70");
    }

    @Test
    void aFileThatStaysAwayIsAChange() throws IOException, InterruptedException {
        Files.delete(file);
        assertThat(await(look -> {})).containsExactly(file);
    }
}
