package dev.dicelab.cli.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Lets one option take several {@code NAME=VALUE} words, without swallowing a prototype that comes after them. */
final class Assignments implements IParameterConsumer {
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
        } while (!args.isEmpty() && args.peek().contains("=") && !args.peek().startsWith("-"));
        option.setValue(values);
    }
}
