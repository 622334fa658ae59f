package dev.dicelab.lab.charter;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.Recipe;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A cell, with the recipe that a command line needs to make it again. */
record CheckedCell(Recipe recipe, Cell cell) {
    /** Equal for cells that play the same games under the same name. */
    String key() {
        return cell.inputs().stream()
                .map(input -> input.reference().stem() + " " + YamlWriter.inline(input.content()))
                .collect(Collectors.joining("\n", "", "\n" + cell.game().outsideFiles()));
    }

    Metric metric(Setting name) {
        List<Metric> metrics = cell.metrics();
        List<String> names = metrics.stream().map(Metric::name).toList();
        if (names.stream().noneMatch(name.text()::equalsIgnoreCase)) {
            throw name.error(cell.prototype().label() + " has no metric " + Words.quote(name.text())
                    + Words.suggest(name.text(), names));
        }
        return metrics.get(names.contains(name.text()) ? names.indexOf(name.text()) : name.indexIn(names));
    }

    /** The settings to try first, with their values: the game's own choice, or else the whole numbers at the top of the file. */
    Map<String, Long> tunables() {
        Node.Mapping content = cell.prototype().content();
        Map<String, Node> values = Trees.paths(content);
        Map<String, Long> tunables = new LinkedHashMap<>();
        for (String path : cell.game()
                .tunablePaths()
                .orElseGet(() -> List.copyOf(
                        content.without("format").without("name").live().keySet()))) {
            Optional.ofNullable(values.get(path))
                    .flatMap(value -> new Setting(path, value).decimal())
                    .filter(value -> value.signum() > 0 && Numbers.isWhole(value))
                    .ifPresent(value -> tunables.put(path, value.longValue()));
        }
        return tunables;
    }
}
