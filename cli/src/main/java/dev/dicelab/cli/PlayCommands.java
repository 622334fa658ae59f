package dev.dicelab.cli;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.Workshop;
import dev.dicelab.lab.experiment.Ablation;
import dev.dicelab.lab.experiment.Cards;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.Run;
import dev.dicelab.lab.experiment.SharedOptions;
import dev.dicelab.lab.experiment.Solve;
import dev.dicelab.lab.experiment.Study;
import dev.dicelab.lab.experiment.Sweep;
import dev.dicelab.lab.experiment.Tournament;
import dev.dicelab.lab.experiment.Tune;
import dev.dicelab.lab.experiment.Vary;
import dev.dicelab.lab.results.WinBand;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** What each command that plays games adds to the shared options. */
final class PlayCommands {
    private PlayCommands() {}

    static List<Reference> references(List<String> prototypes) {
        return prototypes.stream()
                .map(name -> Reference.typed("PROTOTYPE", name))
                .toList();
    }

    @Command(name = "run", description = "Play prototypes, and compare each with the first of its game.")
    static final class RunCommand extends PlayCommand {
        @Mixin
        private BandOption band = new BandOption();

        @Override
        @Nullable
        WinBand band(Workshop workshop) {
            return band.read(workshop);
        }

        @Parameters(paramLabel = "PROTOTYPE", arity = "1..*", description = "Built-ins or files.")
        private List<String> prototypes = new ArrayList<>();

        @Override
        Study study(Workshop workshop, SharedOptions options, boolean details) {
            return Study.of(new Run(workshop, options.request("", references(prototypes)), details));
        }
    }

    /** A command about one prototype. */
    abstract static class OnePrototype extends PlayCommand {
        @Parameters(index = "0", paramLabel = "PROTOTYPE", description = "A built-in or a file.")
        private String prototype = "";

        abstract Experiment experiment(Workshop workshop, Request request);

        @Override
        Study study(Workshop workshop, SharedOptions options, boolean details) {
            return Study.of(
                    experiment(workshop, options.request("", List.of(Reference.typed("PROTOTYPE", prototype)))));
        }
    }

    @Command(name = "ablate", description = "Switch off each rule in turn, to see what it is worth.")
    static final class AblateCommand extends OnePrototype {
        @Mixin
        private BandOption band = new BandOption();

        @Override
        @Nullable
        WinBand band(Workshop workshop) {
            return band.read(workshop);
        }

        @Override
        Experiment experiment(Workshop workshop, Request request) {
            return new Ablation(workshop, request);
        }
    }

    @Command(name = "cards", description = "Measure one more copy of each card against a card that does nothing.")
    static final class CardsCommand extends OnePrototype {
        @Override
        Experiment experiment(Workshop workshop, Request request) {
            return new Cards(workshop, request);
        }
    }

    /** A command that tries several values of settings. */
    abstract static class Varying extends OnePrototype {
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

    @Command(name = "sweep", description = "Play every combination of some settings' values.")
    static final class SweepCommand extends Varying {
        @Mixin
        private BandOption band = new BandOption();

        @Override
        @Nullable
        WinBand band(Workshop workshop) {
            return band.read(workshop);
        }

        @Option(
                names = "--pool",
                paramLabel = "PATH",
                description = "Also give the results with this varied setting pooled.")
        private @Nullable String pool;

        @Override
        Experiment experiment(Workshop workshop, Request request) {
            return new Sweep(workshop, request, varied(), pool == null ? null : Setting.option("--pool", pool));
        }
    }

    @Command(name = "tune", description = "Find the smallest change that hits some targets.")
    static final class TuneCommand extends Varying {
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
        Experiment experiment(Workshop workshop, Request request) {
            Tune.Aims aims = new Tune.Aims(
                    targets.stream().map(TuneCommand::target).toList(),
                    maximize == null ? null : Setting.option("--maximize", maximize),
                    minimize == null ? null : Setting.option("--minimize", minimize));
            return new Tune(workshop, request, varied(), aims);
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

    @Command(name = "tournament", description = "Play every policy against every other, from both seats.")
    static final class TournamentCommand extends OnePrototype {
        @Parameters(index = "1..*", paramLabel = "P", description = "More policies, after those of --policy.")
        private List<String> more = new ArrayList<>();

        @Override
        List<String> policies() {
            return Stream.concat(super.policies().stream(), more.stream()).toList();
        }

        @Override
        Experiment experiment(Workshop workshop, Request request) {
            return new Tournament(workshop, request);
        }
    }

    @Command(
            name = "solve",
            description =
                    "Work out a dice match or Pig exactly: best play, or any two policies that do not choose by chance.")
    static final class SolveCommand extends OnePrototype {
        @Option(
                names = "--position",
                paramLabel = "KEY=VALUE",
                parameterConsumer = Assignments.class,
                description = "Rank the moves at a score, theirScore, turnScore, seat and, in a match, dice.")
        private List<String> position = new ArrayList<>();

        @Override
        Experiment experiment(Workshop workshop, Request request) {
            Node.Mapping described = new Node.Mapping(Map.of(), Origin.of("--position"));
            for (String assignment : position) {
                Change change = Change.parse("--position", assignment);
                if (described.entries().containsKey(change.path())) {
                    throw change.origin().error(change.path(), "this is given twice");
                }
                described = change.applyTo(described);
            }
            return new Solve(workshop, request, position.isEmpty() ? null : Setting.root(described));
        }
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
