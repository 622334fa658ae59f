package dev.dicelab.cli.invocation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.Dicelab;
import dev.dicelab.testing.PluginJars;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A folder with a prototype that {@link DieProgram} plays, and with what that notes. */
record ProgramFolder(Path path) {
    Path prototype(String fault) {
        return write("die.yaml", """
                game: command
                command: ['%s', -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, '%s', %s, '%s']
                settings: {target: 4}
                policies: {plain: {bonus: 0}, lucky: {bonus: 1}}
                metrics:
                  roll: mean
                  six: {kind: rate, label: Sixes}
                  pipsPerSix: {kind: ratio, value: roll, per: six}
                """.formatted(
                        Dicelab.JAVA, PluginJars.locationOf(DieProgram.class), DieProgram.class.getName(), fault));
    }

    Path write(String name, String text) {
        try {
            Files.createDirectories(path.resolve(name).getParent());
            return Files.writeString(path.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> noted(String file) {
        try {
            return Files.exists(path.resolve(file)) ? Files.readAllLines(path.resolve(file)) : List.of();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whatever is left is ended here, so that a failing test leaves nothing either. */
    void assertNoProcessIsLeft() throws InterruptedException {
        for (int wait = 0; wait < 100 && !running().isEmpty(); wait++) {
            Thread.sleep(10);
        }
        List<ProcessHandle> left = running();
        left.forEach(ProcessHandle::destroyForcibly);
        assertThat(left).isEmpty();
    }

    /** One that is dead but not yet reaped has no command. */
    private List<ProcessHandle> running() {
        return Stream.concat(noted("pids").stream(), noted("children").stream())
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                .filter(process -> process.info().commandLine().orElse("").contains(DieProgram.class.getName()))
                .toList();
    }
}
