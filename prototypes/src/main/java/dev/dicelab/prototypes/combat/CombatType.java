package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.settings.Faults;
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
        return new Combat(prototype.readAll(SetupReader::read));
    }

    @Override
    public Mapping inline(Mapping prototype, Path folder) {
        return Faults.gather(faults -> inline(prototype, folder, faults));
    }

    @Override
    public Mapping inline(Mapping prototype, Path folder, Faults faults) {
        Mapping withCards = withCards(prototype, folder, faults);
        return Setting.root(prototype)
                .find("enemy")
                .filter(enemy -> enemy.node() instanceof Node.Scalar)
                .flatMap(enemy -> faults.attempt(() -> withCards.with("enemy", Roster.read(enemy, folder, faults))))
                .orElse(withCards);
    }

    private static Mapping withCards(Mapping prototype, Path folder, Faults faults) {
        return Setting.root(prototype)
                .find("cards")
                .filter(cards -> cards.node() instanceof Node.Scalar)
                .flatMap(cards -> faults.attempt(
                        () -> prototype.with("cards", CardSheet.read(cards, folder, counters(prototype), faults))))
                .orElse(prototype);
    }

    private static Set<String> counters(Mapping prototype) {
        return Setting.root(prototype)
                .find("counters")
                .map(all -> all.mapping().live().keySet())
                .orElse(Set.of());
    }
}
