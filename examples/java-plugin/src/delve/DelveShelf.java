package delve;

import dev.dicelab.core.catalog.BuiltIn;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Shelf;
import java.util.ArrayList;
import java.util.List;

/** The YAML files in the jar, which then go by their names. A policy lies in a folder named after its game. */
public final class DelveShelf implements Shelf {
    @Override
    public List<BuiltIn> builtIns() {
        List<BuiltIn> all = new ArrayList<>(BuiltIn.inFolder(Kind.PROTOTYPE, DelveShelf.class, "prototypes"));
        all.addAll(BuiltIn.inFolder(Kind.POLICY, DelveShelf.class, "policies"));
        return all;
    }
}
