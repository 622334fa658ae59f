package dev.dicelab.prototypes;

import dev.dicelab.core.catalog.BuiltIn;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Shelf;
import dev.dicelab.prototypes.combat.load.SideFileReader;
import java.util.List;
import java.util.stream.Stream;

/** The files of this module's {@code variants}, {@code enemies}, {@code charters} and {@code studies} folders. */
public final class PrototypeShelf implements Shelf {
    @Override
    public List<BuiltIn> builtIns() {
        return Stream.of(
                        BuiltIn.inFolder(Kind.PROTOTYPE, PrototypeShelf.class, "variants"),
                        SideFileReader.builtInEnemies(),
                        BuiltIn.inFolder(Kind.CHARTER, PrototypeShelf.class, "charters"),
                        BuiltIn.inFolder(Kind.STUDY, PrototypeShelf.class, "studies"))
                .flatMap(List::stream)
                .toList();
    }
}
