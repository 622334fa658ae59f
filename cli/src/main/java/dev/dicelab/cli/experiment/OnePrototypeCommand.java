package dev.dicelab.cli.experiment;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.SharedOptions;
import dev.dicelab.lab.study.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** A command about one prototype. */
abstract class OnePrototypeCommand extends ExperimentCommand {
    @Parameters(index = "0", paramLabel = "PROTOTYPE", description = "A built-in or a file.")
    private String prototype = "";

    abstract Experiment experiment(CellFactory factory, Request request);

    @Override
    Study study(CellFactory factory, SharedOptions options, boolean details) {
        return Study.of(experiment(factory, options.request("", List.of(Reference.typed("PROTOTYPE", prototype)))));
    }

    /** Lets one option take several {@code NAME=VALUE} words, without swallowing a prototype that comes after them. */
    static final class Assignments implements IParameterConsumer {
        @Override
        @SuppressWarnings("JdkObsolete") // The stack is picocli's.
        public void consumeParameters(Stack<String> args, ArgSpec option, CommandSpec command) {
            if (args.isEmpty() || args.peek().startsWith("-")) {
                throw new ParameterException(
                        command.commandLine(), ((OptionSpec) option).longestName() + " needs " + option.paramLabel());
            }
            List<String> values = new ArrayList<>(option.<List<String>>getValue());
            do {
                values.add(args.pop());
            } while (!args.isEmpty()
                    && args.peek().contains("=")
                    && !args.peek().startsWith("-"));
            option.setValue(values);
        }
    }
}
