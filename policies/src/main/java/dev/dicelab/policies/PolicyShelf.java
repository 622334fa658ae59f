package dev.dicelab.policies;

import dev.dicelab.core.catalog.BuiltIn;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Shelf;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files of this module's {@code scripts} folder. */
public final class PolicyShelf implements Shelf {
    @Override
    public List<BuiltIn> builtIns() {
        return List.of(
                policy("combat", "competent"),
                policy("combat", "foresight"),
                policy("match", "competent"),
                policy("match", "bank"),
                policy(null, "random"));
    }

    private static BuiltIn policy(@Nullable String game, String name) {
        String resource = "scripts/" + (game == null ? "" : game + "/") + name + ".yaml";
        return new BuiltIn(Kind.POLICY, game, name, PolicyShelf.class, resource);
    }
}
