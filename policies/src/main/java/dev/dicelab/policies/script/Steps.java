package dev.dicelab.policies.script;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.expr.ExprCompiler;
import dev.dicelab.core.expr.Formula;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Links a script's rules into a chain of {@link Step}s. {@link ListStep} and {@link GridStep} are never used as they are:
 * each rule gets a copy of one. In a copy the verb, the formulas and the next rule are constants, so the JIT compiles the
 * script to straight-line code, where one shared loop would make a virtual call for every action.
 */
final class Steps {
    /** Equal scripts share their classes, whatever their parameters, so the cells of a sweep do not each start cold. */
    private static final Map<List<Plan>, Step> LINKED = new ConcurrentHashMap<>();

    private static final Step DEFAULT = (view, workspace) -> {
        workspace.rule = Step.DEFAULT_ACTION;
        return view.defaultAction();
    };

    /** The constants of one copy of the template. */
    record Parts(
            int rule,
            Plan plan,
            Formula guard,
            Formula filter,
            @Nullable Formula gateNumber,
            @Nullable Formula best,
            @Nullable Formula ofColumn,
            Step next) {}

    private Steps() {}

    static Step link(List<Plan> rules) {
        return LINKED.computeIfAbsent(rules, Steps::define);
    }

    static Parts partsOf(MethodHandles.Lookup copy) {
        try {
            return MethodHandles.classData(copy, "_", Parts.class);
        } catch (IllegalAccessException e) {
            throw new LinkageError("a script's rule did not load", e);
        }
    }

    private static Step define(List<Plan> rules) {
        Step next = DEFAULT;
        for (int i = rules.size() - 1; i >= 0; i--) {
            Plan plan = rules.get(i);

            Plan.Gate gate = plan.gate();
            next = copy(
                    plan.grid() == null ? "ListStep.class" : "GridStep.class",
                    new Parts(
                            i,
                            plan,
                            ExprCompiler.compile(plan.guard()),
                            ExprCompiler.compile(plan.filter()),
                            gate == null ? null : ExprCompiler.compile(gate.number()),
                            plan.best() == null ? null : ExprCompiler.compile(plan.best()),
                            plan.ofColumn() == null ? null : ExprCompiler.compile(plan.ofColumn()),
                            next));
        }
        return next;
    }

    private static Step copy(String template, Parts parts) {
        try (InputStream in = requireNonNull(Steps.class.getResourceAsStream(template))) {
            return (Step) MethodHandles.lookup()
                    .defineHiddenClassWithClassData(in.readAllBytes(), parts, true)
                    .lookupClass()
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (IOException | ReflectiveOperationException e) {
            throw new LinkageError("a script's rule did not load", e);
        }
    }
}
