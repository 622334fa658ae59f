package dev.dicelab.policies.script;

import dev.dicelab.core.expr.Expr;
import dev.dicelab.core.expr.ExprParser;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.policy.PolicyKeys;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code policy: script}. */
public final class ScriptType implements PolicyType {
    private static final int MAX_RULES = 500;

    private static final Key<Setting> DO = Key.text("do", "A verb of the game. 'dicelab show PROTOTYPE' lists them.")
            .needed();
    private static final Key<Setting> IF = Key.of("if", Shape.formula(), "Which actions pass.");
    private static final Key<Setting> BEST =
            Key.of("best", Shape.formula(), "The action with the highest value is taken. Without it, the first.");
    private static final Key<String> NAME = Key.of("name", Shape.text(), "Its name in replays and details.");
    private static final Key<Setting> RANKED = Key.of(
            "priority",
            Priority.SHAPE,
            "In place of best: names of cards, types or tags. Only these pass, and the earliest is taken.");
    private static final Keys RULE = Keys.of(DO, IF, BEST, RANKED, NAME);

    private static final Shape<Double> PARAMETER =
            Shape.anyOf(Shape.figure(), Shape.word(List.of("true", "false"))).then(ScriptType::parameter);
    private static final Key<Setting> PARAMS =
            PolicyKeys.params(Keys.of().andOwn(PARAMETER, "The rules read it by name."));
    private static final Key<Setting> RULES = Key.of(
            "rules",
            Shape.unreadList(Shape.map(RULE), 0, MAX_RULES),
            "The first rule that has a legal action which passes its if decides.");
    private static final Key<Setting> PRIORITY = Key.of(
            "priority",
            Priority.SHAPE,
            "Names of cards, types or tags. The earliest that can be played is, before any rule is asked.");
    private static final Keys KEYS = Keys.of(PolicyKeys.KIND, PARAMS, PRIORITY, RULES);

    @Override
    public String name() {
        return "script";
    }

    @Override
    public Optional<Keys> declaredKeys() {
        return Optional.of(KEYS);
    }

    @Override
    public Policy prepare(Setting file, Game game) {
        KEYS.checkFile(file);
        Map<String, Expr> names = new LinkedHashMap<>();
        game.variables().forEach(variable -> names.put(variable.name(), new Expr.Read(variable)));
        List<Double> parameters = new ArrayList<>();
        PARAMS.find(file).map(Setting::entries).orElse(Map.of()).forEach((name, value) -> {
            if (!ExprParser.isName(name)) {
                value.report("a parameter's name is letters, digits and '_', and not a word such as 'and' or 'min'");
            } else if (names.putIfAbsent(name, new Expr.Parameter(parameters.size())) != null) {
                value.report("the game has a variable of this name; call the parameter something else");
            }
            parameters.add(value.attempt(PARAMETER::read).orElse(0.0));
        });
        List<Setting> sources = sources(file);
        if (sources.size() > MAX_RULES) {
            throw RULES.in(file).error("a script has at most " + MAX_RULES + " rules");
        }
        List<ScriptRule> rules = file.readAll(top -> Setting.each(
                sources(top),
                source -> source.path().equals(PRIORITY.name())
                        ? Priority.rule(source.key("play").indexIn(game.verbs()), ScriptRule.ALWAYS, source, names)
                        : rule(source, game, names)));
        List<Integer> live = IntStream.range(0, rules.size())
                .filter(i -> !rules.get(i).isIdle())
                .boxed()
                .toList();
        return new Script(
                game,
                live.stream().map(sources::get).toList(),
                live.stream().map(rules::get).toList(),
                parameters);
    }

    private static List<Setting> sources(Setting file) {
        Optional<Setting> priority = PRIORITY.at(file);
        boolean hasRules = priority.isEmpty() || RULES.at(file).isPresent();
        return Stream.concat(priority.stream(), hasRules ? RULES.in(file).items().stream() : Stream.empty())
                .toList();
    }

    private static double parameter(Setting value) {
        String text = value.node().text();
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return value.bool() ? 1 : 0;
        }
        Numbers.refuseAmbiguousWhole(text, value::error);
        return value.figure().orElseThrow(() -> value.expected("a number")).doubleValue();
    }

    private static ScriptRule rule(Setting rule, Game game, Map<String, Expr> names) {
        NAME.attempt(RULE.check(rule));
        int verb = DO.in(rule).indexIn(game.verbs());
        Expr condition = IF.find(rule).flatMap(text -> expression(text, names)).orElse(ScriptRule.ALWAYS);
        if (RANKED.at(rule).isEmpty()) {
            return new ScriptRule(
                    verb,
                    condition,
                    BEST.find(rule).flatMap(best -> expression(best, names)).orElse(null));
        }
        BEST.at(rule).ifPresent(best -> best.report("a rule has either 'best' or 'priority'"));
        return Priority.rule(verb, condition, RANKED.in(rule), names);
    }

    private static Optional<Expr> expression(Setting text, Map<String, Expr> names) {
        return text.attempt(value -> ExprParser.parse(value, names));
    }
}
