package dev.dicelab.lab.run;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.cell.Cell;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A game, or a policy in it, threw. Where that was for a fault in the user's files, this is the cause of an
 * {@link InputException}, and otherwise it is thrown itself.
 */
public final class GameFailure extends RuntimeException {
    private final Cell cell;
    private final String seed;
    private final OptionalLong game;

    private GameFailure(Cell cell, String seed, OptionalLong game, String which, Throwable thrown) {
        super(cell.variant() + ", played by " + cell.players() + ", failed in " + which + ": " + thrown, thrown);
        this.cell = cell;
        this.seed = seed;
        this.game = game;
    }

    public static GameFailure of(Cell cell, String seed, long game, Throwable thrown) {
        return new GameFailure(
                cell, seed, OptionalLong.of(game), "game " + game + " of seed " + Words.quote(seed), thrown);
    }

    /** For a failure that was not had again. */
    static GameFailure among(Cell cell, String seed, long from, long to, Throwable thrown) {
        String which = "one of the games " + from + " to " + (to - 1) + " of seed " + Words.quote(seed)
                + ", though not when they were played again";
        return new GameFailure(cell, seed, OptionalLong.empty(), which, thrown);
    }

    /** The one that an exception is, or was caused by. */
    public static Optional<GameFailure> behind(Throwable thrown) {
        Throwable cause = thrown;
        while (cause instanceof InputException) {
            cause = cause.getCause();
        }
        return cause instanceof GameFailure failure ? Optional.of(failure) : Optional.empty();
    }

    /** What to throw. */
    public RuntimeException reported() {
        return thrown() instanceof InputException badInput
                ? new InputException(cell.variant() + ": " + badInput.getMessage(), this)
                : this;
    }

    /** A fault's message without the folders of the cell's files, which no result may hold. */
    public static String withoutFolders(InputException fault, Cell cell) {
        String message = String.valueOf(fault.getMessage());
        List<String> sources = cell.inputs().stream()
                .flatMap(input -> Trees.paths(input.content()).values().stream())
                .map(node -> node.origin().source())
                .distinct()
                .toList();
        for (String source : sources) {
            message = source.startsWith("--") ? message : message.replace(source, TextFile.withoutFolders(source));
        }
        return message;
    }

    public Throwable thrown() {
        return requireNonNull(getCause());
    }

    public Cell cell() {
        return cell;
    }

    public String seed() {
        return seed;
    }

    /** The index of the game, unless the failure could not be pinned on one. */
    public OptionalLong game() {
        return game;
    }
}
