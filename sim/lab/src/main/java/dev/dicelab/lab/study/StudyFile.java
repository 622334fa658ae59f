package dev.dicelab.lab.study;

import dev.dicelab.core.catalog.Catalog;
import dev.dicelab.core.catalog.Header;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Layer;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.SharedOptions;
import dev.dicelab.lab.experiment.ablate.Ablation;
import dev.dicelab.lab.experiment.cards.Cards;
import dev.dicelab.lab.experiment.check.Check;
import dev.dicelab.lab.experiment.run.Run;
import dev.dicelab.lab.experiment.solve.Solve;
import dev.dicelab.lab.experiment.sweep.Sweep;
import dev.dicelab.lab.experiment.tournament.Tournament;
import dev.dicelab.lab.experiment.tune.Tune;
import dev.dicelab.lab.experiment.vary.Vary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes a study from its file. */
public final class StudyFile {
    private StudyFile() {}

    /**
     * Reads a study file.
     *
     * @param given the command line, which overrides the file, except that an experiment keeps the policies it names
     * @param details whether its runs are to gather details
     */
    public static Study read(CellFactory factory, Reference reference, SharedOptions given, boolean details) {
        return Faults.gather(faults -> read(factory, reference, given, details, faults));
    }

    private static Study read(
            CellFactory factory, Reference reference, SharedOptions given, boolean details, Faults faults) {
        List<Layer> layers = factory.catalog().layers(Kind.STUDY, reference, null, faults);
        Setting file = faults.watch(Layer.merged(layers));
        if (StudyKeys.EXPERIMENTS.at(file).isEmpty() && Header.GAME.at(file).isPresent()) {
            throw reference.error(reference.fileName() + " is not a study; to play a prototype, use 'dicelab run'");
        }
        StudyKeys.FILE.checkFile(file);
        Catalog.checkHeader(file);
        // Names are relative to the file that wrote them, so each file's options are read by themselves.
        SharedOptions shared = layers.stream()
                .map(layer -> SharedOptions.in(faults.watch(surviving(layer.content(), file)), layer.folder()))
                .reduce((parent, child) -> child.over(parent))
                .orElseThrow();
        Setting list = StudyKeys.EXPERIMENTS.in(file);
        if (list.items().isEmpty() || list.items().size() > StudyKeys.MAX_EXPERIMENTS) {
            throw list.error("a study has 1 to " + StudyKeys.MAX_EXPERIMENTS + " experiments");
        }
        Path folder = layers.stream()
                .filter(layer -> layer.content().live().containsKey(StudyKeys.EXPERIMENTS.name()))
                .reduce((parent, child) -> child)
                .orElse(layers.get(layers.size() - 1))
                .folder();
        List<Experiment> experiments = Setting.each(list.items(), entry -> {
            SharedOptions own = SharedOptions.in(entry, folder);
            SharedOptions options = given.over(own.over(shared)).withPlayersOf(own.over(given.over(shared)));
            return experiment(factory, entry, folder, options, details);
        });
        return new Study(Header.NAME.find(file).orElse(reference.stem()), experiments);
    }

    /** A layer without the keys that a later one has switched off. */
    private static Node.Mapping surviving(Node.Mapping layer, Setting merged) {
        Node.Mapping kept = layer;
        for (String key : SharedOptions.KEYS.names()) {
            kept = merged.find(key).isPresent() ? kept : kept.without(key);
        }
        return kept;
    }

    private static String command(Setting entry) {
        List<StudyKeys.Command> named = StudyKeys.COMMANDS.stream()
                .filter(command -> command.key().at(entry).isPresent())
                .toList();
        List<String> ownKeys = named.size() == 1
                ? named.get(0).own().names()
                : StudyKeys.COMMANDS.stream()
                        .flatMap(command -> command.own().names().stream())
                        .sorted()
                        .toList();
        StudyKeys.experiment(StudyKeys.COMMANDS).check(entry, ownKeys);
        if (named.size() != 1) {
            List<String> all = StudyKeys.COMMANDS.stream()
                    .map(command -> command.key().name())
                    .toList();
            throw entry.error("an experiment has exactly one of the keys " + Words.list(all, "and"));
        }
        return named.get(0).key().name();
    }

    private static Experiment experiment(
            CellFactory factory, Setting entry, Path folder, SharedOptions options, boolean details) {
        String command = command(entry);
        Request request = options.request(
                StudyKeys.NAME.attempt(entry).orElse(""), SharedOptions.references(entry.get(command), folder));
        Optional<Experiment> experiment = entry.attempt(own -> command.equals("check")
                ? new Check(
                        factory,
                        request.title(),
                        request.prototypes(),
                        Reference.in(StudyKeys.CHARTER.in(own), folder),
                        options)
                : experiment(factory, command, own, folder, request, details));
        if (experiment.isEmpty() && StudyKeys.VARY.find(entry).isEmpty()) {
            checkEachFile(factory, entry, request);
        }
        return experiment.orElseThrow();
    }

    /** An experiment stops at the first of its files that is at fault. */
    private static void checkEachFile(CellFactory factory, Setting entry, Request request) {
        for (Reference prototype : request.prototypes()) {
            entry.attempt(own -> request.recipes(factory, prototype))
                    .orElse(List.of())
                    .forEach(recipe -> entry.check(own -> factory.cell(recipe)));
        }
    }

    private static Experiment experiment(
            CellFactory factory, String command, Setting entry, Path folder, Request request, boolean details) {
        return switch (command) {
            case "run" -> new Run(factory, request, details);
            case "ablate" -> new Ablation(factory, request);
            case "cards" -> new Cards(factory, request);
            case "sweep" ->
                new Sweep(
                        factory,
                        request,
                        varied(entry, folder),
                        StudyKeys.POOL.find(entry).orElse(null));
            case "tune" -> new Tune(factory, request, varied(entry, folder), aims(entry));
            case "solve" ->
                new Solve(factory, request, StudyKeys.POSITION.find(entry).orElse(null));
            default -> new Tournament(factory, request);
        };
    }

    private static List<Vary> varied(Setting entry, Path folder) {

        Setting all = StudyKeys.VARY.in(entry);
        if (all.mapping().entries().isEmpty()) {
            throw all.error("name at least one setting");
        }
        List<Optional<Vary>> varied = new ArrayList<>();
        all.mapping()
                .entries()
                .forEach((path, values) -> varied.add(all.attempt(map -> Vary.in(path, values, folder))));
        return varied.stream().map(Optional::orElseThrow).toList();
    }

    private static Tune.Aims aims(Setting entry) {
        List<Map.Entry<Setting, Setting>> targets = new ArrayList<>();
        StudyKeys.TARGET
                .find(entry)
                .map(Setting::entries)
                .orElse(Map.of())
                .forEach((metric, value) -> targets.add(Map.entry(value.key(metric), value)));
        return new Tune.Aims(
                targets,
                StudyKeys.MAXIMIZE.find(entry).orElse(null),
                StudyKeys.MINIMIZE.find(entry).orElse(null));
    }
}
