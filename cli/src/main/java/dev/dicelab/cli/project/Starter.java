package dev.dicelab.cli.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.lab.cell.CellFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The files of a new project. */
final class Starter {
    static final String WORKFLOW = ".github/workflows/balance.yml";

    /**
     * One of them.
     *
     * @param played whether the starter's commands read it
     */
    record Part(String name, String purpose, boolean played, String text) {}

    /** What became of a part. */
    record Placed(Part part, State state) {}

    enum State {
        WRITTEN,
        SAME,
        /** Something else of that name was there, and stays. */
        KEPT
    }

    /** The kinds of game that there is a starter for. */
    enum Kind {
        ETCH("dice, rules, hero and enemy", "cards.csv", "Its cards"),
        DECK("hero, statuses and enemies", "cards.csv", "Its cards"),
        POOL("dice, rules, hero and enemy", "equipment.csv", "What its dice are spent on");

        private final String contents;
        private final String sheet;
        private final String rows;

        Kind(String contents, String sheet, String rows) {
            this.contents = contents;
            this.sheet = sheet;
            this.rows = rows;
        }
    }

    private Starter() {}

    /** Adds the parts that the folder lacks, and makes the folder if need be. */
    static List<Placed> writeInto(Path folder, Kind game, CellFactory factory) {
        List<Part> parts = parts(game, factory);
        parts.forEach(part -> requireFolders(folder.resolve(part.name())));
        List<Placed> placed = new ArrayList<>();
        for (Part part : parts) {
            Path file = folder.resolve(part.name());
            try {
                placed.add(new Placed(part, place(file, part.text().getBytes(UTF_8))));
            } catch (IOException e) {
                throw new InputException("cannot write " + file + ": " + TextFile.reason(e));
            }
        }
        return placed;
    }

    private static List<Part> parts(Kind game, CellFactory factory) {
        List<Part> parts = new ArrayList<>(List.of(
                played(game, "fight.yaml", "The prototype: " + game.contents),
                played(game, game.sheet, game.rows + ", for a spreadsheet"),
                played(game, "player.yaml", "The policy: how the simulated player decides"),
                played(game, "charter.yaml", "What must stay true of the game"),
                played(game, "study.yaml", "Questions to answer in one report"),
                new Part(WORKFLOW, "Checks the charter on GitHub; its top says how", false, text("balance.yml")),
                new Part(".gitignore", "Keeps reports out of Git", false, text("gitignore"))));
        Schemas.KINDS.forEach(kind -> parts.add(new Part(
                "schemas/" + Schemas.fileName(kind),
                "Lets an editor complete and check a " + kind.word(),
                false,
                Schemas.text(factory, kind))));
        return parts;
    }

    private static Part played(Kind game, String name, String purpose) {
        return new Part(name, purpose, true, text(Setting.word(game) + "/" + name));
    }

    private static String text(String name) {
        return TextFile.resource(Starter.class, "starter/" + name);
    }

    /** Checked for all parts before any is written, so that a refusal leaves no half of a project. */
    private static void requireFolders(Path file) {
        for (Path above = file.getParent(); above != null; above = above.getParent()) {
            if (Files.exists(above, NOFOLLOW_LINKS) && !Files.isDirectory(above)) {
                throw new InputException(above + " is there already and is no folder; move it, or choose another DIR");
            }
        }
    }

    private static State place(Path file, byte[] content) throws IOException {
        if (Files.exists(file, NOFOLLOW_LINKS)) {
            boolean same = Files.isRegularFile(file)
                    && Files.isReadable(file)
                    && Files.size(file) == content.length
                    && Arrays.equals(Files.readAllBytes(file), content);
            return same ? State.SAME : State.KEPT;
        }
        Path parent = requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(parent)) {
            Files.createDirectories(parent);
        }
        Files.write(file, content, StandardOpenOption.CREATE_NEW);
        return State.WRITTEN;
    }
}
