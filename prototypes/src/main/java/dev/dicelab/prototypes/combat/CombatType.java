package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** {@code game: combat}. */
public final class CombatType implements GameType {
    @Override
    public String name() {
        return "combat";
    }

    @Override
    public Game load(Setting prototype) {
        return new Combat(prototype.readAll(SetupReader::read));
    }

    @Override
    public Mapping inline(Mapping prototype, Path folder) {
        return Faults.gather(faults -> inline(prototype, folder, faults));
    }

    @Override
    public Mapping inline(Mapping prototype, Path folder, Faults faults) {
        Mapping withCards =
                inline(prototype, "cards", faults, cards -> CardSheet.read(cards, folder, counters(prototype), faults));
        return inline(withCards, "enemy", faults, enemy -> Roster.read(enemy, folder, faults));
    }

    /** Puts what a key names in its place, if it is a name. */
    private static Mapping inline(Mapping prototype, String key, Faults faults, Function<Setting, Node> reader) {
        Optional<Setting> name = Setting.root(prototype).find(key).filter(value -> value.node() instanceof Node.Scalar);
        Optional<Node> content = name.flatMap(value -> faults.attempt(() -> reader.apply(value)));
        if (content.isEmpty()) {
            name.ifPresent(faults::giveUpOn);
        }
        return content.map(node -> prototype.with(key, node)).orElse(prototype);
    }

    private static Set<String> counters(Mapping prototype) {
        return Setting.root(prototype)
                .find("counters")
                .map(all -> all.mapping().live().keySet())
                .orElse(Set.of());
    }
}
