package dev.dicelab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.cli.invocation.Streams;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchTest {
    private final Semaphore waiting = new Semaphore(0);
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter() {
        @Override
        public void write(String text, int offset, int length) {
            super.write(text, offset, length);
            if (text.startsWith("Watching ")) {
                waiting.release();
            }
        }
    };

    @TempDir
    Path folder;

    private Thread watcher = new Thread();
    private FutureTask<Integer> exit;

    private Dicelab watch(String line) throws InterruptedException {
        String[] args = Stream.of(line.split(" ", -1))
                .map(word -> word.replace("./", folder + "/"))
                .toArray(String[]::new);
        exit = new FutureTask<>(
                () -> Main.run(new Streams(InputStream.nullInputStream(), out, new PrintWriter(err), false), args));
        watcher = new Thread(exit);
        watcher.start();
        return next();
    }

    /** What one run prints. The limit only ends a test that would otherwise hang. */
    private Dicelab next() throws InterruptedException {
        assertThat(waiting.tryAcquire(2, TimeUnit.MINUTES)).as(err.toString()).isTrue();
        Dicelab printed = new Dicelab(0, out.toString(), err.toString());
        out.getBuffer().setLength(0);
        err.getBuffer().setLength(0);
        return printed;
    }

    private void write(String name, String text) throws IOException {
        Path copy = Files.writeString(folder.resolve("copy"), text);
        Files.move(copy, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }

    private Dicelab edit(String name, String old, String replacement) throws IOException, InterruptedException {
        write(name, Files.readString(folder.resolve(name)).replace(old, replacement));
        return next();
    }

    @AfterEach
    void stop() throws InterruptedException {
        watcher.interrupt();
        watcher.join();
    }

    @Test
    void itFollowsEveryFileAndComparesWithTheLastGoodRun()
            throws IOException, InterruptedException, ExecutionException {
        Shell.inStarter(folder);
        write("child.yaml", "extends: fight.yaml");
        assertThat(watch("run ./child.yaml --watch --policy ./player.yaml --games 300")
                        .out())
                .contains("Win rate")
                .doesNotContain("Since");
        assertThat(edit("fight.yaml", "hp: 63", "hpp: 63").err()).contains("error: ", "enemy.hpp");
        assertThat(edit("fight.yaml", "hpp: 63", "hp: 63").out()).contains("Nothing moved");
        assertThat(edit("player.yaml", "do: etch", "do: scrape").out()).containsPattern("Win rate .* -> .* lower");
        assertThat(edit("cards.csv", "flare,sun,1,3,3", "flare,sun,1,3,30").out())
                .containsPattern("Win rate .* -> .* higher");
        watcher.interrupt();
        assertThat(exit.get()).isEqualTo(130);
    }

    @Test
    void itWaitsForAFileInAFolderThatIsMissingAndKeepsJsonClean() throws IOException, InterruptedException {
        assertThat(watch("run ./new/a.yaml --games 50 --format json --watch").err())
                .contains("there is no file");
        Files.createDirectory(folder.resolve("new"));
        write("new/a.yaml", "extends: pig");
        String first = next().out();
        assertThat(first)
                .isEqualTo(Dicelab.run("run", folder.resolve("new/a.yaml"), "--games", 50, "--format", "json")
                        .out());
        Dicelab again = edit("new/a.yaml", "pig", "pig # saved");
        assertThat(again.out()).isEqualTo(first);
        assertThat(again.err()).contains("Nothing moved");
    }

    @Test
    void aCheckFollowsItsCharterAndGoesOnAfterAFailure() throws IOException, InterruptedException {
        write("c.yaml", "clauses: [{id: fair, check: band, metric: winRate, min: 90%}]");
        assertThat(watch("check pig --charter ./c.yaml --watch").out()).contains("FAIL");
        assertThat(edit("c.yaml", "90%", "10%").out()).contains("* fair: FAIL -> pass.");
    }

    @Test
    void theResultsThatARunWritesDoNotStartTheNext() throws InterruptedException, IOException {
        write("c.yaml", "clauses: [{id: a, check: band, metric: winRate, min: 10%}]");
        assertThat(watch("check pig --charter ./c.yaml --out ./out --junit ./out.xml --watch")
                        .err())
                .contains("Watching " + folder.resolve("c.yaml") + ". ");
    }

    @Test
    void withNoFileToWatchItRunsOnceAndSaysSo() {
        Dicelab result = Dicelab.run("run pig --games 10 --watch");
        assertThat(result.exit()).isZero();
        assertThat(result.err()).contains("nothing to watch");
        assertThat(Dicelab.run("run pig --games none --watch").exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(Dicelab.run("run pig --watch --help").out()).startsWith("Usage:");
    }
}
