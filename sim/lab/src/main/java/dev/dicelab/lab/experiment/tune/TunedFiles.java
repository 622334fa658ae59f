package dev.dicelab.lab.experiment.tune;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Merge;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Input;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.experiment.tune.TuneResult.SavedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes a tuned cell's changes, {@code --set} included, as files that extend the ones it was made from. */
final class TunedFiles {
    private TunedFiles() {}

    static List<SavedFile> of(CellFactory factory, Cell tuned) {
        List<SavedFile> files = new ArrayList<>();
        file("prototype", factory.prototype(tuned.prototype().reference(), tuned.set()), tuned.prototype())
                .ifPresent(files::add);
        for (int seat = 0; seat < tuned.policies().size(); seat++) {
            Input policy = tuned.policies().get(seat);
            file(Recipe.SEATS.get(seat), factory.resolvedPolicy(policy.reference(), tuned.gameName()), policy)
                    .ifPresent(files::add);
        }
        return files;
    }

    private static Optional<SavedFile> file(String purpose, Input original, Input tuned) {
        Mapping before = Trees.pruned(original.content());
        Mapping after = Trees.pruned(tuned.content());
        if (Trees.same(before, after)) {
            return Optional.empty();
        }
        Origin origin = after.origin();
        Mapping difference = Trees.difference(before, after);
        Reference parent = original.reference();
        // Without a dot, a file's bare name would be taken for a built-in.
        String parentName = (parent.isPath() && !parent.fileName().contains(".") ? "./" : "") + parent.fileName();
        // A file cannot extend what was written inline, nor put inherited keys in another order.
        boolean extendable = parent.inline() == null && Trees.same(Merge.of(before, difference), after);
        Mapping file =
                extendable ? new Mapping(Map.of("extends", new Node.Scalar(parentName, false, origin)), origin) : after;
        file = file.with("name", new Node.Scalar(original.label() + ", tuned", false, origin));
        if (extendable) {
            for (Map.Entry<String, Node> entry : difference.entries().entrySet()) {
                file = file.with(entry.getKey(), entry.getValue());
            }
        }
        return Optional.of(new SavedFile(purpose, YamlWriter.file(file)));
    }
}
