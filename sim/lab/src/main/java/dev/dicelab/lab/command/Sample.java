package dev.dicelab.lab.command;

import dev.dicelab.core.settings.Numbers;
import java.util.List;
import java.util.stream.IntStream;

/** Some games with the answers that were given for them, to be asked again. */
final class Sample {
    final String seed;

    private final CellRequest request;
    private final long[] games;
    private final double[] rows;

    /**
     * Takes games evenly from a range that has been played, from its last to its first. Each then follows another game
     * than it did, so anything that the program carries from game to game can show.
     */
    Sample(CellRequest request, String seed, long first, int count, double[] played, int most) {
        int width = request.figures().measures().size();
        int size = Math.min(count, most);
        this.request = request;
        this.seed = seed;
        this.games = new long[size];
        this.rows = new double[size * width];
        for (int i = 0; i < size; i++) {
            int position = count - 1 - (size == 1 ? 0 : i * (count - 1) / (size - 1));
            games[i] = first + position;
            System.arraycopy(played, position * width, rows, i * width, width);
        }
    }

    /**
     * Asks again, and reports the earliest game whose answer has changed.
     *
     * @param occasion how the second asking differs, such as "when asked again"
     */
    void requireSameFrom(Program program, String occasion) {
        List<String> measures = request.figures().measures();
        double[] again = new double[rows.length];
        program.play(request, seed, games, again);
        for (int i = games.length - 1; i >= 0; i--) {
            int from = i * measures.size();
            List<String> changes = IntStream.range(from, from + measures.size())
                    .filter(at -> rows[at] != again[at])
                    .mapToObj(at -> measures.get(at - from) + " was " + Numbers.plain(rows[at], 17) + " and then "
                            + Numbers.plain(again[at], 17))
                    .toList();
            if (!changes.isEmpty()) {
                throw ProgramFault.of(
                                "the program gave a different answer for the same seed " + occasion + ": "
                                        + String.join("; ", changes)
                                        + ". All of a game's luck must come from its seed, and nothing may be kept between games or requests")
                        .in(games[i]);
            }
        }
    }
}
