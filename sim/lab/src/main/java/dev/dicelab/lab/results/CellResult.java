package dev.dicelab.lab.results;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.lab.stats.TrainingLuck;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One cell's figures, and the inputs that gave them.
 *
 * @param label what tells it from the experiment's other cells
 * @param policies by seat
 * @param set the changes made to the files, by path
 */
public record CellResult(
        String id,
        String label,
        String game,
        Resolved prototype,
        List<Resolved> policies,
        Map<String, Node> set,
        long games,
        List<Figure> metrics,
        @Nullable Details details) {

    /** A file with all that it extends, and all changes, merged in. */
    public record Resolved(String name, String label, Mapping content) {}

    public boolean has(String metric) {
        return metrics.stream().anyMatch(figure -> figure.metric().name().equals(metric));
    }

    /** Whether a learner played, so that its win rate is a floor for that of a good player. */
    public boolean isLearnt() {
        return TrainingLuck.isIn(metrics.get(0).estimate());
    }

    public Figure metric(String name) {
        return metrics.stream()
                .filter(figure -> figure.metric().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public CellResult withDetails(Details found) {
        return new CellResult(id, label, game, prototype, policies, set, games, metrics, found);
    }

    /** With only these figures. */
    public CellResult withMetrics(List<Figure> figures) {
        return new CellResult(id, label, game, prototype, policies, set, games, figures, details);
    }
}
