package dev.dicelab.lab.saved;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dicelab.lab.plugin.Jars;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedWorkTest {
    private static final byte[] INPUTS = {1};

    @TempDir
    Path root;

    private Path folder;

    @BeforeEach
    void makeFolder() throws IOException {
        folder = Files.createDirectory(root.resolve("saved"));
    }

    private SavedWork work() throws IOException {
        return new SavedWork(folder, "1.0", List.of());
    }

    private SavedGames savedGames() throws IOException {
        return work().savedGames(INPUTS, List.of());
    }

    private static void add(SavedGames savedGames, long from, String text) throws IOException {
        savedGames.add(new Span(from, from + 1, true), text.getBytes(UTF_8), true, parts -> {
            throw new AssertionError("closed spans are never joined");
        });
    }

    private static List<String> texts(SavedGames savedGames) throws IOException {
        List<String> texts = new ArrayList<>();
        for (long game = 0; game < 3; game++) {
            savedGames.longest(game, 9).ifPresent(saved -> texts.add(new String(saved.content(), UTF_8)));
        }
        return texts;
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    /** Three records of one size. */
    private byte[] threeRecords() throws IOException {
        SavedGames savedGames = savedGames();
        add(savedGames, 0, "one");
        add(savedGames, 1, "two");
        add(savedGames, 2, "six");
        return Files.readAllBytes(files().get(0));
    }

    @Test
    void aFlippedBitAnywhereCostsThatRecordAndNoOther() throws IOException {
        byte[] sound = threeRecords();
        Path file = files().get(0);
        String key = file.getFileName().toString().replace(SavedGames.EXTENSION, "");
        for (int at = 0; at < sound.length; at++) {
            byte[] damaged = sound.clone();
            damaged[at] ^= (byte) (1 << (at % 8));
            Files.write(file, damaged);
            List<String> expected = new ArrayList<>(List.of("one", "two", "six"));
            expected.remove(at / (sound.length / 3));
            SavedGames savedGames = new SavedGames(folder, key, () -> true);
            assertThat(texts(savedGames)).as("byte %d", at).isEqualTo(expected);
            assertThat(savedGames.wasDamaged()).isTrue();
        }
    }

    @Test
    void aTornRecordIsLeftOutOnceAndCanBeAddedAgain() throws IOException {
        byte[] sound = threeRecords();
        for (int cut : new int[] {1, 5, sound.length / 3 - 1}) {
            Files.write(files().get(0), Arrays.copyOf(sound, sound.length - cut));
            SavedGames torn = savedGames();
            assertThat(texts(torn)).containsExactly("one", "two");
            add(torn, 2, "ten");
            SavedGames mended = savedGames();
            assertThat(texts(mended)).containsExactly("one", "two", "ten");
            assertThat(List.of(torn.wasDamaged(), mended.wasDamaged())).containsExactly(true, false);
        }
    }

    @Test
    void recordsDoNotPassUnderAnotherKey() throws IOException {
        byte[] sound = threeRecords();
        Files.delete(files().get(0));
        add(work().savedGames(new byte[] {2}, List.of()), 0, "own");
        Files.write(files().get(0), sound);
        assertThat(texts(work().savedGames(new byte[] {2}, List.of()))).isEmpty();
    }

    @Test
    void theFileDoesNotGrowWithTheChunks() throws IOException {
        // Each chunk holds its own number, in 10 KB; 3,000 of them would take 30 MB.
        SavedGames savedGames = savedGames();
        long largest = 0;
        for (int chunk = 0; chunk < 3000; chunk++) {
            boolean last = chunk == 2999;
            savedGames.add(
                    new Span(chunk, chunk + 1, last || chunk == 99),
                    number(chunk),
                    last,
                    parts -> number(parts.stream()
                            .mapToLong(part -> ByteBuffer.wrap(part).getLong())
                            .sum()));
            largest = Math.max(largest, Files.size(files().get(0)));
        }
        assertThat(largest).isLessThan(5 << 20);
        assertThat(Files.size(files().get(0))).isLessThan(21_000);
        assertThat(savedGames().longest(0, 3000).orElseThrow().content()).isEqualTo(number(99 * 100 / 2));
        assertThat(savedGames().longest(100, 3000).orElseThrow().content()).isEqualTo(number((100 + 2999) * 2900 / 2));
        assertThat(savedGames().longest(100, 2999)).isEmpty();
    }

    private static byte[] number(long value) {
        return ByteBuffer.allocate(10_000).putLong(value).array();
    }

    @Test
    void theVersionAndTheContentOfPluginsAndProgramsAreInTheKeyAndTheirPathsAreNot() throws IOException {
        Path one = Files.writeString(root.resolve("one"), "a");
        Path same = Files.writeString(root.resolve("same"), "a");
        Path other = Files.writeString(root.resolve("other"), "b");
        add(new SavedWork(folder, "1.0", List.of(one)).savedGames(INPUTS, List.of(one)), 0, "kept");

        assertThat(texts(new SavedWork(folder, "1.0", List.of(same)).savedGames(INPUTS, List.of(same))))
                .containsExactly("kept");
        for (SavedGames changed : List.of(
                new SavedWork(folder, "1.1", List.of(one)).savedGames(INPUTS, List.of(one)),
                new SavedWork(folder, "1.0", List.of(other)).savedGames(INPUTS, List.of(one)),
                new SavedWork(folder, "1.0", List.of(one)).savedGames(INPUTS, List.of(other)))) {
            assertThat(texts(changed)).isEmpty();
        }
    }

    @Test
    void nothingIsSavedOnceAProgramHasBeenEdited() throws IOException {
        Path program = Files.writeString(root.resolve("program"), "old");
        SavedGames savedGames = work().savedGames(INPUTS, List.of(program));
        add(savedGames, 0, "before");
        Files.writeString(program, "newer");
        add(savedGames, 1, "after");
        Files.writeString(program, "old");
        assertThat(texts(work().savedGames(INPUTS, List.of(program)))).containsExactly("before");
    }

    @Test
    void theGamesOfAProgramThatIsStillRunningAreNotTakenForThoseOfItsNewFiles() throws IOException {
        Path program = Files.writeString(root.resolve("program"), "old");
        SavedWork work = work();
        add(work.savedGames(INPUTS, List.of(program)), 0, "before");
        assertThat(work.metEdit()).isFalse();
        Files.writeString(program, "newer");
        add(work.savedGames(INPUTS, List.of(program)), 0, "after");
        assertThat(work.metEdit()).isTrue();
        assertThat(texts(work().savedGames(INPUTS, List.of(program)))).isEmpty();
    }

    @Test
    void codeIsKnownByItsContentAndNotByWhenItWasBuilt() throws IOException {
        assertThat(Fingerprints.ofCode(jar("rules", 1_000_000_000_000L)))
                .isEqualTo(Fingerprints.ofCode(jar("rules", 1_500_000_000_000L)))
                .isNotEqualTo(Fingerprints.ofCode(jar("RULES", 1_000_000_000_000L)));
        assertThat(ClassPath.deciding().stream().map(Path::toString))
                .anyMatch(part -> part.matches(".*core.*"))
                .anyMatch(part -> part.matches(".*lab.target.classes"));
    }

    private Path jar(String content, long built) throws IOException {
        Path jar = Files.createTempFile(root, "code", ".jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            ZipEntry entry = new ZipEntry("Game.class");
            entry.setTime(built);
            out.putNextEntry(entry);
            out.write(content.getBytes(UTF_8));
        }
        return jar;
    }

    private SavedGames savedWith(Path plugin) throws IOException {
        return new SavedWork(folder, "1.0", List.of(plugin)).savedGames(INPUTS, List.of());
    }

    @Test
    void allThatAPluginsManifestsLeadToIsInTheKey() throws IOException {
        Path plugin = Jars.write(root.resolve("game.jar"), "lib/rules.jar later.jar");
        Jars.write(root.resolve("lib/rules.jar"), "dice.jar ../tables/ ../game.jar");
        Path dice = Jars.write(root.resolve("lib/dice.jar"), "", "sides", "6");
        Path tables = Files.createDirectory(root.resolve("tables"));
        List<Callable<Path>> edits = List.of(
                () -> Jars.write(dice, "", "sides", "8"),
                () -> Files.writeString(tables.resolve("loot"), "gold"),
                () -> Files.writeString(tables.resolve("loot"), "lead"),
                () -> Jars.write(root.resolve("later.jar"), ""));
        for (Callable<Path> edit : edits) {
            add(savedWith(plugin), 0, "old");
            assertThat(texts(savedWith(plugin))).containsExactly("old");
            assertThatCode(edit::call).doesNotThrowAnyException();
            assertThat(texts(savedWith(plugin))).isEmpty();
        }
    }

    @Test
    void aLibraryThatCannotBeReadToItsEndIsNeverTakenForTheSame() throws IOException {
        Path plugin = Jars.write(root.resolve("game.jar"), "tables/");
        Path tables = Files.createDirectory(root.resolve("tables"));
        Files.createSymbolicLink(tables.resolve("ring"), tables);
        add(savedWith(plugin), 0, "old");
        assertThat(texts(savedWith(plugin))).isEmpty();
    }

    @Test
    void aProgramIsNewCodeUnlessItIsVouchedToBeThatOfTheVeryLastRun() throws IOException {
        String first = work().programCode(false);
        SavedWork second = work();
        String code = second.programCode(false);
        assertThat(code).isNotEqualTo(first).isEqualTo(second.programCode(false));
        assertThat(work().programCode(true)).isEqualTo(code);
        assertThat(work().programCode(true)).isEqualTo(code);
        // This run stops before it reaches its program, which may have been edited.
        work();
        assertThat(work().programCode(true)).isNotIn(first, code);
    }

    @Test
    void oldLedgersGoWhenTheyPassTheirAllowanceButNeverThoseInUseOrAnotherFile() throws IOException {
        threeRecords();
        Path inUse = files().get(0);
        Files.setLastModifiedTime(inUse, FileTime.fromMillis(0));
        List<Path> spare = new ArrayList<>();
        for (int age = 1; age <= 4; age++) {
            Path file = folder.resolve(String.valueOf(age).repeat(64) + SavedGames.EXTENSION);
            try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
                sparse.setLength(30 << 20);
            }
            spare.add(Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000 - age * 10_000L)));
        }
        Path notes = Files.writeString(folder.resolve("notes.games"), "mine");
        Path link = Files.createSymbolicLink(folder.resolve("9".repeat(64) + SavedGames.EXTENSION), spare.get(0));
        Files.writeString(folder.resolve("8".repeat(64) + SavedGames.DRAFT_EXTENSION), "left by a kill");

        SavedWork work = work();
        work.savedGames(INPUTS, List.of());
        work.prune();
        assertThat(files()).containsExactlyInAnyOrder(inUse, spare.get(0), spare.get(1), notes, link);
    }

    @Test
    void aLinkInThePlaceOfALedgerIsNotWrittenThrough() throws IOException {
        threeRecords();
        Path file = files().get(0);
        Path mine = Files.writeString(root.resolve("mine"), "mine");
        Files.delete(file);
        Files.createSymbolicLink(file, mine);
        assertThatThrownBy(this::savedGames).isInstanceOf(IOException.class);
        assertThat(file).isSymbolicLink().hasContent("mine");
    }
}
