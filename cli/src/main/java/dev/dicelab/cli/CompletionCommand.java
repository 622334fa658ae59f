package dev.dicelab.cli;

import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.cli.invocation.Format;
import dev.dicelab.cli.invocation.Subcommand;
import dev.dicelab.cli.project.Schemas;
import dev.dicelab.core.catalog.BuiltIn;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.TextFile;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Parameters;

@Command(name = "completion", description = "Print a script with which the Tab key completes dicelab's words.")
final class CompletionCommand extends Subcommand {
    private static final List<String> SHELLS = List.of("bash", "zsh");

    /** In picocli's script: its notes on installing, what changes zsh for every command, and its own way to start. */
    private static final String UNWANTED = "(?m)^ *(#|setopt |alias |complete |type compopt ).*\\R";

    @Parameters(paramLabel = "SHELL", description = "bash or zsh.")
    private String shell = "";

    @Override
    public Integer call() throws IOException {
        String name = SHELLS.get(Setting.option("SHELL", shell).indexIn(SHELLS));
        CommandLine all = new CommandLine(withWords(Main.parser(main.streams).getCommandSpec()));
        main.streams.print("# Completion for dicelab, built on picocli's. Load it with 'source'.\n"
                + AutoComplete.bash("dicelab", all).replaceAll(UNWANTED, "")
                + TextFile.resource(CompletionCommand.class, "completion/words.sh")
                + TextFile.resource(CompletionCommand.class, "completion/" + name + ".sh"));
        return ExitCode.DONE;
    }

    /** A copy of a command in which each value lists the words that it can be. Labels become the script's variables. */
    private CommandSpec withWords(CommandSpec command) {
        CommandSpec copy = CommandSpec.create().name(command.name());
        for (OptionSpec option : command.options()) {
            copy.addOption(OptionSpec.builder(option.names())
                    .type(option.arity().max() == 0 ? boolean.class : String.class)
                    .paramLabel(option.longestName().replaceAll("\\W", "_"))
                    .hidden(option.hidden())
                    .completionCandidates(option.arity().max() == 0 ? null : words(option))
                    .build());
        }
        for (PositionalParamSpec parameter : command.positionalParameters()) {
            copy.addPositional(PositionalParamSpec.builder()
                    .index(parameter.index())
                    .paramLabel(parameter.paramLabel().replaceAll("\\W", "_"))
                    .completionCandidates(words(parameter))
                    .build());
        }
        command.subcommands().forEach((name, sub) -> copy.addSubcommand(name, withWords(sub.getCommandSpec())));
        return copy;
    }

    private List<String> words(ArgSpec value) {
        if (value instanceof OptionSpec option && option.longestName().equals("--charter")) {
            return builtIns(Kind.CHARTER);
        }
        return switch (value.paramLabel()) {
            case "PROTOTYPE" -> builtIns(Kind.PROTOTYPE);
            case "P" -> builtIns(Kind.POLICY);
            case "STUDY" -> builtIns(Kind.STUDY);
            case "FORMAT" -> Stream.of(Format.values()).map(Setting::word).toList();
            case "KIND" -> Schemas.words();
            case "SHELL" -> SHELLS;
            default -> List.of();
        };
    }

    /** The names go into the script as they are, so only those that mean nothing to a shell are offered. */
    private List<String> builtIns(Kind kind) {
        return main.factory().catalog().builtIns().stream()
                .filter(builtIn -> builtIn.kind() == kind)
                .map(BuiltIn::name)
                .filter(name -> name.matches("[\\w.-]+"))
                .distinct()
                .toList();
    }
}
