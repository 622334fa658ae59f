package dev.dicelab.lab.charter;

import dev.dicelab.core.catalog.Layer;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Input;
import dev.dicelab.lab.cell.LoadedPrototype;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.results.Ruling;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A prototype that is being checked.
 *
 * @param recipe how it is played where a clause does not say
 * @param rulesOfAll the names of the rules of all the prototypes in the check
 */
record Candidate(CellFactory factory, Recipe recipe, LoadedPrototype loaded, String label, Set<String> rulesOfAll) {
    /** What a charter may call it, in lower case. */
    List<String> names() {
        return names(recipe.prototype(), loaded.input().label());
    }

    /** One written out in braces does not answer to the name of its parent. */
    private static List<String> names(Reference reference, String label) {
        Stream<String> files =
                reference.inline() == null ? Stream.of(reference.stem(), reference.fileName()) : Stream.empty();
        return Stream.concat(files, Stream.of(label))
                .map(name -> name.toLowerCase(Locale.ROOT))
                .toList();
    }

    /** The reason why it may fail a clause, if the charter gives one. */
    Optional<String> waiver(Charter charter, String clause) {
        return charter.waiver(names(), clause);
    }

    /** The same of the nearest prototype that it extends. */
    Optional<Ruling.BaseWaiver> baseWaiver(Charter charter, String clause) {
        List<Layer> layers = factory.ancestry(recipe.prototype());
        return IntStream.iterate(layers.size() - 2, at -> at >= 0, at -> at - 1)
                .mapToObj(layers::get)
                .flatMap(base -> charter
                        .waiver(names(base.reference(), Input.name(base.content(), base.reference())), clause)
                        .map(reason -> new Ruling.BaseWaiver(base.reference().fileName(), reason, names().get(0)))
                        .stream())
                .findFirst();
    }

    boolean answersTo(Setting name) {
        return names().contains(name.text().toLowerCase(Locale.ROOT));
    }

    CheckedCell setup(Recipe made) {
        return new CheckedCell(made, factory.cell(made));
    }

    /** On the clause's terms. */
    CheckedCell setup(Clause clause) {
        return setup(clause.refine(recipe, clause.body()));
    }

    /** The same for a clause that is about what can be done. Unless it names a policy, all moves are tried by chance. */
    CheckedCell explored(Clause clause) {
        return setup(clause.refine(byChance(clause), clause.body()));
    }

    /** For a clause whose own terms may be at fault. */
    CheckedCell standIn(Clause clause) {
        try {
            return setup(recipe);
        } catch (InputException noDefaultPolicy) {
            return setup(byChance(clause));
        }
    }

    private Recipe byChance(Clause clause) {

        Reference random = new Reference("random", Path.of(""), clause.body().location(), null);
        return new Recipe(recipe.prototype(), random, null, Recipe.without(recipe.changes(), Recipe.SEATS), "");
    }
}
