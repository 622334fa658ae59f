package dev.dicelab.lab.hunt;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Extending;
import dev.dicelab.lab.cell.Input;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.cell.ShellLine;
import dev.dicelab.lab.hunt.bout.Showing;
import dev.dicelab.lab.results.Discovery;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Gives each finding its prototype file, and the command of a game that shows it. */
final class Exhibits {
    private static final String HUNTER = "hunter";

    private final Ground ground;
    private final CellFactory factory;
    private final Recipe recipe;

    Exhibits(Ground ground, CellFactory factory, Recipe recipe) {
        this.ground = ground;
        this.factory = factory;
        this.recipe = recipe;
    }

    /** The games that it takes to find one to show. */
    static long cost(Discovery.Kind kind, int unit) {
        return kind == Discovery.Kind.LOOP ? 0 : (long) practice(kind, unit) + games(unit);
    }

    /** A player who has learnt anything would not touch a poor card, so those are shown by one who has not. */
    private static int practice(Discovery.Kind kind, int unit) {
        return kind == Discovery.Kind.DEAD || kind == Discovery.Kind.OUTCLASSED ? 0 : 10 * unit;
    }

    private static int games(int unit) {
        return Math.max(1, unit / 2);
    }

    List<Discovery> all() {
        List<Lead> leads =
                ground.leads.stream().sorted(Comparator.comparing(Lead::kind)).toList();
        leads.forEach(lead -> ground.ledger.setAside(-cost(lead.kind(), ground.unit)));
        Map<Lead, Cell> cells = new HashMap<>();
        leads.forEach(lead -> cells.put(lead, factory.cell(recipe(lead))));
        Map<Lead, Integer> shown = ground.ledger.play(
                leads.stream().filter(lead -> lead.loop() == null).toList(),
                lead -> new Showing(lead.cards(), practice(lead.kind(), ground.unit), games(ground.unit), ground.seed),
                lead -> requireNonNull(cells.get(lead)));
        return leads.stream()
                .map(lead -> discovery(
                        lead,
                        requireNonNull(cells.get(lead)),
                        lead.loop() == null
                                ? shown.getOrDefault(lead, 0)
                                : lead.loop().game()))
                .toList();
    }

    private Recipe recipe(Lead lead) {
        List<Change> changes =
                new ArrayList<>(ground.game.changesFor(lead.shown().build()));
        int practice = practice(lead.kind(), ground.unit);
        if (lead.loop() != null) {
            changes.add(Change.of("policy.loops", "true"));
        } else if (practice != 10 * Hunting.USUAL_UNIT) {
            changes.add(Change.of("policy.fights", Integer.toString(practice)));
        }
        listed("policy.keen", lead.loop() == null ? lead.cards() : List.of()).ifPresent(changes::add);
        listed("policy.without", lead.shown().without()).ifPresent(changes::add);
        return new Recipe(recipe.prototype(), Reference.typed("--policy", HUNTER), null, recipe.changes(), "")
                .varied(changes, "");
    }

    private static Optional<Change> listed(String path, List<String> names) {
        return Optional.of(names)
                .filter(some -> !some.isEmpty())
                .map(some -> Change.of(path, YamlWriter.inline(Node.of(some, Origin.of(path)))));
    }

    private Discovery discovery(Lead lead, Cell cell, int game) {
        boolean isShare = lead.kind() == Discovery.Kind.LOOP || lead.kind() == Discovery.Kind.SPIKE;
        Input original = factory.prototype(recipe.prototype(), cell.set());
        String about = lead.cards().isEmpty()
                ? Objects.requireNonNullElse(lead.verb(), "the rules")
                : Amounts.names(lead.cards());
        return new Discovery(
                lead.kind(),
                lead.cards(),
                lead.text(),
                lead.size(),
                isShare ? Discovery.Unit.SHARE : Discovery.Unit.HP,
                lead.verb(),
                lead.against(),
                lead.loop() == null ? List.of() : lead.loop().loop().moves(),
                Extending.file(
                        original, cell.prototype(), original.label() + ", " + Setting.word(lead.kind()) + ": " + about),
                ShellLine.replay(recipe(lead), cell, ground.seed, game));
    }
}
