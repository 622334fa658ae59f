package stakes;

import dev.dicelab.core.catalog.BuiltIn;
import dev.dicelab.core.catalog.Shelf;
import dev.dicelab.core.detail.Explained;
import dev.dicelab.core.game.Carded;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.game.Narrated;
import dev.dicelab.core.game.Scored;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.probe.Probed;
import dev.dicelab.core.probe.Tunable;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.solve.Solvable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Stakes with every ability, in which the method that a prototype's {@code hook} names fails in its {@code way}. */
public class Faulty implements GameType {
    static final Class<?>[] ABILITIES = {
        Game.class, Explained.class, Solvable.class, Narrated.class, Scored.class, Carded.class, Probed.class, Tunable.class
    };
    static final Set<Class<?>> PARTS =
            Set.of(GameState.class, Policy.class, Player.class, Supplier.class, Narrated.Narrator.class, Probed.Probe.class);

    public String name() {
        return "faulty";
    }

    public Game load(Setting prototype) {
        prototype.allowBesideHeader("hook", "way", "size");
        Fault fault = new Fault(prototype.get("hook").text(), prototype.get("way").text());
        return fault.strikes("load") ? null : (Game) fault.around(new Abilities(fault), ABILITIES);
    }

    /** {@code policy: roller}, which fails as its game does. */
    public static class Roller implements PolicyType {
        public String name() {
            return "roller";
        }

        public Policy prepare(Setting file, Game game) {
            Fault fault = ((Around) Proxy.getInvocationHandler(game)).fault();
            return fault.strikes("prepare") ? null : ((Solvable) game).policy(Solvable.Aim.WINS);
        }
    }

    public static class NullShelf implements Shelf {
        public List<BuiltIn> builtIns() {
            return null;
        }
    }

    public static class ThrowingShelf implements Shelf {
        public List<BuiltIn> builtIns() {
            throw new Error("no shelf");
        }
    }

    static class Table {
        static final int SIZE = Integer.parseInt("six");
    }

    /** The test leaves this class out of the jar. */
    static class Absent {}

    record Fault(String hook, String way) {
        /** True if the method is to return null. */
        boolean strikes(String method) {
            if (!method.equals(hook)) {
                return false;
            }
            return switch (way) {
                case "exception" -> throw new IllegalStateException("broken");
                case "error" -> throw new Error("broken");
                case "checked" -> Fault.<RuntimeException>undeclared(new IOException("broken"));
                case "io" -> throw new UncheckedIOException(new IOException("broken"));
                case "overflow" -> strikes(method);
                case "initialiser" -> Table.SIZE > 0;
                case "absent" -> new Absent() == null;
                case "exit" -> {
                    System.exit(1);
                    yield false;
                }
                default -> true;
            };
        }

        @SuppressWarnings("unchecked")
        static <T extends Throwable> boolean undeclared(Throwable thrown) throws T {
            throw (T) thrown;
        }

        Object around(Object target, Class<?>... types) {
            return Proxy.newProxyInstance(Faulty.class.getClassLoader(), types, new Around(this, target));
        }
    }

    record Around(Fault fault, Object target) implements InvocationHandler {
        public Object invoke(Object proxy, Method method, Object[] args) throws Throwable {
            if (fault.strikes(method.getName())) {
                return null;
            }
            if (method.getName().equals("facing")) {
                return proxy;
            }
            Object doer = method.getDeclaringClass().isInstance(target) ? target : new Stakes.Rules("", 1);
            try {
                Object result = target instanceof Abilities own && method.getName().equals("variables")
                        ? own.variables
                        : method.invoke(doer, args == null ? null : Stream.of(args).map(Around::bare).toArray());
                return PARTS.contains(method.getReturnType()) ? fault.around(result, method.getReturnType()) : result;
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        }

        static Object bare(Object value) {
            return value instanceof GameState && Proxy.isProxyClass(value.getClass())
                    ? ((Around) Proxy.getInvocationHandler(value)).target()
                    : value;
        }
    }

    /** What Stakes lacks. */
    static final class Abilities implements Narrated, Scored, Carded, Probed, Tunable {
        final List<Variable> variables;

        Abilities(Fault fault) {
            variables = List.of(new Variable("lead", "The lead.", List.of(), (view, action) -> fault.strikes("variable") ? 1 : 0));
        }

        public Narrator narrator(GameState state, long game, Consumer<Told> audience) {
            return new Narrator() {
                public void on(int event, int a, int b, int c) {}

                public void chose(int action, String by) {}

                public List<String> table() {
                    return List.of("A die.");
                }
            };
        }

        public double score(GameState finished) {
            return 0;
        }

        public List<String> cards() {
            return List.of("ace");
        }

        public Change oneMore(String card) {
            return Change.of("size", "2");
        }

        public Change oneDud() {
            return Change.of("size", "3");
        }

        public Map<String, Keys> probes() {
            return Map.of("own", Keys.of());
        }

        public Probe probe(String check, Setting clause) {
            return games -> null;
        }

        public List<Trait> audit(Games games) {
            return List.of();
        }

        public List<String> tunablePaths() {
            return List.of();
        }
    }
}
