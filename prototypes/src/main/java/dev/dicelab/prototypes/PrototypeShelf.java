package dev.dicelab.prototypes;

import dev.dicelab.core.catalog.BuiltIn;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Shelf;
import java.util.List;
import java.util.stream.Stream;

/** The files of this module's {@code variants} folder. */
public final class PrototypeShelf implements Shelf {
    @Override
    public List<BuiltIn> builtIns() {
        return Stream.of("v26", "v27", "v28", "match")
                .map(name ->
                        new BuiltIn(Kind.PROTOTYPE, null, name, PrototypeShelf.class, "variants/" + name + ".yaml"))
                .toList();
    }
}
