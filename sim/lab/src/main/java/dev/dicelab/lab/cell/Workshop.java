package dev.dicelab.lab.cell;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.catalog.Catalog;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Layer;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.catalog.Shelf;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Merge;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;

/** Makes cells, from the games, policies and built-ins of every jar on the class path.  */
public final class Workshop implements AutoCloseable {

    private final Catalog catalog;
    private final Map<String, GameType> games = new TreeMap<>();
    private final Seating seating;
    private final Map<Reference, Input> prototypes = new HashMap<>();

    /** A prototype that has been checked. */
    public record Loaded(Input input, String gameName, Game game) {}

    public Workshop(Iterable<Shelf> shelves, Iterable<GameType> gameTypes, Iterable<PolicyType> types) {
        catalog = new Catalog(shelves);
        gameTypes.forEach(type -> games.put(type.name(), type));
        seating = new Seating(catalog, types);
    }

    public Extensions extensions() {
        return Extensions.NONE;
    }

    /** Ends whatever its cells have started. */
    @Override
    public void close() {}

    public static Workshop discover() {
        return discover(Extensions.NONE);
    }

    public static Workshop discover(Extensions extensions) {
        return new Workshop(
                ServiceLoader.load(Shelf.class),
                ServiceLoader.load(GameType.class),
                ServiceLoader.load(PolicyType.class));
    }

    public Catalog catalog() {
        return catalog;
    }

    public Cell cell(Recipe recipe) {
        Loaded loaded = load(recipe.prototype(), recipe.changes());
        List<Input> inputs = new ArrayList<>();
        Reference first = seated(Recipe.POLICY, recipe.policy(), recipe.changes());
        inputs.add(seating.changed(Recipe.POLICY, first, loaded.gameName(), recipe.changes()));
        Reference opponent = recipe.opponent();
        if (loaded.game().seats() == 2) {
            Reference second = seated(Recipe.OPPONENT, opponent == null ? first : opponent, recipe.changes());
            inputs.add(seating.changed(Recipe.OPPONENT, second, loaded.gameName(), recipe.changes()));
        } else {
            String problem = loaded.input().label() + " has one seat, so there is no opponent";
            if (opponent != null) {
                throw opponent.error(problem);
            }
            for (Change change : recipe.changes()) {
                if (Recipe.concerns(Recipe.OPPONENT, change)) {
                    throw change.origin().error(change.path(), problem);
                }
            }
        }
        List<Seat> seats = seating.seats(inputs, loaded);
        return new Cell(
                loaded.input(), loaded.gameName(), loaded.game(), inputs, seats, recipe.changes(), recipe.variation());
    }

    /** A prototype with those of the changes that are not for a seat. */
    public Loaded load(Reference reference, List<Change> changes) {
        Input base = prototype(reference);
        List<Change> own = changes.stream()
                .filter(change -> !Recipe.concerns(Recipe.POLICY, change) && !Recipe.concerns(Recipe.OPPONENT, change))
                .toList();
        try {
            Mapping content = base.content();
            for (Change change : own) {
                content = change.applyTo(content);
                content = gameType(Setting.root(content)).inline(content, change.folder());
            }
            Setting root = Setting.root(content);
            Catalog.checkHeader(root);
            for (String reserved : Recipe.SEATS) {
                root.find(reserved).ifPresent(key -> {
                    throw key.error("a prototype cannot have this key; give a policy with --" + reserved);
                });
            }
            GameType type = gameType(root);
            Game game = type.load(root);
            boolean renamed = own.stream().anyMatch(change -> change.path().equals("name"));
            String name = Input.name(content, reference);
            return new Loaded(
                    new Input(reference, name, renamed ? name : base.label(), Trees.pruned(content)),
                    type.name(),
                    game);
        } catch (InputException e) {
            throw blameChanges(e, own, base.content());
        }
    }

    /** A prototype as its files have it, not yet checked. */
    public Input prototype(Reference reference) {
        return prototypes.computeIfAbsent(reference, key -> {
            List<Layer> layers = catalog.layers(Kind.PROTOTYPE, key, null);
            Setting merged = Setting.root(Layer.merged(layers));
            if (merged.find("game").isEmpty() && merged.find("experiments").isPresent()) {
                throw key.error(key.fileName()
                        + (merged.find("version").isPresent()
                                ? " holds results or a saved game, and is no prototype"
                                : " is a study; run it with 'dicelab study'"));
            }
            GameType type = gameType(merged);
            Mapping content = type.inline(layers.get(0).content(), layers.get(0).folder());
            for (Layer layer : layers.subList(1, layers.size())) {
                content = type.inline(Merge.of(content, layer.content()), layer.folder());
            }
            return Input.of(key, layers, content);
        });
    }

    /** A policy as its files have it, not yet checked. */
    public Input policy(Reference reference, String game) {
        return seating.unchanged(reference, game);
    }

    /** The same with any policy that a parameter names written out, as a cell has it. */
    public Input resolvedPolicy(Reference reference, String game) {
        return seating.changed(Recipe.POLICY, reference, game, List.of());
    }

    /** The parameters that {@code policy.NAME} can reach. */
    public static Map<String, Setting> parameters(Input policy) {
        return Seating.parameters(policy);
    }

    /** The policy in a seat, which a change such as {@code policy=random} replaces. */
    private static Reference seated(String seat, Reference otherwise, List<Change> changes) {
        Reference seated = otherwise;
        for (Change change : changes) {
            if (change.path().equals(seat)) {
                seated = Reference.in(new Setting(seat, change.value()), change.folder());
            }
        }
        return seated;
    }

    private GameType gameType(Setting prototype) {
        return prototype.get("game").among(games);
    }

    /**
     * A change may add a key, so a misspelt path shows only as a fault in what it added: then the real paths near it are
     * listed. A fault that shows elsewhere in the file gets the changes named, since one of them may be its cause.
     */
    private static InputException blameChanges(InputException fault, List<Change> changes, Mapping base) {
        String message = String.valueOf(fault.getMessage());
        Set<String> real = Trees.paths(base).keySet();
        for (Change change : changes) {
            if (message.startsWith(change.origin().locate(""))) {
                boolean known = real.contains(change.path())
                        || message.contains(change.path() + ": expected")
                        || !message.matches("(?s).*(unknown key|no such entry|key is missing|expected a ).*");
                String nearest = String.join(", ", Words.nearest(change.path(), real, 3));
                return known
                        ? fault
                        : new InputException(message + " (the nearest paths that are set: " + nearest + ")", fault);
            }
        }

        return changes.isEmpty() ? fault : new InputException(message + " (with " + Recipe.words(changes) + ")", fault);
    }
}
