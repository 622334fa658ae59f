package dev.dicelab.prototypes.combat.load;

import dev.dicelab.core.catalog.BuiltIn;
import dev.dicelab.core.catalog.Catalog;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Layer;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import java.nio.file.Path;
import java.util.List;

/** The enemies that a prototype can name in place of writing one out. */
public final class NamedEnemies {
    private NamedEnemies() {}

    public static List<BuiltIn> builtIns() {
        return BuiltIn.inFolder(Kind.ENEMY, NamedEnemies.class, "enemies");
    }

    static boolean canHave(Setting name, Path folder) {
        return Reference.in(name, folder).isPath()
                || builtIns().stream().anyMatch(enemy -> enemy.name().equalsIgnoreCase(name.text()));
    }

    /** A built-in enemy, or one in a file. */
    static Mapping read(Setting name, Path folder, Faults faults) {
        Mapping enemy = Layer.merged(new Catalog(List.of(NamedEnemies::builtIns))
                .layers(Kind.ENEMY, Reference.in(name, folder), null, faults));
        return enemy.without("format").without("game");
    }
}
