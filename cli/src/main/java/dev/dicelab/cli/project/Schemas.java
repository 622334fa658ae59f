package dev.dicelab.cli.project;

import dev.dicelab.core.catalog.Kind;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.schema.FileKinds;
import dev.dicelab.reports.ChecksumComment;
import java.util.List;

/** The JSON Schemas as files. */
public final class Schemas {
    static final List<Kind> KINDS = List.of(Kind.PROTOTYPE, Kind.POLICY, Kind.CHARTER, Kind.STUDY);

    private Schemas() {}

    public static List<String> words() {
        return KINDS.stream().map(Kind::word).toList();
    }

    static String fileName(Kind kind) {
        return kind.word() + ".schema.json";
    }

    static String text(CellFactory factory, Kind kind) {
        return ChecksumComment.JSON.on(new FileKinds(factory).of(kind).schema());
    }
}
