package dev.dicelab.lab.cell;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.catalog.Catalog;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Layer;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.catalog.Shelf;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.odds.TooLargeException;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Merge;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.settings.YamlWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Makes cells, from the games, policies and built-ins of every jar on the class path.  */
public final class Workshop {
    private static final String PARAMS = "params";

    private final Catalog catalog;
    private final Map<String, GameType> games = new TreeMap<>();
    private final Map<String, PolicyType> policyTypes = new TreeMap<>();
    private final Map<Reference, Input> prototypes = new HashMap<>();
    private final Map<Map.Entry<Reference, String>, Input> policies = new HashMap<>();

    /** A prototype that has been checked. */
    public record Loaded(Input input, String gameName, Game game) {}

    public Workshop(Iterable<Shelf> shelves, Iterable<GameType> gameTypes, Iterable<PolicyType> types) {
        catalog = new Catalog(shelves);
        gameTypes.forEach(type -> games.put(type.name(), type));
        types.forEach(type -> policyTypes.put(type.name(), type));
    }

    public static Workshop discover() {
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
        inputs.add(policy(Recipe.POLICY, first, loaded.gameName(), recipe.changes()));
        Reference opponent = recipe.opponent();
        if (loaded.game().seats() == 2) {
            Reference second = seated(Recipe.OPPONENT, opponent == null ? first : opponent, recipe.changes());
            inputs.add(policy(Recipe.OPPONENT, second, loaded.gameName(), recipe.changes()));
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
        List<Seat> seats = seats(inputs, loaded);
        return new Cell(
                loaded.input(), loaded.gameName(), loaded.game(), inputs, seats, recipe.changes(), recipe.variation());
    }

    private List<Seat> seats(List<Input> inputs, Loaded prototype) {
        try {
            List<Policy> prepared =
                    inputs.stream().map(input -> prepare(input, prototype)).toList();
            return IntStream.range(0, inputs.size())
                    .mapToObj(seat -> new Seat(
                            inputs.get(seat).label(),
                            inputs.size() == 1
                                    ? prepared.get(seat)
                                    : prepared.get(seat)
                                            .facing(
                                                    seat,
                                                    prepared.get(1 - seat),
                                                    inputs.get(1 - seat).label())))
                    .toList();
        } catch (TooLargeException e) {
            throw new InputException(prototype.input().label() + ": " + e.getMessage(), e);
        }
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
            String name = name(content, reference);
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
                throw key.error(key.fileName() + " is a study; run it with 'dicelab study'");
            }
            GameType type = gameType(merged);
            Mapping content = type.inline(layers.get(0).content(), layers.get(0).folder());
            for (Layer layer : layers.subList(1, layers.size())) {
                content = type.inline(Merge.of(content, layer.content()), layer.folder());
            }
            return input(key, layers, content);
        });
    }

    /** A policy as its files have it, not yet checked. */
    public Input policy(Reference reference, String game) {
        return policies.computeIfAbsent(Map.entry(reference, game), key -> {
            List<Layer> layers = catalog.layers(Kind.POLICY, reference, game);
            return input(reference, layers, Layer.merged(layers));
        });
    }

    /** The parameters that {@code policy.NAME} can reach. */
    public static Map<String, Setting> parameters(Input policy) {
        return Setting.root(policy.content()).find(PARAMS).map(Setting::entries).orElse(Map.of());
    }

    private Input policy(String seat, Reference reference, String game, List<Change> changes) {
        Input base = policy(reference, game);
        Mapping content = base.content();
        for (Change change : changes) {
            if (change.path().startsWith(seat + ".")) {
                String parameter = change.path().substring(seat.length() + 1);
                Set<String> known = parameters(base).keySet();
                if (!known.contains(parameter)) {
                    throw change.origin()
                            .error(
                                    change.path(),
                                    "policy " + Words.quote(base.label()) + " has no such parameter"
                                            + Words.suggest(parameter, known));
                }
                content = change.at(PARAMS + "." + parameter).applyTo(content);
            }
        }
        return new Input(reference, base.name(), base.label(), content);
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

    private Policy prepare(Input policy, Loaded prototype) {
        Setting root = Setting.root(policy.content());
        Catalog.checkHeader(root);
        PolicyType type = pick(root.get("policy"), policyTypes);
        root.find("game")
                .filter(game -> !game.text().equalsIgnoreCase(prototype.gameName()))
                .ifPresent(game -> {
                    throw game.error("this policy plays " + game.text() + ", but "
                            + prototype.input().label() + " is a game of " + prototype.gameName());
                });
        return type.prepare(root, prototype.game());
    }

    private GameType gameType(Setting prototype) {
        return pick(prototype.get("game"), games);
    }

    private static <T> T pick(Setting name, Map<String, T> byName) {
        return List.copyOf(byName.values()).get(name.indexIn(List.copyOf(byName.keySet())));
    }

    private static Input input(Reference reference, List<Layer> layers, Mapping content) {
        Mapping own = layers.get(layers.size() - 1).content();
        String label = name(own, reference);
        if (reference.inline() != null && !own.live().containsKey("name")) {
            label += " " + YamlWriter.inline(own.entries().getOrDefault(PARAMS, own));
        }
        return new Input(reference, name(content, reference), label, content);
    }

    private static String name(Mapping content, Reference reference) {
        return Setting.root(content).find("name").map(Setting::text).orElse(reference.stem());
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
