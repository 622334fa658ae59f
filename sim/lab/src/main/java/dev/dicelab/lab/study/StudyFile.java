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
import dev.dicelab.lab.experiment.ExperimentKind;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.SharedOptions;
import dev.dicelab.lab.experiment.vary.Vary;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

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

    private static ExperimentKind kind(Setting entry) {
        List<ExperimentKind> named = StudyKeys.KINDS.stream()
                .filter(kind -> kind.key().at(entry).isPresent())
                .toList();
        Function<ExperimentKind, List<String>> own =
                kind -> kind.ownKeys().apply(List.of()).names();
        StudyKeys.experiment(StudyKeys.KINDS)
                .check(
                        entry,
                        named.size() == 1
                                ? own.apply(named.get(0))
                                : StudyKeys.KINDS.stream()
                                        .map(own)
                                        .flatMap(List::stream)
                                        .sorted()
                                        .toList());
        if (named.size() != 1) {
            throw entry.error("an experiment has exactly one of the keys "
                    + Words.list(
                            StudyKeys.KINDS.stream().map(ExperimentKind::name).toList(), "and"));
        }
        return named.get(0);
    }

    private static Experiment experiment(
            CellFactory factory, Setting entry, Path folder, SharedOptions options, boolean details) {
        ExperimentKind kind = kind(entry);
        Request request = options.request(
                StudyKeys.NAME.attempt(entry).orElse(""), SharedOptions.references(entry.get(kind.name()), folder));
        Optional<Experiment> experiment = entry.attempt(own ->
                kind.reader().apply(new ExperimentKind.Written(factory, own, folder, request, options, details)));
        if (experiment.isEmpty() && Vary.KEY.find(entry).isEmpty()) {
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
}
