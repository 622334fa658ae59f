package dev.dicelab.lab.command;

import dev.dicelab.core.catalog.Catalog;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.policy.PolicyKeys;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Merge;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.game.BatchGame;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * {@code policy: command}: one of the {@code policies} of a prototype that a program plays. The lab only passes on its
 * name and parameters.
 */
public record Strategy(String name, Mapping params) implements Policy {
    private static final Key<Setting> STRATEGY =
            Key.text("strategy", "One of the prototype's policies.").needed();
    private static final Key<Setting> PARAMS =
            PolicyKeys.params(Keys.of().andOwn(Shape.anything(), "A parameter that the prototype gives this policy."));
    public static final Keys KEYS = Keys.of(PolicyKeys.KIND, STRATEGY, PARAMS);

    @Override
    public Player newPlayer() {
        throw new InputException("this game " + BatchGame.NO_MOVES);
    }

    public static Policy prepare(Setting file) {
        PARAMS.find(file).ifPresent(CellRequest::requireClear);
        return new Strategy(
                STRATEGY.in(file).text(),
                PARAMS.find(file)
                        .map(Setting::mapping)
                        .orElse(new Mapping(Map.of(), file.node().origin())));
    }

    /**
     * What a name or a file stands for in this game, checked and written out with all its parameters.
     *
     * @param standard the name that stands for the first policy, unless the prototype has one of that name
     */
    static Reference written(Reference asked, CommandGame game, Catalog catalog, String standard) {
        List<String> names = List.copyOf(game.policies().keySet());
        if (asked.inline() != null || asked.isPath()) {
            Setting file = Setting.root(catalog.merged(Kind.POLICY, asked, CommandType.NAME));
            if (!PolicyKeys.KIND.get(file).text().equalsIgnoreCase(CommandType.NAME)) {
                throw PolicyKeys.KIND
                        .get(file)
                        .error("this game " + BatchGame.NO_MOVES + ", so it can take only the program's own policies: "
                                + Words.list(names, "or"));
            }
            KEYS.checkFile(file);
            String strategy = names.get(STRATEGY.in(file).indexIn(names));
            Mapping params = Objects.requireNonNull(game.policies().get(strategy));
            PARAMS.find(file).ifPresent(own -> own.allow(params.entries().keySet()));
            String name = asked.inline() == null ? asked.stem() : strategy;
            return inline(
                    asked,
                    asked.inline() == null ? asked.name() : name,
                    Merge.of(file(name, strategy, params), file.mapping().without(STRATEGY.name())));
        }
        String strategy = names.stream()
                .filter(asked.name()::equalsIgnoreCase)
                .findFirst()
                .or(() -> names.stream()
                        .limit(asked.name().equals(standard) ? 1 : 0)
                        .findFirst())
                .orElseThrow(() -> asked.error(Words.quote(asked.name()) + " is not among the prototype's 'policies'"
                        + Words.suggest(asked.name(), names)));
        return inline(
                asked,
                strategy,
                file(strategy, strategy, Objects.requireNonNull(game.policies().get(strategy))));
    }

    /** A name as a policy with no parameters: enough to label it, where the prototype is not at hand. */
    public static Reference labelled(Reference asked) {
        return asked.inline() != null || asked.isPath()
                ? asked
                : inline(
                        asked,
                        asked.name(),
                        file(asked.name(), asked.name(), new Mapping(Map.of(), Origin.of(asked.location()))));
    }

    private static Reference inline(Reference asked, String name, Mapping content) {
        return new Reference(name, asked.folder(), asked.location(), content);
    }

    private static Mapping file(String name, String strategy, Mapping params) {
        Origin origin = params.origin();
        return new Mapping(Map.of(PolicyKeys.KIND.name(), new Node.Scalar(CommandType.NAME, false, origin)), origin)
                .with("name", new Node.Scalar(name, true, origin))
                .with(STRATEGY.name(), new Node.Scalar(strategy, true, origin))
                .with(PARAMS.name(), params);
    }
}
