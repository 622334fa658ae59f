package dev.dicelab.cli.experiment;

import dev.dicelab.lab.experiment.vary.Vary;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** A command that tries several values of settings. */
abstract class VaryingCommand extends OnePrototypeCommand {
    @Option(
            names = "--vary",
            paramLabel = "PATH=VALUES",
            required = true,
            parameterConsumer = Assignments.class,
            description = "A range or a list: enemy.hp=50..70:5, rules.nudge.cost=1,2,3, enemy=@a.yaml,@b.yaml.")
    private List<String> varied = new ArrayList<>();

    List<Vary> varied() {
        return varied.stream()
                .map(assignment -> Vary.parse("--vary", assignment))
                .toList();
    }
}
