package dev.dicelab.prototypes.files;

import static dev.dicelab.testing.Studies.cell;
import static dev.dicelab.testing.Studies.factory;
import static dev.dicelab.testing.Studies.named;
import static dev.dicelab.testing.Studies.options;
import static dev.dicelab.testing.Studies.study;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.experiment.check.Check;
import dev.dicelab.testing.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads a prototype, policy, charter or study, and plays nothing. */
final class Readers {
    private Readers() {}

    /** Those that have, between them, every map that their kind can have. */
    static List<Document> withEveryKey(String kind) throws IOException {
        return Document.allIn(kind, Files.readString(Path.of("src/test/resources/every-key", kind + ".yaml")));
    }

    static Object read(String kind, Object file) {
        return switch (kind) {
            case "prototype" -> factory().load(named(file), List.of());
            case "policy" -> cell("pig", file);
            case "charter" -> Check.of(factory(), "", List.of(named("v26")), named(file), options(""));
            default -> study(file, "");
        };
    }

    static List<String> errors(Document document) {
        return errors(document.kind(), document.root().toString());
    }

    /** The lines of the error that a file in braces gives; none if it is valid. */
    static List<String> errors(String kind, String text) {
        try {
            read(kind, text);
            return List.of();
        } catch (InputException e) {
            return e.getMessage().lines().toList();
        }
    }
}
