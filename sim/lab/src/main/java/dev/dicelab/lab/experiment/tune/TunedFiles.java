package dev.dicelab.lab.experiment.tune;

import dev.dicelab.core.settings.Trees;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Extending;
import dev.dicelab.lab.cell.Input;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.experiment.tune.TuneResult.SavedFile;
import java.util.ArrayList;
import java.util.List;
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
        return Trees.same(Trees.pruned(original.content()), Trees.pruned(tuned.content()))
                ? Optional.empty()
                : Optional.of(new SavedFile(purpose, Extending.file(original, tuned, original.label() + ", tuned")));
    }
}
