package dev.dicelab.lab.plugin;

import dev.dicelab.core.catalog.BuiltIn;
import dev.dicelab.core.catalog.Shelf;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.settings.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The product's games, kinds of policy and built-ins with those of some jars. No name is ever taken over. */
public final class Plugins implements AutoCloseable {
    private static final String PRODUCT = "dicelab";

    private final List<Plugin> open = new ArrayList<>();
    private final List<GameType> games = new ArrayList<>();
    private final List<PolicyType> policies = new ArrayList<>();

    /** Each with the name of the jar that it came from. */
    private final Map<BuiltIn, String> builtIns = new LinkedHashMap<>();

    /** By what it is and its name in lower case, since files name things in any. */
    private final Map<String, String> owners = new HashMap<>();

    /** The name of one more game, which the lab adds by itself, is {@code reserved}. */
    public Plugins(
            List<Path> jars,
            Iterable<Shelf> shelves,
            Iterable<GameType> gameTypes,
            Iterable<PolicyType> policyTypes,
            String reserved) {
        shelves.forEach(shelf -> shelf.builtIns().forEach(builtIn -> builtIns.put(builtIn, PRODUCT)));
        gameTypes.forEach(games::add);
        policyTypes.forEach(policies::add);
        games.forEach(game -> owners.put(key("game", game.name()), PRODUCT));
        policies.forEach(policy -> owners.put(key("kind of policy", policy.name()), PRODUCT));
        owners.put(key("game", reserved), PRODUCT);
        owners.put(key("kind of policy", reserved), PRODUCT);
        Set<Path> seen = new HashSet<>();
        try {
            for (Path jar : jars) {
                if (seen.add(jar.toAbsolutePath().normalize())) {
                    Plugin plugin = Plugin.open(jar);
                    open.add(plugin);
                    add(plugin);
                }
            }
        } catch (Throwable e) {
            close();
            throw e;
        }
    }

    private void add(Plugin plugin) {
        int before = games.size() + policies.size() + builtIns.size();
        for (GameType game : plugin.provided(GameType.class)) {
            claim(plugin, "game", game.name());
            games.add(game);
        }
        for (PolicyType policy : plugin.provided(PolicyType.class)) {
            claim(plugin, "kind of policy", policy.name());
            policies.add(policy);
        }
        for (Shelf shelf : plugin.provided(Shelf.class)) {
            List<BuiltIn> own = shelf.builtIns();
            if (own.isEmpty()) {
                throw plugin.error(shelf.getClass().getName()
                        + " has no built-ins; the jar must hold their .yaml files, and an entry for each folder");
            }
            own.forEach(builtIn -> shelve(plugin, builtIn));
        }
        if (games.size() + policies.size() + builtIns.size() == before) {
            throw plugin.error("its files in META-INF/services name no class of its own");
        }
    }

    private void claim(Plugin plugin, String what, String name) {
        if (name == null || name.isBlank()) {
            throw plugin.error("it has a " + what + " with no name");
        }
        String owner = owners.putIfAbsent(key(what, name), plugin.name());
        if (owner != null) {
            throw clash(plugin, what, name, owner);
        }
    }

    private void shelve(Plugin plugin, BuiltIn added) {
        String what = "built-in " + added.kind().word();
        if (added.name().matches("(?s).*[./\\\\].*")) {
            throw plugin.error("its " + what + " " + Words.quote(added.name())
                    + " would be taken for a file; a name has no dot or slash");
        }
        builtIns.forEach((present, owner) -> {
            if (present.kind() == added.kind()
                    && present.name().equalsIgnoreCase(added.name())
                    && (present.game() == null
                            || added.game() == null
                            || present.game().equals(added.game()))) {
                throw clash(plugin, what, added.name(), owner);
            }
        });
        builtIns.put(added, plugin.name());
    }

    private static RuntimeException clash(Plugin plugin, String what, String name, String owner) {
        return plugin.error(owner + " has a " + what + " named " + Words.quote(name)
                + " already, and a plug-in cannot replace one; give it another name");
    }

    private static String key(String what, String name) {
        return what + " " + name.toLowerCase(Locale.ROOT);
    }

    public List<GameType> games() {
        return List.copyOf(games);
    }

    public List<PolicyType> policies() {
        return List.copyOf(policies);
    }

    public Shelf shelf() {
        List<BuiltIn> all = List.copyOf(builtIns.keySet());
        return () -> all;
    }

    @Override
    public void close() {
        open.forEach(Plugin::close);
    }
}
