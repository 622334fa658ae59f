package dev.dicelab.lab.replay;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.Recorded;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.Recipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that decides one game.
 *
 * @param game its index in the batch
 * @param rolls recorded rolls, in place of the seed's
 * @param byPerson whether a person has the first seat, in place of the cell's policy
 */
record GameSetup(
        Cell cell, String seed, long game, @Nullable List<Setting> rolls, boolean byPerson) {
    static final String PERSON = "a person";

    static final String NO_REPLAY = "there is nothing to replay; 'run --per-game' gives each game's metrics";

    /** What the cell has in a person's seat. To an opponent, neither can be foreseen. */
    static final Reference STAND_IN = Reference.typed("play", "{policy: random}");

    /** Reads numbers, or the name of a file of them. */
    static List<Setting> rolls(Setting given) {
        boolean isFile = given.text().matches(".*([/\\\\]|\\.\\p{L}).*");
        String text = isFile
                ? TextFile.read(TextFile.locate(Path.of(""), given.text(), given::error), given::error)
                : given.text();
        List<Setting> all = new ArrayList<>();
        int line = 0;
        for (String content : text.split("\n", -1)) {
            line++;
            Origin origin =
                    isFile ? new Origin(given.text(), line) : given.node().origin();
            for (String word : content.replaceFirst("#.*", "").split("[\\s\\u00A0,;\"\\[\\]]+", -1)) {
                if (!word.isEmpty()) {
                    all.add(new Setting("roll " + (all.size() + 1), new Node.Scalar(word, false, origin)));
                }
            }
        }
        if (all.isEmpty()) {
            throw given.error("there are no rolls in " + Words.quote(given.text()));
        }
        return all;
    }

    Recorded.@Nullable Playback playback() {
        if (rolls == null) {
            return null;
        }
        if (!(cell.game().byMoves() instanceof Recorded recorded)) {
            throw cell.prototype()
                    .error("a game of " + cell.gameName() + " cannot take recorded rolls (the ability Recorded)");
        }
        return recorded.playback(rolls);
    }

    List<String> players() {
        return IntStream.range(0, cell.policies().size())
                .mapToObj(seat -> byPerson && seat == 0
                        ? PERSON
                        : cell.policies().get(seat).label())
                .toList();
    }

    /** The resolved files, under the keys that results use. */
    Map<String, Node> inputs() {
        Map<String, Node> inputs =
                new LinkedHashMap<>(Map.of("prototype", cell.prototype().content()));
        for (int seat = byPerson ? 1 : 0; seat < cell.policies().size(); seat++) {
            inputs.put(
                    Recipe.SEATS.get(seat),
                    Trees.pruned(cell.policies().get(seat).content()));
        }
        return inputs;
    }
}
