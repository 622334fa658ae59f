package dev.dicelab.cli;

import dev.dicelab.core.catalog.Kind;
import dev.dicelab.lab.cell.Workshop;
import dev.dicelab.lab.schema.FileKinds;
import dev.dicelab.reports.Seal;
import java.util.List;

/** The JSON Schemas as files. */
final class Schemas {
    static final List<Kind> KINDS = List.of(Kind.PROTOTYPE, Kind.POLICY, Kind.CHARTER, Kind.STUDY);

    private Schemas() {}

    static List<String> words() {
        return KINDS.stream().map(Kind::word).toList();
    }

    static String fileName(Kind kind) {
        return kind.word() + ".schema.json";
    }

    static String text(Workshop workshop, Kind kind) {
        return Seal.JSON.on(new FileKinds(workshop).of(kind).schema());
    }
}
