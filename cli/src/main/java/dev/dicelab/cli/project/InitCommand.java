package dev.dicelab.cli.project;

import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.cli.invocation.Subcommand;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.ShellWords;
import dev.dicelab.core.settings.Words;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.GridBuilder;
import dev.dicelab.reports.page.Page;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "init", description = "Start a project: a small game, with a policy, a charter, a study and a CI job.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class InitCommand extends Subcommand {
    private static final List<String> NEXT = List.of(
            "check fight.yaml --charter charter.yaml",
            "study study.yaml --out out",
            "run fight.yaml --policy player.yaml --watch");

    @Parameters(paramLabel = "DIR", description = "A new folder, or one that exists. No file in it is replaced.")
    private Path folder;

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description =
                    "etch (default): dice pick cards in slots. deck: cards act when played. pool: dice are spent.")
    private String kind = "etch";

    @Override
    public Integer call() throws IOException {
        if (folder.toString().isEmpty()) {
            throw new InputException("DIR: the name is empty; write . for this folder");
        }
        List<Starter.Placed> placed =
                Starter.writeInto(folder, Setting.option("--kind", kind).choice(Starter.Kind.class), main.factory());
        Block files = new GridBuilder<>("", placed)
                .words("File", each -> each.part().name())
                .words("What it is", InitCommand::account)
                .build();
        Block next = new Block.Code("Next, check the game, read its report, and edit it while it is watched", next());
        main.streams.print(main.streams.text(Page.of("A game to start from", List.of(files, next)), false));

        List<String> others = placed.stream()
                .filter(each ->
                        each.state() == Starter.State.KEPT && each.part().played())
                .map(each -> each.part().name())
                .toList();
        if (!others.isEmpty()) {
            main.streams.warn("these commands will read your own " + Words.list(others, "and")
                    + "; for the starter as it comes, run init on a new folder");
        }
        if (isBelowTopOfRepository()) {
            main.streams.say("This folder is inside a Git repository. GitHub reads " + Starter.WORKFLOW
                    + " only at the top of one.");
        }
        return ExitCode.DONE;
    }

    private static String account(Starter.Placed placed) {
        return switch (placed.state()) {
            case WRITTEN -> placed.part().purpose();
            case SAME -> "Already there";
            case KEPT -> "Yours, left as it is";
        };
    }

    private String next() throws IOException {
        List<String> lines = new ArrayList<>();
        if (!Files.isSameFile(folder, Path.of("."))) {
            // cd would take such a name for an option, or for a folder that it has been in.
            lines.add("cd "
                    + word(
                            folder.toString().matches("(?s)[-+=].*")
                                    ? Path.of(".").resolve(folder)
                                    : folder));
        }
        String launcher = word(Path.of(System.getProperty("dicelab.launcher", "dicelab")));
        NEXT.forEach(command -> lines.add(launcher + " " + command));
        return String.join("\n", lines);
    }

    /** Quoted for the shell of this system, if it needs to be. */
    private static String word(Path path) {
        String name = path.toString();
        if (File.separatorChar == '\\') {
            return name.matches("[\\w.:\\\\-]+") ? name : '"' + name + '"';
        }
        return ShellWords.line(List.of(name));
    }

    private boolean isBelowTopOfRepository() throws IOException {
        Path start = folder.toRealPath();
        for (Path above = start; above != null; above = above.getParent()) {
            if (Files.exists(above.resolve(".git"))) {
                return !above.equals(start);
            }
        }
        return false;
    }
}
