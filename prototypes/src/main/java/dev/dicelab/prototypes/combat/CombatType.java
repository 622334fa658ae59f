package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import java.nio.file.Path;
import java.util.Set;

/** {@code game: combat}. */
public final class CombatType implements GameType {
    @Override
    public String name() {
        return "combat";
    }

    @Override
    public Game load(Setting prototype) {
        return new Combat(SetupReader.read(prototype));
    }

    @Override
    public Mapping inline(Mapping prototype, Path folder) {
        Mapping withCards = withCards(prototype, folder);
        return Setting.root(prototype)
                .find("enemy")
                .filter(enemy -> enemy.node() instanceof Node.Scalar)
                .map(enemy -> withCards.with("enemy", Roster.read(enemy, folder)))
                .orElse(withCards);
    }

    private static Mapping withCards(Mapping prototype, Path folder) {
        return Setting.root(prototype)
                .find("cards")
                .filter(cards -> cards.node() instanceof Node.Scalar)
                .map(cards -> prototype.with("cards", CardSheet.read(cards, folder, counters(prototype))))
                .orElse(prototype);
    }

    private static Set<String> counters(Mapping prototype) {
        return Setting.root(prototype)
                .find("counters")
                .map(all -> all.mapping().live().keySet())
                .orElse(Set.of());
    }
}
