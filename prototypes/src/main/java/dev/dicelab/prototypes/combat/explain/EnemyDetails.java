package dev.dicelab.prototypes.combat.explain;

import dev.dicelab.core.detail.DetailTable;
import dev.dicelab.core.detail.Notes;
import dev.dicelab.core.game.Metric;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Enemy;
import dev.dicelab.prototypes.combat.spec.Passive;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Events;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Follows fights, and notes what each kind of enemy deals and takes. */
final class EnemyDetails {
    private final Spec spec;
    private final Notes notes;
    private final int table;

    /** By kind, with the hero's own doing last. */
    private final long[] dealt;

    private final long[] taken;
    private final long[] met;
    private final long[] killed;
    private final int[] rows;

    EnemyDetails(Spec spec, Notes notes, int table) {
        this.spec = spec;
        this.notes = notes;
        this.table = table;
        dealt = new long[spec.enemies().size() + 1];
        taken = dealt.clone();
        met = dealt.clone();
        killed = dealt.clone();
        rows = IntStream.concat(
                        spec.inPlay().enemies().stream().mapToInt(Integer::intValue),
                        IntStream.of(row(Events.NO_ENEMY)).filter(own -> canHurtThemself(spec)))
                .toArray();
    }

    private static boolean canHurtThemself(Spec spec) {
        return Stream.of(
                        spec.cardsInPlay().map(Card::effects),
                        spec.passives().stream()
                                .filter(passive -> passive.canBelongTo(false) && spec.isInPlay(passive))
                                .map(Passive::effects),
                        spec.run().rewards().stream().map(Reward::effects),
                        Stream.ofNullable(spec.rules().doubles()))
                .flatMap(lists -> lists.flatMap(effects -> effects.all(Effect.Shift.class)))
                .anyMatch(shift -> shift.hurts() && !shift.aim().isEnemy(false));
    }

    /** For the lone enemy of a fight with slots, the other figures say it all. */
    static boolean isFor(Spec spec) {
        return spec.hasCrowds() || !spec.hasSlots();
    }

    static DetailTable table(Spec spec) {
        List<String> names = spec.enemies().stream().map(Enemy::name).toList();
        // The summary of a map has its encounters instead.
        UnaryOperator<Metric> main = metric -> spec.hasMap() ? metric : metric.asHeadline();
        return new DetailTable(
                        "enemies",
                        "Damage by enemy, per " + (FightDetails.isWholeRun(spec) ? "run" : "fight")
                                + ". Enemies of one kind count together",
                        "Enemy",
                        row -> row == names.size()
                                ? "the hero's own cards and statuses"
                                : names.get(row)
                                        + (Collections.frequency(names, names.get(row)) > 1
                                                ? " (" + spec.enemies().get(row).path() + ")"
                                                : ""),
                        List.of(
                                main.apply(DetailTable.mean("damageToHero", "HP it took from the hero")),
                                main.apply(DetailTable.ratio("damageShare", "Share of that")
                                        .asShare()),
                                main.apply(DetailTable.mean("damageTaken", "HP it lost")),
                                DetailTable.mean("met", "Met"),
                                DetailTable.mean("killed", "Killed")))
                .plotted("HP that each enemy takes from the hero", "HP", "damageToHero");
    }

    void on(int event, int first, int second, int third) {
        switch (event) {
            case Events.FIGHT_START -> {
                List<Integer> enemies = spec.encounters().get(first).enemies();
                for (int i = 0; i < enemies.size(); i++) {
                    met[enemies.get(i)]++;
                }
            }
            case Events.ENTER -> met[second]++;
            case Events.EXIT -> killed[row(third)] += third == Events.NO_ENEMY ? 0 : second;
            case Events.HARM -> {
                dealt[row(first)] += second;
                taken[row(first)] += third;
            }
            default -> {}
        }
    }

    private int row(int kind) {
        return kind == Events.NO_ENEMY ? dealt.length - 1 : kind;
    }

    void finished() {
        long all = 0;
        for (long hp : dealt) {
            all += hp;
        }
        for (int kind : rows) {
            // A fight that is studied alone has only some of the run's enemies.
            if (spec.run().only() != null && met[kind] == 0 && kind != row(Events.NO_ENEMY)) {
                continue;
            }
            notes.add(table, kind, 0, dealt[kind]);
            notes.add(table, kind, 1, dealt[kind], all);
            notes.add(table, kind, 2, taken[kind]);
            notes.add(table, kind, 3, met[kind]);
            notes.add(table, kind, 4, killed[kind]);
        }

        Arrays.fill(dealt, 0);
        Arrays.fill(taken, 0);
        Arrays.fill(met, 0);
        Arrays.fill(killed, 0);
    }
}
