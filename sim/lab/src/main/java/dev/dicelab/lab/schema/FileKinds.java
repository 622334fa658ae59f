package dev.dicelab.lab.schema;

import dev.dicelab.core.catalog.Catalog;
import dev.dicelab.core.catalog.Header;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.keys.FileKeys;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.policy.PolicyKeys;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.charter.Charter;
import dev.dicelab.lab.command.CommandType;
import dev.dicelab.lab.command.Strategy;
import dev.dicelab.lab.game.BatchGameType;
import dev.dicelab.lab.study.StudyKeys;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The declared keys of each kind of file, with those of a cell factory's games and policies. */
public record FileKinds(CellFactory factory) {

    public FileKeys of(Kind kind) {
        return switch (kind) {
            case PROTOTYPE -> file(kind, "One variant of a game.", prototype());
            case POLICY -> file(kind, "How a player chooses.", policy());
            case CHARTER -> file(kind, "The clauses that a prototype must meet.", charter());
            case STUDY -> file(kind, "Several experiments, for one report.", study());
            case ENEMY -> throw new IllegalArgumentException("an enemy's keys are among those of its game");
        };
    }

    private FileKeys file(Kind kind, String description, Keys keys) {
        Catalog catalog = factory.catalog();
        List<FileKeys.Parent> builtIns = catalog.builtIns().stream()
                .filter(builtIn -> builtIn.kind() == kind)
                .map(builtIn -> new FileKeys.Parent(
                        builtIn.name(),
                        catalog.merged(kind, Reference.typed("schema", builtIn.name()), builtIn.game())))
                .toList();
        return new FileKeys("dicelab " + kind.word(), description, keys, builtIns, kind == Kind.PROTOTYPE);
    }

    private Keys prototype() {
        Map<String, Keys> games = new LinkedHashMap<>();
        factory.gameTypes().forEach(type -> type.declaredKeys().ifPresent(keys -> games.put(type.name(), keys)));
        return Header.KEYS.andCases(Header.GAME, games);
    }

    private Keys policy() {
        Key<Setting> params = PolicyKeys.params(Keys.of(PolicyKeys.BLUNDER));
        Map<String, Keys> kinds = new LinkedHashMap<>();
        factory.policyTypes()
                .forEach(type -> type.declaredKeys().ifPresent(keys -> kinds.put(type.name(), keys.merge(params))));
        kinds.put(CommandType.NAME, Strategy.KEYS.merge(params));
        return header("The only game that it plays, if there is one.").andCases(PolicyKeys.KIND, kinds);
    }

    private Keys charter() {
        Map<String, Keys> probes = new TreeMap<>();
        factory.moveGameTypes().forEach(type -> type.declaredProbes().forEach(probes::putIfAbsent));
        return header("Prototypes of other games are refused.").and(Charter.keys(probes));
    }

    private Keys study() {

        return header("The game that it is about. It has no effect.").and(StudyKeys.withGames(factory.moveGameTypes()));
    }

    private Keys header(String meaningOfGame) {
        List<String> games =
                factory.gameTypes().stream().map(BatchGameType::name).toList();
        return Header.KEYS.and(Key.of(Header.GAME.name(), Shape.textSuchAs(games), meaningOfGame));
    }
}
