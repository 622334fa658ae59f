package dev.dicelab.core.conformance;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.game.SideFiles;
import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlReader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Collectors;

/** What any game must do under random play. It needs no test framework, and gives the same verdicts on every run. */
public final class Conformance {
    private Conformance() {}

    /**
     * Loads a prototype and tests its game.
     *
     * @param prototype YAML or JSON, with no {@code extends}
     * @throws AssertionError naming each promise that is broken, with the seed and the move
     */
    public static void verify(GameType type, String prototype) {
        Node.Mapping file = YamlReader.file(prototype, "prototype");
        Game game = type.load(Setting.root(
                Faults.gather(faults -> type.inline(file, new SideFiles(Path.of(""), file, faults, new HashMap<>())))));
        String broken = examine(game).stream()
                .filter(promise -> promise.verdict() == Promise.Verdict.FAIL)
                .map(promise -> "\n  " + promise.name() + ": " + promise.evidence())
                .collect(Collectors.joining());
        if (!broken.isEmpty()) {
            throw new AssertionError("The game " + type.name() + " breaks the contract:" + broken);
        }
    }

    /** A verdict on each promise. A game whose declarations are wrong is not played. */
    public static List<Promise> examine(Game game) {
        return new Examination(game).promises();
    }
}
