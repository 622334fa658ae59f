package dev.dicelab.cli.experiment;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.tune.Tune;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "tune", description = "Find the smallest change that hits some targets.")
public final class TuneCommand extends VaryingCommand {
    @Option(
            names = "--target",
            paramLabel = "METRIC=VALUE",
            parameterConsumer = Assignments.class,
            description = "A value or a band: winRate=0.6, winRate=60%%+-1%%, turns=6..12.")
    private List<String> targets = new ArrayList<>();

    @Option(names = "--maximize", paramLabel = "METRIC", description = "Make this as high as the targets allow.")
    private @Nullable String maximize;

    @Option(names = "--minimize", paramLabel = "METRIC", description = "Make this as low as the targets allow.")
    private @Nullable String minimize;

    @Override
    Experiment experiment(CellFactory factory, Request request) {
        Tune.Aims aims = new Tune.Aims(
                targets.stream().map(TuneCommand::target).toList(),
                maximize == null ? null : Setting.option("--maximize", maximize),
                minimize == null ? null : Setting.option("--minimize", minimize));
        return new Tune(factory, request, varied(), aims);
    }

    private static Map.Entry<Setting, Setting> target(String assignment) {
        String option = "--target " + assignment;
        String[] sides = assignment.split("=", 2);
        if (sides.length < 2) {
            throw new InputException(option + ": expected METRIC=VALUE, such as winRate=0.6");
        }
        return Map.entry(Setting.option(option, sides[0]), Setting.option(option, sides[1]));
    }
}
