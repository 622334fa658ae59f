package dev.dicelab.cli;

import dev.dicelab.cli.invocation.Streams;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;

/**
 * Runs the everyday commands on a few games, and prints and writes nothing. The launcher has Java record which classes
 * this loads, and keeps them in an archive from which later runs start sooner.
 */
final class WarmUp {
    private static final List<String> COMMANDS = List.of(
            "roll 2d6",
            "odds 4d6kh3 3d6",
            "run v26 v28 --games 40 --set policy.fights=10",
            "run match pig --games 40 --format json",
            "sweep v26 --vary enemy.hp=50,60 --games 40 --policy competent",
            "ablate v26 --games 40 --policy competent");

    private WarmUp() {}

    public static void main(String[] args) {
        Main.configure();
        System.setProperty("dicelab.cache", "off");
        Writer nowhere = Writer.nullWriter();
        Streams streams = new Streams(InputStream.nullInputStream(), nowhere, new PrintWriter(nowhere), true);
        System.exit(COMMANDS.stream()
                .mapToInt(line -> Main.run(streams, line.split(" ", -1)))
                .max()
                .orElseThrow());
    }
}
