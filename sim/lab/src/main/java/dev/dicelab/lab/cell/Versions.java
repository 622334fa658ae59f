package dev.dicelab.lab.cell;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.FileLabels;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.YamlWriter;
import java.util.List;
import java.util.function.Function;

/** Tells apart the files that give themselves one name. */
public final class Versions {
    private Versions() {}

    /** Each input's label, with its file where that sets it apart. */
    public static Function<Input, String> labels(List<Input> inputs) {
        return FileLabels.of(inputs, Input::label, input -> place(input.reference()));
    }

    /** The same for each of them, with a number after one that is given twice. */
    public static List<String> unique(List<Input> inputs) {
        return CellNames.unique(inputs.stream().map(labels(inputs)).toList());
    }

    /** Its folders and its file. One that is written out has only its text to go by. */
    private static List<String> place(Reference reference) {
        Node.Mapping inline = reference.inline();
        if (inline != null) {
            return List.of(YamlWriter.inline(Trees.withoutAbsolutePaths(inline.without("name"))));
        }
        if (!reference.isPath()) {
            return List.of(reference.name());
        }
        return FileLabels.place(TextFile.locate(reference.folder(), reference.name(), reference::error));
    }
}
