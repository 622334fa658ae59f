package dev.dicelab.policies;

import dev.dicelab.core.catalog.BuiltIn;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Shelf;
import java.util.List;

/** The files of this module's {@code scripts} folder. */
public final class PolicyShelf implements Shelf {
    @Override
    public List<BuiltIn> builtIns() {
        return BuiltIn.inFolder(Kind.POLICY, PolicyShelf.class, "scripts");
    }
}
