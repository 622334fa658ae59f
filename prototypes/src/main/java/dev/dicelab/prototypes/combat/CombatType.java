package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.game.SideFiles;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.load.SideFileReader;
import dev.dicelab.prototypes.combat.load.SpecReader;
import dev.dicelab.prototypes.combat.probe.CombatProbes;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code game: combat}. */
public final class CombatType implements GameType {
    @Override
    public String name() {
        return "combat";
    }

    @Override
    public Game load(Setting prototype) {
        return new Combat(prototype);
    }

    @Override
    public Optional<Keys> declaredKeys() {
        return Optional.of(SpecReader.KEYS);
    }

    @Override
    public Map<String, Keys> declaredProbes() {
        return CombatProbes.keys();
    }

    @Override
    public List<String> readingKeys() {
        return SideFileReader.READING_KEYS;
    }

    @Override
    public Node.Mapping inline(Node.Mapping prototype, SideFiles files) {
        return SideFileReader.inline(prototype, files);
    }
}
