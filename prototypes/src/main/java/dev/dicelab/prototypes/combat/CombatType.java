package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.game.SideFiles;
import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.sheet.CardSheet;
import dev.dicelab.prototypes.combat.sheet.Headings;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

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
    public List<String> readingKeys() {
        return List.of(Headings.KEY);
    }

    @Override
    public Mapping inline(Mapping prototype, SideFiles files) {
        Faults faults = files.faults();
        Mapping withCards = inline(prototype, "cards", faults, name -> {
            Headings headings = SetupReader.headings(faults.watch(files.whole()), counters(prototype, files.whole()));
            CardSheet sheet = CardSheet.read(name, files.folder(), headings, faults);
            files.notes().compute("cards", (key, earlier) -> sheet.note().orElse(null));
            return sheet.cards();
        });
        return inline(withCards, "enemy", faults, enemy -> Roster.read(enemy, files.folder(), faults));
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

    /** A sheet's own file may declare its counters, and so may the file whose {@code columns} names one. */
    private static List<String> counters(Mapping prototype, Mapping whole) {
        return Stream.of(prototype, whole)
                .flatMap(file -> Setting.root(file).find("counters").stream())
                .flatMap(all -> all.mapping().live().keySet().stream())
                .distinct()
                .toList();
    }
}
