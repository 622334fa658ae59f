package dev.dicelab.policies.script;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.expr.Expr;
import dev.dicelab.core.expr.ExprCompiler;
import dev.dicelab.core.expr.Formula;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Links a script's rules into a chain of {@link Step}s, each a class of its own copied from {@link StepTemplate}. */
final class Steps {
    /** Equal scripts share their classes, whatever their parameters, so the cells of a sweep do not each start cold. */
    private static final Map<List<ScriptRule>, Step> LINKED = new ConcurrentHashMap<>();

    private static final Step DEFAULT = (view, desk) -> {
        desk.rule = Step.DEFAULT_ACTION;
        return view.defaultAction();
    };

    /** The constants of one copy of the template. */
    record Parts(
            int rule,
            int verb,
            Formula guard,
            Formula filter,
            @Nullable Formula best,
            Step next) {}

    private Steps() {}

    static Step link(List<ScriptRule> rules) {
        return LINKED.computeIfAbsent(rules, Steps::define);
    }

    static Parts partsOf(MethodHandles.Lookup copy) {
        try {
            return MethodHandles.classData(copy, "_", Parts.class);
        } catch (IllegalAccessException e) {
            throw new LinkageError("a script's rule did not load", e);
        }
    }

    private static Step define(List<ScriptRule> rules) {
        try (InputStream in = requireNonNull(Steps.class.getResourceAsStream("StepTemplate.class"))) {
            byte[] template = in.readAllBytes();
            Step next = DEFAULT;
            for (int i = rules.size() - 1; i >= 0; i--) {
                ScriptRule rule = rules.get(i);
                Expr best = rule.best();
                Parts parts = new Parts(
                        i,
                        rule.verb(),
                        ExprCompiler.compile(rule.guard()),
                        ExprCompiler.compile(rule.filter()),
                        best == null ? null : ExprCompiler.compile(best),
                        next);
                next = (Step) MethodHandles.lookup()
                        .defineHiddenClassWithClassData(template, parts, true)
                        .lookupClass()
                        .getDeclaredConstructor()
                        .newInstance();
            }
            return next;
        } catch (IOException | ReflectiveOperationException e) {
            throw new LinkageError("a script's rule did not load", e);
        }
    }
}
