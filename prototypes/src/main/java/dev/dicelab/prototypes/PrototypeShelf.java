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
                        Stream.of("v26", "v27", "v28", "match").map(name -> builtIn(Kind.PROTOTYPE, "variants/", name)),
                        Stream.of(builtIn(Kind.STUDY, "studies/", "etch")))
                .toList();
    }

    private static BuiltIn builtIn(Kind kind, String folder, String name) {
        return new BuiltIn(kind, null, name, PrototypeShelf.class, folder + name + ".yaml");
    }
}
