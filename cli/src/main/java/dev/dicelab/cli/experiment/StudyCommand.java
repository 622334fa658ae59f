package dev.dicelab.cli.experiment;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.experiment.SharedOptions;
import dev.dicelab.lab.study.Study;
import dev.dicelab.lab.study.StudyFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "study",
        preprocessor = GatingCommand.ReportWithdrawal.class,
        description = "Run the experiments of a study file, into one report.")
public final class StudyCommand extends GatingCommand {
    @Mixin
    BandOption band = showsBand();

    @Parameters(paramLabel = "STUDY", description = "A built-in or a file.")
    private String study = "";

    @Override
    Study study(CellFactory factory, SharedOptions options, boolean details) {
        return StudyFile.read(factory, Reference.typed("STUDY", study), options, details);
    }
}
