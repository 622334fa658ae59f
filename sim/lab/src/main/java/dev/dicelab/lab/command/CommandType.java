package dev.dicelab.lab.command;

import static dev.dicelab.lab.command.CommandKeys.COMMAND;
import static dev.dicelab.lab.command.CommandKeys.FILES;
import static dev.dicelab.lab.command.CommandKeys.POLICIES;
import static dev.dicelab.lab.command.CommandKeys.RULES;
import static dev.dicelab.lab.command.CommandKeys.SEATS;
import static dev.dicelab.lab.command.CommandKeys.SETTINGS;

import dev.dicelab.core.game.Rule;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.policy.Blundering;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.FilesRead;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.game.BatchGame;
import dev.dicelab.lab.game.BatchGameType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** {@code game: command}: reads the prototype of a game that a program plays. */
public record CommandType(Programs programs) implements BatchGameType {
    public static final String NAME = "command";

    /** What results call the player of a program that names none. */
    private static final String ONLY_POLICY = "default";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Optional<Keys> declaredKeys() {
        return Optional.of(CommandKeys.ALL);
    }

    @Override
    public Mapping stored(Mapping prototype) {
        return Launch.withoutFolders(prototype);
    }

    @Override
    public BatchGame load(Setting prototype, List<Change> changes, Function<String, Path> folders) {
        changes.forEach(Launch::requirePortable);

        CommandKeys.ALL.checkFile(prototype);
        Optional<Launch> launch =
                COMMAND.in(prototype).attempt(words -> Launch.read(words, folders.apply(COMMAND.name())));
        Optional<List<Path>> files =
                launch.flatMap(known -> prototype.attempt(all -> files(all, known, folders.apply(FILES.name()))));
        Mapping empty = new Mapping(Map.of(), prototype.node().origin());
        Setting settings = SETTINGS.find(prototype).orElse(new Setting(SETTINGS.name(), empty));
        settings.check(CellRequest::requireClear);
        Optional<List<String>> written = settings.attempt(all -> paths(all, ""));
        Optional<Map<String, Mapping>> policies = prototype.attempt(all -> policies(all, empty));
        Optional<List<Rule>> rules = prototype.attempt(all -> rules(all, settings));
        Figures figures = Figures.read(prototype);
        // A part is missing only after a fault, which is then what is told.
        return new CommandGame(
                programs,
                launch.orElseThrow(),
                files.orElseThrow(),
                SEATS.in(prototype),
                settings,
                policies.orElseThrow(),
                rules.orElseThrow(),
                figures,
                unknownRules(prototype, written.orElseThrow()));
    }

    /** The keys of a map and of the maps in it, on or off. One that is off and was never there is refused. */
    private static List<String> paths(Setting map, String prefix) {
        List<String> paths = new ArrayList<>();
        map.mapping().entries().keySet().forEach(key -> paths.add(Setting.join(prefix, key)));
        map.entries().forEach((key, value) -> {
            if (value.node() instanceof Mapping) {
                paths.addAll(paths(value, Setting.join(prefix, key)));
            }
        });
        return paths;
    }

    private static List<Path> files(Setting prototype, Launch launch, Path folder) {
        List<Path> files = new ArrayList<>(launch.files());
        for (Setting name : FILES.find(prototype).map(Setting::oneOrMore).orElse(List.of())) {
            Path file = TextFile.locate(folder, name.text(), name::error);
            if (!Files.isRegularFile(file)) {
                FilesRead.note(file);
                name.report(
                        Files.isDirectory(file) ? file + " is a folder; name its files" : "there is no file " + file);
            }
            files.add(file);
        }
        if (files.isEmpty()) {
            throw COMMAND.get(prototype)
                    .error("none of these words is a file in " + launch.folder()
                            + "; correct the program's name, or list what it is made of under 'files'");
        }
        files.forEach(FilesRead::note);
        return files.stream()
                .map(file -> file.toAbsolutePath().normalize())
                .distinct()
                .toList();
    }

    private static Map<String, Mapping> policies(Setting prototype, Mapping empty) {
        Map<String, Mapping> policies = new LinkedHashMap<>();
        POLICIES.find(prototype).map(Setting::entries).orElse(Map.of()).forEach((name, params) -> {
            if (!name.matches("[\\p{L}\\p{M}\\p{N}_ -]+")) {
                params.report("a policy's name is letters, digits, '-' and '_', or it would be taken for a file");
            }
            if (params.entries().containsKey(Blundering.PARAMETER)) {
                params.report(params.get(Blundering.PARAMETER)
                        .error("dicelab uses this name; call the parameter something else"));
            }
            CellRequest.requireClear(params);
            policies.put(name, params.mapping());
        });
        return policies.isEmpty() ? Map.of(ONLY_POLICY, empty) : policies;
    }

    private static Map<String, Setting> sentences(Setting prototype) {
        return RULES.find(prototype).map(Setting::entries).orElse(Map.of());
    }

    /** A rule is in force while its setting is there, and is not {@code false}. */
    private static List<Rule> rules(Setting prototype, Setting settings) {
        Map<String, Node> present = new HashMap<>(Trees.paths(settings.node()));
        present.values().removeIf(value -> value.text().equalsIgnoreCase("false"));
        return sentences(prototype).entrySet().stream()
                .map(rule -> new Rule(
                        rule.getKey(),
                        Setting.join(settings.path(), rule.getKey()),
                        rule.getValue().text()))
                .filter(rule -> present.containsKey(rule.name()))
                .toList();
    }

    /** A file that {@code show} wrote has no trace of a setting that was off, so this can be no error. */
    private static List<String> unknownRules(Setting prototype, List<String> known) {
        return sentences(prototype).keySet().stream()
                .filter(name -> !known.contains(name))
                .map(name -> "the rule " + Words.quote(name) + " names no setting, so it is not in force"
                        + Words.suggest(name, known))
                .toList();
    }
}
