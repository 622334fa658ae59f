package stakes;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.detail.Distribution;
import dev.dicelab.core.detail.Explained;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Event;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.game.Listener;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.solve.Solution;
import dev.dicelab.core.solve.Solvable;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * A plug-in's game with no built-ins, which a prototype's {@code fault} breaks in one of many ways. Two seats take two
 * turns each, to roll a d6 or take 3. The first seat wins with more points.
 */
public class Stakes implements GameType {
    static final int ROLL = Actions.of(0, 0);
    static final int TAKE = Actions.of(1, 0);
    static final AtomicLong STARTS = new AtomicLong();

    public static class Clash extends Stakes {
        @Override
        public String name() {
            return "PIG";
        }
    }

    public static class Throwing extends Stakes {
        public Throwing() {
            throw new IllegalStateException("no licence");
        }
    }

    @Override
    public String name() {
        return "stakes";
    }

    @Override
    public Game load(Setting prototype) {
        prototype.allowBesideHeader("fault", "seats", "lucky");
        String fault = prototype.find("fault").map(Setting::text).orElse("");
        if (fault.equals("load")) {
            throw new IllegalStateException("cannot load");
        }
        return new Rules(fault, prototype.integer("seats", 1, 3, 2));
    }

    record Rules(String fault, int seats) implements Game, Explained, Solvable {
        public List<String> verbs() {
            return List.of("roll", "take");
        }

        public List<Variable> variables() {
            return List.of(new Variable("lead", "The first seat's lead.", List.of(), (view, action) -> switch (fault) {
                case "nan-variable" -> Double.NaN;
                case "action-variable" -> action;
                case "telltale" -> ((State) view).next;
                default -> ((State) view).lead[0];
            }));
        }

        public List<String> measures() {
            return List.of("won", "turns", "lead");
        }

        public List<Metric> metrics() {
            return List.of(
                    Metric.rate(fault.equals("first-metric") ? "wins" : Metric.WIN_RATE, "Wins", 0).asHeadline(),
                    Metric.mean("lead", "Lead", fault.equals("no-measure") ? 3 : 2));
        }

        public List<Rule> rules() {
            return fault.equals("stuck-rule") ? List.of(new Rule("luck", "lucky", "Always.")) : List.of();
        }

        public List<Event> events() {
            return List.of(new Event("score", List.of("points")));
        }

        public int maxActions() {
            return 2;
        }

        public GameState newState() {
            return new State(fault, seats);
        }

        public int turnsMeasure() {
            return 1;
        }

        public int marginMeasure() {
            return 2;
        }

        public List<Distribution> distributions() {
            return List.of(new Distribution("lead", "Lead", 2, 1));
        }

        public Policy policy(Aim aim) {
            return new Policy() {
                public Player newPlayer() {
                    return (view, luck) -> ROLL;
                }

                public boolean isDeterministic() {
                    return true;
                }
            };
        }

        /** For players who always roll. */
        public Supplier<Solution> solver(List<Seat> players, Setting position) {
            return () -> {
                int wins = 0;
                for (int dice = 0; dice < 1296; dice++) {
                    wins += dice % 6 + dice / 6 % 6 > dice / 36 % 6 + dice / 216 ? 1 : 0;
                }
                Solution.Value value = new Solution.Value(metrics().get(0), wins / 1296.0);
                return new Solution(List.of("First", "Second"), List.of(value), List.of(), null, List.of());
            };
        }
    }

    static final class State implements GameState {
        final String fault;
        final int seats;
        final RandomStream luck = new RandomStream("die");
        int[] lead = {0};
        int turn;
        int next;
        Listener listener;

        State(String fault, int seats) {
            this.fault = fault;
            this.seats = seats;
        }

        public void start(long seed) {
            luck.start(fault.equals("own-luck") ? STARTS.incrementAndGet() : fault.equals("no-seed") ? 0 : seed);
            lead[0] = fault.equals("no-reset") ? lead[0] : 0;
            turn = 0;
            next = 1 + luck.nextInt(6);
        }

        public void apply(int action) {
            if (fault.equals("throws") && lead[0] == 6) {
                throw new IllegalStateException("six ahead");
            }
            int points = action == ROLL ? next : 3;
            if (fault.equals("rare-luck")) {
                points = turn == 0 && next == 6 ? 4 : 3;
            }
            next = 1 + luck.nextInt(6);
            lead[0] += turn % 2 == 0 ? points : -points;
            turn += fault.equals("endless") ? 0 : 1;
            if (listener != null) {
                lead[0] += fault.equals("shy") ? 1 : 0;
                listener.on(fault.equals("event") ? 1 : 0, points, 0, 0);
            }
        }

        public Outcome outcome() {
            return turn < 4 ? Outcome.PLAYING : lead[0] > 0 ? Outcome.WIN : Outcome.LOSS;
        }

        public void measure(double[] into, int start) {
            int from = fault.equals("offset") ? 0 : start;
            int won = lead[0] > 0 ? 1 : 0;
            if (won == 1 || !fault.equals("unwritten")) {
                into[from] = fault.equals("rate") ? 2 * won : fault.equals("loser") ? 1 - won : won;
            }
            into[from + 1] = turn;
            into[from + 2] = fault.equals("nan") ? Double.NaN : fault.equals("infinite") ? 1 / 0.0 : lead[0];
        }

        public int mover() {
            return turn % seats;
        }

        public boolean allows(int action) {
            return turn < 4 && (action == ROLL || action == TAKE || fault.equals("lax"));
        }

        public int legal(int verb, int[] actions, int from) {
            actions[from] = Actions.of(verb, 0);
            return from + 1;
        }

        public int defaultAction() {
            return TAKE;
        }

        public String describe(int action) {
            return action == ROLL || fault.equals("same-words") ? "roll" : "take";
        }

        public void copyInto(GameState state) {
            State other = (State) state;
            if (!fault.equals("part-copy")) {
                luck.copyInto(other.luck);
            }
            other.lead = fault.equals("shared-copy") ? lead : lead.clone();
            other.turn = turn;
            other.next = next;
        }

        public void imagine(GameState into, long seed) {
            copyInto(into);
            State other = (State) into;
            if (!fault.equals("same-world")) {
                other.luck.start(seed);
                other.next = fault.equals("peek") ? next : 1 + other.luck.nextInt(6);
            }
        }

        public void listen(Listener next) {
            listener = next;
        }
    }
}
