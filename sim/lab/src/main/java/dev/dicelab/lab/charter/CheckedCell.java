package dev.dicelab.lab.charter;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.Recipe;
import java.util.List;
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
}
