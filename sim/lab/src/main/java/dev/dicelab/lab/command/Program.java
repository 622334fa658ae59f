package dev.dicelab.lab.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dicelab.core.conformance.Measurement;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The conversation with one running program: the handshake, and then requests for games. One thread has it at a time. */
final class Program {
    private static final int PROTOCOL = 1;
    private static final List<String> OUTCOMES = List.of("win", "loss", "draw", "timeout");
    private static final int LONGEST_REFUSAL = 500;

    final Pipes pipes;

    private boolean hasPlayed;

    /** What it said that it reads; null before the handshake. */
    private @Nullable List<String> settings;

    Program(Pipes pipes) {
        this.pipes = pipes;
    }

    /** Shakes hands if that is still to do, and checks that it reads all of a request's settings. */
    void prepare(CellRequest request) {
        if (settings == null) {
            settings = handshake();
            pipes.noteDescendants();
        }
        request.requireAmong(settings);
    }

    private List<String> handshake() {
        pipes.send(("{\"protocol\":" + PROTOCOL + "}\n").getBytes(UTF_8));
        Reply reply = next();
        if (reply.protocol != null && reply.protocol != PROTOCOL) {
            throw ProgramFault.of(
                    "the program speaks protocol " + reply.protocol + ", and this dicelab speaks " + PROTOCOL);
        }
        if (reply.protocol == null || reply.settings == null) {
            throw ProgramFault.of("the program's first line must be {\"protocol\":" + PROTOCOL
                    + ",\"settings\":[the names that it reads]}, and is " + reply.quoted());
        }
        return reply.settings;
    }

    /** Fills a row for each of the games, in their order. */
    void play(CellRequest request, String seed, long[] games, double[] rows) {
        pipes.send(request.line(seed, games));
        Figures figures = request.figures();
        int width = figures.measures().size();
        int[] rates = IntStream.range(0, width).filter(figures::isYesOrNo).toArray();
        for (int i = 0; i < games.length; i++) {
            try {
                readRow(answer(games[i]), figures.measures(), rows, i * width);
                requireYesOrNo(rates, figures.measures(), rows, i * width);
            } catch (ProgramFault fault) {
                throw fault.in(games[i]);
            }
        }
        try {
            Reply last = next();
            if (!last.done) {
                throw ProgramFault.of("the program printed a line too many, " + last.quoted());
            }
        } catch (ProgramFault fault) {
            throw new ProgramFault(
                    fault.kind == ProgramFault.Kind.STOPPED ? ProgramFault.Kind.WRONG : fault.kind,
                    games[games.length - 1],
                    "where {\"done\":true} was due after the last game, " + fault.problem());
        }
        if (!hasPlayed) {
            hasPlayed = true;
            pipes.noteDescendants();
        }
    }

    private Reply next() {
        Reply reply = Reply.of(pipes.receive());
        String error = reply.error;
        if (error != null) {
            throw new ProgramFault(
                    ProgramFault.Kind.REFUSED,
                    ProgramFault.NO_GAME,
                    "the program says: " + error.substring(0, Math.min(error.length(), LONGEST_REFUSAL)));
        }
        return reply;
    }

    private Reply answer(long game) {
        Reply reply = next();
        if (reply.game == null) {
            throw ProgramFault.of(
                    reply.done
                            ? "the program said that it was done before it had answered for this game"
                            : "the program's answer has no whole number as its \"game\": " + reply.quoted());
        }
        if (reply.game != game) {
            throw ProgramFault.of("the program answered for game " + reply.game
                    + " instead; it must answer each game once, in the order asked");
        }
        return reply;
    }

    private static void readRow(Reply reply, List<String> measures, double[] rows, int from) {
        String outcome = reply.outcome;
        if (outcome == null || !OUTCOMES.contains(outcome)) {
            throw ProgramFault.of("the answer's \"outcome\" is " + (outcome == null ? "missing" : Words.quote(outcome))
                    + ", and must be " + Words.list(OUTCOMES, "or"));
        }
        rows[from + Figures.WON] = outcome.equals("win") ? 1 : 0;
        rows[from + Figures.TIMED_OUT] = outcome.equals("timeout") ? 1 : 0;
        for (int i = Figures.FIRST_OWN; i < measures.size(); i++) {
            String name = measures.get(i);
            Double value = reply.metrics.get(name);
            if (value == null) {
                throw ProgramFault.of("the answer's \"metrics\" lack " + Words.quote(name)
                        + (reply.metrics.isEmpty()
                                ? ""
                                : "; they have "
                                        + Words.list(
                                                reply.metrics.keySet().stream()
                                                        .sorted()
                                                        .toList(),
                                                "and")));
            }
            if (value.isNaN() || Math.abs(value) > Measurement.LARGEST) {
                throw ProgramFault.of("the answer's " + Words.quote(name)
                        + (value.isNaN()
                                ? " is not a number (JavaScript writes NaN as null)"
                                : " is too large to count"));
            }
            rows[from + i] = value;
        }
    }

    private static void requireYesOrNo(int[] rates, List<String> measures, double[] rows, int from) {
        for (int rate : rates) {
            double value = rows[from + rate];
            if (value != 0 && value != 1) {
                throw ProgramFault.of("the answer's " + Words.quote(measures.get(rate)) + " is "
                        + Numbers.plain(value, 6) + ", but a rate is made of true and false, or 1 and 0");
            }
        }
    }
}
