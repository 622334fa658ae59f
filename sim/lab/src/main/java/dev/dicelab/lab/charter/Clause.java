package dev.dicelab.lab.charter;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.Recipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A clause as its file has it.
 *
 * @param scope the names of the only prototypes that it is for; none if it is for all
 * @param folders what a name in one of its values is relative to
 */
record Clause(String id, Setting body, String description, List<Setting> scope, Function<Node, Path> folders) {
    /** The keys that say who plays what. */
    static final List<String> TERMS = List.of("policy", "opponent", "set");

    Setting check() {
        return body.get("check");
    }

    static Clause read(String id, Setting body, Function<Node, Path> folders) {
        return new Clause(
                id,
                body,
                body.attempt("description", Setting::text).orElse(""),
                body.attempt("for", Clause::names).orElse(List.of()),
                folders);
    }

    private static List<Setting> names(Setting list) {
        if (list.oneOrMore().isEmpty()) {
            throw list.error("the list is empty");
        }
        list.oneOrMore().forEach(Setting::text);
        return list.oneOrMore();
    }

    void allow(List<String> ownKeys) {
        body.allow(Stream.concat(Stream.of("check", "description", "for"), ownKeys.stream())
                .toList());
    }

    Reference reference(Setting name) {
        return Reference.in(name, folders.apply(name.node()));
    }

    /** A recipe on the terms of a map. The parameters set for a seat go with the policy that the map replaces. */
    Recipe refine(Recipe recipe, Setting terms) {
        List<Change> kept = recipe.changes().stream()
                .filter(change -> Recipe.SEATS.stream()
                        .noneMatch(seat -> Recipe.concerns(seat, change)
                                && terms.find(seat).isPresent()))
                .toList();
        List<Change> own = new ArrayList<>();
        terms.find("set")
                .ifPresent(set -> set.mapping()
                        .entries()
                        .forEach((path, value) -> own.add(Change.in(path, value, folders.apply(value)))));
        return new Recipe(
                        terms.find("prototype").map(this::reference).orElse(recipe.prototype()),
                        terms.find(Recipe.POLICY).map(this::reference).orElse(recipe.policy()),
                        terms.find(Recipe.OPPONENT).map(this::reference).orElse(recipe.opponent()),
                        kept,
                        "")
                .varied(own, joined(recipe.variation(), Recipe.words(own)));
    }

    static String joined(String variation, String more) {
        return variation.isEmpty() || more.isEmpty() ? variation + more : variation + ", " + more;
    }
}
