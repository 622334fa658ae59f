package dev.dicelab.cli.replay;

import dev.dicelab.cli.invocation.CellOptions;
import dev.dicelab.cli.invocation.ForceOption;
import dev.dicelab.cli.invocation.Subcommand;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.run.Effort;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What {@code play} and {@code replay} have in common. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class GameCommand extends Subcommand {
    @Spec
    CommandSpec spec;

    @Mixin
    private CellOptions cell = new CellOptions();

    @Option(names = "--game", paramLabel = "N", description = "Which game of the seed, from 0 (default: 0).")
    private String game = "0";

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Save the game, with all that is needed to verify it later.")
    @Nullable
    Path save;

    @Mixin
    ForceOption force = new ForceOption();

    Request request(Reference prototype) {
        return cell.shared(cell.policies, OptionalLong.empty(), OptionalDouble.empty())
                .request("", List.of(prototype));
    }

    long game() {
        return Setting.option("--game", game).count(0, Effort.MAX_GAMES - 1);
    }
}
