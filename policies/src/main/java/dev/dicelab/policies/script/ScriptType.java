package dev.dicelab.policies.script;

import dev.dicelab.core.expr.Expr;
import dev.dicelab.core.expr.ExprParser;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code policy: script}. */
public final class ScriptType implements PolicyType {
    private static final int MAX_RULES = 500;

    @Override
    public String name() {
        return "script";
    }

    @Override
    public Policy prepare(Setting file, Game game) {
        file.allowBesideHeader("policy", "params", "rules");
        Map<String, Expr> names = new LinkedHashMap<>();
        game.variables().forEach(variable -> names.put(variable.name(), new Expr.Read(variable)));
        List<Double> parameters = new ArrayList<>();
        file.find("params").map(Setting::entries).orElse(Map.of()).forEach((name, value) -> {
            if (!ExprParser.isName(name)) {
                value.report(value.error(
                        "a parameter's name is letters, digits and '_', and not a word such as 'and' or 'min'"));
            } else if (names.putIfAbsent(name, new Expr.Parameter(parameters.size())) != null) {
                value.report(value.error("the game has a variable of this name; call the parameter something else"));
            }
            parameters.add(value.attempt(ScriptType::parameter).orElse(0.0));
        });
        List<Setting> rules = file.get("rules").items();
        if (rules.size() > MAX_RULES) {
            throw file.get("rules").error("a script has at most " + MAX_RULES + " rules");
        }
        List<ScriptRule> checked =
                file.readAll(top -> Setting.each(top.get("rules").items(), rule -> rule(rule, game, names)));
        return new Script(game, rules, checked, parameters);
    }

    private static double parameter(Setting value) {
        String text = value.node() instanceof Node.Scalar scalar ? scalar.text() : "";
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return value.bool() ? 1 : 0;
        }
        Numbers.refuseAmbiguousWhole(text, value::error);
        return Numbers.parseShare(text)
                .orElseThrow(() -> value.expected("a number"))
                .doubleValue();
    }

    private static ScriptRule rule(Setting rule, Game game, Map<String, Expr> names) {
        rule.allow("do", "if", "best", "name").attempt("name", Setting::text);
        return new ScriptRule(
                rule.get("do").indexIn(game.verbs()),
                rule.find("if")
                        .flatMap(condition -> expression(condition, names))
                        .orElse(ScriptRule.ALWAYS),
                rule.find("best").flatMap(best -> expression(best, names)).orElse(null));
    }

    private static Optional<Expr> expression(Setting text, Map<String, Expr> names) {
        return text.attempt(value -> ExprParser.parse(value, names));
    }
}
