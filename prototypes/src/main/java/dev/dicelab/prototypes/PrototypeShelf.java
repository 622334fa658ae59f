package dev.dicelab.prototypes;

import dev.dicelab.core.catalog.BuiltIn;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Shelf;
import java.util.List;
import java.util.stream.Stream;

/** The files of this module's {@code variants} and {@code studies} folders. */
public final class PrototypeShelf implements Shelf {
    @Override
    public List<BuiltIn> builtIns() {
        return Stream.concat(
                        BuiltIn.inFolder(Kind.PROTOTYPE, PrototypeShelf.class, "variants").stream(),
                        BuiltIn.inFolder(Kind.STUDY, PrototypeShelf.class, "studies").stream())
                .toList();
    }
}
