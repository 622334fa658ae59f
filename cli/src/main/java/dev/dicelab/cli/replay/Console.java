package dev.dicelab.cli.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dicelab.cli.invocation.Streams;
import dev.dicelab.core.game.Narrated;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.replay.HumanPlayer;
import dev.dicelab.reports.ReplayFile;
import dev.dicelab.reports.text.ReplayText;
import dev.dicelab.reports.text.Terminal;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;

/** A person at the terminal. The game is saved before every question, so nothing is lost however they leave. */
final class Console implements HumanPlayer {
    private static final int COLUMN = 48;
    private static final String HELP =
            "Type a move's number or its first words, nothing for the move marked *, 'hint' or 'quit'.";

    private final Streams streams;
    private final BufferedReader in;
    private final ReplayFile file;

    Console(Streams streams, ReplayFile file) {
        this.streams = streams;
        this.in = new BufferedReader(new InputStreamReader(streams.in(), UTF_8));
        this.file = file;
        print(HELP + "\n\n");
    }

    @Override
    public void hear(Told event) {
        // A replay shows the table among its events; here every question shows it.
        if (!event.sentence().stripLeading().startsWith(Narrated.TABLE)) {
            print(ReplayText.indented(event.sentence()));
        }
    }

    @Override
    public OptionalInt choose(Question question) {
        Uncheck.run(() -> file.save(question.soFar()));
        print("\n"
                + question.table().stream()
                        .map(line -> ReplayText.indented(Narrated.TABLE + Terminal.plain(line)))
                        .collect(Collectors.joining())
                + menu(question));
        while (true) {
            print("> ");
            String line = Uncheck.get(in::readLine);
            String typed =
                    line == null ? "quit" : line.replace("\uFEFF", "").strip().toLowerCase(Locale.ROOT);
            if (typed.matches("q|quit|exit")) {
                print("\n");
                return OptionalInt.empty();
            }
            List<Integer> meant = meant(typed, question);
            if (typed.matches("\\?|hint")) {
                Hint hint = question.hint().get();
                say(hint.from() + " would choose " + (hint.move() + 1) + ": "
                        + question.moves().get(hint.move()).action());
                List<String> actions =
                        question.moves().stream().map(Move::action).toList();
                hint.values()
                        .forEach(value -> say(String.format(
                                Locale.ROOT,
                                "%4d  %s: %s",
                                actions.indexOf(value.action()) + 1,
                                value.action(),
                                value.words())));
            } else if (meant.size() == 1) {
                print("\n");
                return OptionalInt.of(meant.get(0));
            } else {
                say(
                        meant.isEmpty()
                                ? "That is no legal move. " + HELP
                                : "That could be "
                                        + Words.list(
                                                meant.stream()
                                                        .map(move -> Integer.toString(move + 1))
                                                        .toList(),
                                                "or")
                                        + ".");
            }
        }
    }

    /** In two columns, down and then across, where the moves are short enough. */
    private static String menu(Question question) {
        List<String> entries = new ArrayList<>();
        for (Move move : question.moves()) {
            entries.add(Terminal.plain(String.format(
                    Locale.ROOT,
                    "%3d%s %s%s",
                    entries.size() + 1,
                    entries.size() == question.usual() ? "*" : " ",
                    move.action(),
                    move.note().isEmpty() ? "" : " (" + move.note() + ")")));
        }
        int rows = entries.size() > 6 && entries.stream().allMatch(entry -> entry.length() < COLUMN)
                ? (entries.size() + 1) / 2
                : entries.size();
        return IntStream.range(0, rows)
                .mapToObj(row -> row + rows < entries.size()
                        ? entries.get(row)
                                + " ".repeat(COLUMN - entries.get(row).length())
                                + entries.get(row + rows)
                        : entries.get(row))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    /** The moves that the text could stand for. */
    private static List<Integer> meant(String typed, Question question) {
        List<Integer> all = IntStream.range(0, question.moves().size()).boxed().toList();
        if (typed.isEmpty()) {
            return List.of(question.usual());
        }
        Function<Integer, String> action =
                move -> question.moves().get(move).action().toLowerCase(Locale.ROOT);
        List<Integer> exact = all.stream()
                .filter(move -> typed.equals(Integer.toString(move + 1)) || typed.equals(action.apply(move)))
                .toList();
        return !exact.isEmpty() || typed.matches("[0-9]+")
                ? exact
                : all.stream()
                        .filter(move -> abbreviates(typed, action.apply(move)))
                        .toList();
    }

    /** Each typed word starts a later word of the action than the one before it. A number must be whole. */
    private static boolean abbreviates(String typed, String action) {
        Iterator<String> words = List.of(action.split(" ", -1)).iterator();
        for (String part : typed.split("\\s+", -1)) {
            boolean found = false;
            while (!found && words.hasNext()) {
                String word = words.next();
                found = part.matches("[0-9]+") ? word.equals(part) : word.startsWith(part);
            }
            if (!found) {
                return false;
            }
        }
        return true;
    }

    private void say(String sentence) {
        print(ReplayText.indented(Terminal.plain(sentence)));
    }

    private void print(String text) {
        Uncheck.run(() -> streams.print(text));
    }
}
