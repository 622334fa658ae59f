package dev.dicelab.lab.cell;

import dev.dicelab.core.catalog.Catalog;
import dev.dicelab.core.catalog.Header;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Layer;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.catalog.Shelf;
import dev.dicelab.core.conformance.Declarations;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.game.SideFiles;
import dev.dicelab.core.policy.Blundering;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Merge;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.SharedTrees;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.command.CommandGame;
import dev.dicelab.lab.command.CommandType;
import dev.dicelab.lab.command.Launch;
import dev.dicelab.lab.command.Programs;
import dev.dicelab.lab.command.StrategyType;
import dev.dicelab.lab.plugin.Plugins;
import dev.dicelab.lab.train.PlayerCache;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes cells, from the games, policies and built-ins of every jar on the class path, and of any plug-ins. */
public final class CellFactory implements AutoCloseable {
    private final Catalog catalog;
    private final Map<String, GameType> games = new TreeMap<>();
    private final PolicyFactory policyFactory;
    private final Map<Reading, Input> prototypes = new HashMap<>();

    /** The files of each of those, oldest first. */
    private final Map<Reference, List<Layer>> ancestry = new HashMap<>();

    private final SharedTrees shared = new SharedTrees();
    private final Footprint footprint = new Footprint(Runtime.getRuntime().maxMemory());
    private final Extensions extensions;
    private final @Nullable Plugins plugins;
    private final Programs programs;
    private final PlayerCache cache;

    /** For games that a program plays, which take no other kind of policy. */
    private @Nullable PolicyFactory programPolicies;

    /** A prototype's files, with the changes that say how its side files are read. */
    private record Reading(Reference reference, List<Change> changes) {}

    /** A prototype that has been checked. */
    public record Loaded(Input input, String gameName, Game game) {
        /** Refuses a game that a program plays, for something that needs positions or moves. */
        public Loaded requireMoves(String consequence) {
            if (game instanceof CommandGame) {
                throw input.reference().error(input.label() + " " + CommandGame.NO_MOVES + ", so " + consequence);
            }
            return this;
        }
    }

    public CellFactory(Iterable<Shelf> shelves, Iterable<GameType> gameTypes, Iterable<PolicyType> types) {
        this(shelves, gameTypes, types, Extensions.NONE, null, null);
    }

    private CellFactory(
            Iterable<Shelf> shelves,
            Iterable<GameType> gameTypes,
            Iterable<PolicyType> types,
            Extensions extensions,
            @Nullable Plugins plugins,
            @Nullable Path players) {
        this.extensions = extensions;
        this.plugins = plugins;
        catalog = new Catalog(shelves);
        gameTypes.forEach(type -> games.put(type.name(), type));
        programs = new Programs(extensions.commands(), extensions.timeoutSeconds());
        games.put(CommandType.NAME, new CommandType(programs));
        cache = new PlayerCache(players, PlayerCache.MOST_BYTES, extensions.plugins());
        policyFactory = new PolicyFactory(catalog, types, cache);
    }

    /** By name. */
    public List<GameType> gameTypes() {
        return List.copyOf(games.values());
    }

    /** By name, and then the kind that a program plays. */
    public List<PolicyType> policyTypes() {
        return Stream.concat(policyFactory.types().stream(), Stream.of(new StrategyType()))
                .toList();
    }

    public Extensions extensions() {
        return extensions;
    }

    /** Ends whatever its cells have started, and lets go of its plug-ins. */
    @Override
    public void close() {
        programs.close();
        if (plugins != null) {
            plugins.close();
        }
    }

    public static CellFactory discover() {
        return discover(Extensions.NONE, null);
    }

    /** Trained players are kept in the folder, if there is one. */
    public static CellFactory discover(Extensions extensions, @Nullable Path players) {
        Iterable<Shelf> shelves = ServiceLoader.load(Shelf.class);
        Iterable<GameType> gameTypes = ServiceLoader.load(GameType.class);
        Iterable<PolicyType> types = ServiceLoader.load(PolicyType.class);
        if (extensions.plugins().isEmpty()) {
            return new CellFactory(shelves, gameTypes, types, extensions, null, players);
        }
        Plugins all = new Plugins(extensions.plugins(), shelves, gameTypes, types, CommandType.NAME);
        return new CellFactory(List.of(all.shelf()), all.games(), all.policies(), extensions, all, players);
    }

    public Catalog catalog() {
        return catalog;
    }

    /** Whether a game has a built-in policy of this name. */
    public boolean hasPolicy(String game, String name) {
        return DefaultPolicy.namesFor(catalog, game).contains(name);
    }

    public Cell cell(Recipe recipe) {
        programs.requireSound();
        Loaded loaded = load(recipe.prototype(), recipe.changes());
        List<Input> inputs = new ArrayList<>();
        Reference first = seated(Recipe.POLICY, recipe.policy(), recipe.changes());
        inputs.add(changed(Recipe.POLICY, first, loaded, recipe.changes()));
        Reference opponent = recipe.opponent();
        if (loaded.game().seats() == 2) {
            Reference second = seated(Recipe.OPPONENT, opponent == null ? first : opponent, recipe.changes());
            inputs.add(changed(Recipe.OPPONENT, second, loaded, recipe.changes()));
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
        Compiled compiled = policyFactory(loaded.gameName()).seats(inputs, loaded);
        if (compiled.seats().stream().anyMatch(seat -> seat.policy() instanceof Blundering)) {
            loaded.requireMoves("dicelab cannot make a policy blunder in it");
        }

        return new Cell(
                loaded.input(),
                loaded.gameName(),
                // Outside code is not asked twice for what it might not give twice.
                plugins != null || loaded.game() instanceof CommandGame
                        ? () -> compiled
                        : compiled.whileThereIsRoom(compiler(loaded.input(), loaded.gameName(), inputs)),
                inputs,
                recipe.changes(),
                recipe.variation(),
                extensions);
    }

    /** It reads no file and changes nothing here, so any thread may call it. */
    private Supplier<Compiled> compiler(Input prototype, String gameName, List<Input> policies) {
        return () -> {
            Setting root = Setting.root(prototype.content());
            Game game = gameType(root).load(root);
            return policyFactory.seats(policies, new Loaded(prototype, gameName, game));
        };
    }

    /** What all the cells of this command are going to need. */
    public Footprint footprint() {
        return footprint;
    }

    private Input changed(String seat, Reference policy, Loaded loaded, List<Change> changes) {
        Input unchanged = policy(seat, policy, loaded);
        DefaultPolicy.requireIfWithin(catalog, seat, unchanged, loaded.gameName(), changes);
        return policyFactory(loaded.gameName()).changed(seat, unchanged.reference(), loaded.gameName(), changes);
    }

    private PolicyFactory policyFactory(String game) {
        if (!game.equals(CommandType.NAME)) {
            return policyFactory;
        }
        if (programPolicies == null) {
            programPolicies = new PolicyFactory(catalog, List.of(new StrategyType()), cache);
        }
        return programPolicies;
    }

    /** A prototype with those of the changes that are not for a seat. */
    public Loaded load(Reference reference, List<Change> changes) {
        Input base = merged(reference, changes);
        List<Change> own = changes.stream()
                .filter(change -> !Recipe.concerns(Recipe.POLICY, change) && !Recipe.concerns(Recipe.OPPONENT, change))
                .toList();
        try {
            Mapping content = base.content();
            Map<String, String> notes = new TreeMap<>(base.notes());
            for (Change change : own) {
                Mapping changed = change.applyTo(content);
                GameType type = gameType(Setting.root(changed));
                if (change.isFile()) {
                    notes.remove(change.path());
                }
                content = Faults.gather(faults ->
                        type.inline(changed, new SideFiles(change.folder(), whole(changed, type, own), faults, notes)));
            }
            Setting root = Setting.root(content);
            Game game = root.readAll(top -> game(top, reference, own));
            GameType type = gameType(root);
            if (type instanceof CommandType) {
                content = Launch.withoutFolders(content);
            } else {
                requireSound(game, root);
            }
            boolean renamed = own.stream().anyMatch(change -> change.path().equals("name"));
            String name = Input.name(content, reference);
            return new Loaded(
                    new Input(
                            reference,
                            name,
                            renamed ? name : base.label(),
                            (Mapping) shared.share(Trees.pruned(content)),
                            notes),
                    type.name(),
                    game);
        } catch (InputException e) {
            if (own.isEmpty()) {
                throw e;
            }
            Set<String> real = Trees.paths(base.content()).keySet();
            throw e.map(fault -> blameChanges(fault, own, real));
        }
    }

    private Game game(Setting root, Reference reference, List<Change> changes) {
        Catalog.checkHeader(root);
        for (String reserved : Recipe.SEATS) {
            root.find(reserved)
                    .ifPresent(key -> key.report(
                            key.error("a prototype cannot have this key; give a policy with --" + reserved)));
        }
        GameType type = gameType(root);
        if (type instanceof CommandType command) {
            changes.forEach(Launch::requirePortable);
            return command.load(root, key -> folderOf(key, reference, changes));
        }
        return type.load(root);
    }

    /** The folder of the last change or file that gave a key at the top of a prototype its whole value. */
    private Path folderOf(String key, Reference reference, List<Change> changes) {
        return Stream.concat(
                        ancestry.getOrDefault(reference, List.of()).stream()
                                .filter(layer -> layer.content().entries().containsKey(key))
                                .map(Layer::folder),
                        changes.stream()
                                .filter(change -> change.path().equals(key))
                                .map(Change::folder))
                .reduce(Path.of(""), (earlier, later) -> later);
    }

    /** The built-in games are held to this by their tests. */
    private void requireSound(Game game, Setting prototype) {
        List<String> faults = plugins == null ? List.of() : Declarations.faults(game);
        if (!faults.isEmpty()) {
            throw Header.GAME.get(prototype).error("this game breaks the contract: " + String.join("; ", faults));
        }
    }

    /**
     * A prototype as its files have it, not yet checked. Like a cell's, it holds no absolute path of a program.
     *
     * @param changes count only in how its side files are read
     */
    public Input prototype(Reference reference, List<Change> changes) {
        Input input = merged(reference, changes);
        return gameType(Setting.root(input.content())) instanceof CommandType
                ? input.with(Launch.withoutFolders(input.content()), input.notes())
                : input;
    }

    private Input merged(Reference reference, List<Change> changes) {
        List<Change> reading = changes.stream()
                .filter(change -> games.values().stream().anyMatch(type -> isForReading(change, type)))
                .toList();
        return prototypes.computeIfAbsent(
                new Reading(reference, reading), key -> Faults.gather(faults -> merged(reference, reading, faults)));
    }

    private Input merged(Reference reference, List<Change> changes, Faults faults) {
        List<Layer> layers = catalog.layers(Kind.PROTOTYPE, reference, null, faults);
        ancestry.put(reference, layers);
        Setting merged = Setting.root(Layer.merged(layers));
        if (Header.GAME.find(merged).isEmpty() && merged.find("experiments").isPresent()) {
            throw reference.error(reference.fileName()
                    + (merged.find("version").isPresent()
                            ? " holds results or a saved game, and is no prototype"
                            : " is a study; run it with 'dicelab study'"));
        }
        GameType type = gameType(merged);
        Mapping whole = whole(merged.mapping(), type, changes);
        Map<String, String> notes = new TreeMap<>();
        Function<Layer, SideFiles> files = layer -> new SideFiles(layer.folder(), whole, faults, notes);
        Mapping content = type.inline(layers.get(0).content(), files.apply(layers.get(0)));
        for (Layer layer : layers.subList(1, layers.size())) {
            content = type.inline(Merge.of(content, layer.content()), files.apply(layer));
        }
        if (faults.any()) {
            // A repeated key or a bad cell of a sheet is told with the faults of the rest.
            game(faults.watch(content), reference, List.of());
        }
        return Input.of(reference, layers, content).with((Mapping) shared.share(content), notes);
    }

    /** With those of the changes made that say how side files are read. */
    private static Mapping whole(Mapping prototype, GameType type, List<Change> changes) {
        Mapping whole = prototype;
        for (Change change : changes) {
            whole = isForReading(change, type) ? change.applyTo(whole) : whole;
        }
        return whole;
    }

    private static boolean isForReading(Change change, GameType type) {
        return type.readingKeys().stream().anyMatch(key -> Recipe.concerns(key, change));
    }

    /** A policy as its files have it, not yet checked. One that only a prototype defines has just its name. */
    public Input policy(Reference reference, String game) {
        return policyFactory(game)
                .unchanged(game.equals(CommandType.NAME) ? StrategyType.labelled(reference) : reference, game);
    }

    /** A seat's policy as its files or this prototype have it. */
    public Input policy(String seat, Reference reference, Loaded loaded) {
        if (loaded.game() instanceof CommandGame game) {
            return policy(StrategyType.written(reference, game, catalog, Recipe.DEFAULT_POLICY), loaded.gameName());
        }
        DefaultPolicy.requireIfNamed(catalog, seat, reference, loaded.gameName());
        policyFactory.requireReadable(reference, loaded);
        return policy(reference, loaded.gameName());
    }

    /** A cell's policy before any change, with any policy that a parameter names written out. */
    public Input resolvedPolicy(Reference reference, String game) {
        return policyFactory(game).changed(Recipe.POLICY, reference, game, List.of());
    }

    /** The parameters that {@code policy.NAME} can reach. */
    public static Map<String, Setting> parameters(Input policy) {
        return PolicyFactory.parameters(policy);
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
        return Header.GAME.get(prototype).among(games);
    }

    /**
     * A change may add a key, so a misspelt path shows only as a fault in what it added: then the real paths near it are
     * listed. A fault that shows elsewhere in the file gets the changes named, since one of them may be its cause.
     */
    private static InputException blameChanges(InputException fault, List<Change> changes, Set<String> real) {
        String message = String.valueOf(fault.getMessage());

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

        return new InputException(message + " (with " + Recipe.words(changes) + ")", fault);
    }
}
