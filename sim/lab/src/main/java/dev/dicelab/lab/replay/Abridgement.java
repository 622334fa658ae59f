package dev.dicelab.lab.replay;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.game.Traced;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.results.ReplayResult.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A game that an error stopped, with what its last turn repeats told only once. Moves are alike if their words are,
 * whatever comes of them, since a loop that rolls dice or deals damage never goes quite the same way twice.
 */
final class Abridgement {
    private static final int LONGEST_ROUND = 500;
    private static final int FEWEST_ROUNDS = 5;

    /** Ordinary play can repeat itself for a while, so no stretch of fewer events than this is cut. */
    private static final int FEWEST_EVENTS = 1000;

    /** Where there is no fixed round, this many pieces show how it begins. */
    private static final int SAMPLE = 10;

    final List<Told> events = new ArrayList<>();
    final List<Step> steps = new ArrayList<>();

    private final Game game;
    private final List<Told> all;
    /** By the position of the event that follows. */
    private final Map<Integer, List<Step>> choices = new HashMap<>();
    /** Where each piece of the last turn starts, and where the last ends. A piece is a move, or an event of a very long one. */
    private final int[] starts;
    /** By piece; equal for those that are alike. */
    private final int[] kinds;

    /** Up to the piece {@code to}, each is like the one {@code length} before it. */
    private record Loop(int length, int to) {}

    /** A game that was cut short as too long may have no end to its turns, and not to its last turn. */
    Abridgement(Game game, List<Told> all, List<Step> allSteps, boolean cutShort) {
        this.game = game;
        this.all = all;
        allSteps.forEach(step ->
                choices.computeIfAbsent(step.event(), at -> new ArrayList<>()).add(step));
        int turn = all.size();
        while (turn > 0 && !all.get(turn - 1).event().toLowerCase(Locale.ROOT).endsWith("turnstart")) {
            turn--;
        }
        starts = pieces(cutShort && all.size() - turn < FEWEST_EVENTS ? 0 : turn);
        Map<List<Object>, Integer> known = new HashMap<>();
        kinds = IntStream.range(0, starts.length - 1)
                .map(piece -> known.computeIfAbsent(likeness(starts[piece]), key -> known.size()))
                .toArray();
        keep(0, starts[0]);
        abridge();
        keepChoices(all.size());
    }

    private int[] pieces(int from) {
        int[] moves = IntStream.rangeClosed(from, all.size())
                .filter(at -> at == from || at == all.size() || choices.containsKey(at))
                .toArray();
        return IntStream.range(0, moves.length)
                .flatMap(i -> i + 1 < moves.length && moves[i + 1] - moves[i] >= FEWEST_EVENTS
                        ? IntStream.range(moves[i], moves[i + 1])
                        : IntStream.of(moves[i]))
                .toArray();
    }

    /** The words of a move, or those of an event without its numbers. */
    private List<Object> likeness(int at) {
        if (choices.containsKey(at)) {
            return List.of(moves(at, at + 1));
        }
        List<String> words = all.get(at).fields().values().stream()
                .filter(value -> value instanceof Node.Scalar scalar && scalar.quoted())
                .map(Node::text)
                .toList();
        return List.of(all.get(at).event(), words);
    }

    private void abridge() {
        int done = 0;
        int piece = 0;
        while (piece < kinds.length) {
            Optional<Loop> found = loopAt(piece);
            if (found.isEmpty()) {
                piece++;
                continue;
            }
            Loop loop = found.get();
            unordered(done, piece);
            int from = starts[piece];
            int second = starts[piece + loop.length()];
            int more = (loop.to() - piece) / loop.length() - 1;
            keep(from, second);
            note(
                    from,
                    second,
                    starts[loop.to()],
                    "The last " + count(from, second) + " came round " + Numbers.grouped(more) + " more times.",
                    more);
            piece = loop.to();
            done = piece;
        }
        unordered(done, kinds.length);
    }

    /** The shortest round that starts at a piece and repeats. */
    private Optional<Loop> loopAt(int from) {
        for (int length = 1; length <= LONGEST_ROUND && from + length * FEWEST_ROUNDS <= kinds.length; length++) {
            int differs = Arrays.mismatch(kinds, from, kinds.length - length, kinds, from + length, kinds.length);
            int to = differs < 0 ? kinds.length : from + length + differs;
            if (to - from >= length * FEWEST_ROUNDS && starts[to] - starts[from] >= FEWEST_EVENTS) {
                // A round that breaks off for something new is shown again, up to that.
                return Optional.of(new Loop(length, differs < 0 ? to : to - (to - from) % length));
            }
        }
        return Optional.empty();
    }

    /** Shows the start and the end of many pieces with no order, since the last may be what the error came of. */
    private void unordered(int from, int to) {
        if (to - from < FEWEST_EVENTS) {
            keep(starts[from], starts[to]);
            return;
        }
        int cut = starts[from + SAMPLE];
        int resume = starts[to - SAMPLE];
        keep(starts[from], cut);
        note(cut, cut, resume, "It goes on in no fixed order for another " + count(cut, resume) + ".", 0);
        keep(resume, starts[to]);
    }

    /** Sums up a stretch, whose events are left out from {@code cut} on. */
    private void note(int from, int cut, int to, String sentence, int rounds) {
        List<String> moves = moves(from, to).stream().distinct().toList();
        Traced.Parts parts = game instanceof Traced traced
                ? traced.behind(all.subList(from, to), all.subList(0, from))
                : Traced.Parts.NONE;
        String words = "\n  " + sentence + line("Moves", moves) + line("Cards", parts.cards())
                + line("Passives", parts.passives());
        events.add(Told.of("loop", words)
                .with("shown", cut - from)
                .with("rounds", rounds)
                .with("leftOut", to - cut)
                .with("moves", moves)
                .with("cards", parts.cards())
                .with("passives", parts.passives()));
    }

    private static String line(String heading, List<String> names) {
        return names.isEmpty() ? "" : "\n    " + heading + ": " + Words.list(names, "and");
    }

    private String count(int from, int to) {
        int moves = moves(from, to).size();
        int count = moves > 0 ? moves : to - from;
        String noun = moves > 0 ? "move" : "event";
        return count == 1 ? noun : Numbers.grouped(count) + " " + noun + "s";
    }

    private List<String> moves(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(at -> choices.getOrDefault(at, List.of()))
                .flatMap(List::stream)
                .map(Step::action)
                .toList();
    }

    private void keep(int from, int to) {
        for (int at = from; at < to; at++) {
            keepChoices(at);
            events.add(all.get(at));
        }
    }

    private void keepChoices(int at) {
        choices.getOrDefault(at, List.of())
                .forEach(step ->
                        steps.add(new Step(step.seat(), step.action(), step.by(), events.size(), step.values())));
    }
}
