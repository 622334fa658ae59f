package dev.dicelab.cli.experiment;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.charter.WinBands;
import dev.dicelab.lab.results.WinBand;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that shows win rates against a charter's band. */
final class BandOption {
    @Option(
            names = "--charter",
            paramLabel = "FILE",
            description = "Show win rates against this charter's band. It gives no verdict; check does.")
    private @Nullable String charter;

    @Nullable
    WinBand read(CellFactory factory) {
        return charter == null ? null : WinBands.read(factory, Reference.typed("--charter", charter));
    }
}
