package dev.dicelab.prototypes.combat.engine;

import dev.dicelab.core.game.PlayException;
import dev.dicelab.prototypes.combat.spec.Amount;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Health;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Stacks;
import dev.dicelab.prototypes.combat.spec.Status;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Luck;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Units;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings units into a fight, with whatever is rolled for them once, and takes out enemies that leave. */
public final class Summons {
    private final Board board;
    private final Units units;
    private final Chance chance;
    private final int most;
    private final boolean bounded;

    Summons(Board board, Chance chance) {
        this.board = board;
        this.chance = chance;
        units = board.units;
        most = Units.mostAlive(board.spec);
        bounded = board.spec.space().maxEnemies() > 0;
    }

    /** The enemies of a fight, and then the hero's starting statuses. Each has luck of its own. */
    public void begin(Spec.Encounter encounter) {
        enterEnemies(encounter);
        board.startLuck.seek(0);
        give(
                board.hero,
                board.spec.hero().start(),
                board.startLuck,
                !board.spec.hasMap() && board.progress.floor() == 0,
                true);
    }

    void enterEnemies(Spec.Encounter encounter) {
        Luck luck = board.startLuck;
        luck.start(board.progress.fightSeed());
        units.clearEnemies();
        for (int i = 0; i < encounter.enemies().size(); i++) {
            luck.seek(i + 1);
            int kind = encounter.enemies().get(i);
            Health health = board.spec.enemies().get(kind).health();
            int hp = roll(health, luck);
            enter(kind, hp, health.maxFor(hp), null, luck);
        }
        units.faceFront();
    }

    /** The hero, at the start of a game. */
    public void enterHero() {
        Health health = board.spec.hero().health();
        board.startLuck.start(board.progress.fightSeed());
        board.startLuck.seek(-1);
        int hp = roll(health, board.startLuck);
        board.hero.enter(hp, health.maxFor(hp));
        if (board.spec.hasMap()) {
            board.units.empty();
            give(board.hero, board.spec.hero().start(), board.startLuck, true, false);
        }
    }

    private static int roll(Health health, Luck luck) {
        return health.least() + luck.nextInt(health.most() - health.least() + 1);
    }

    private Unit enter(int kind, int hp, int maxHp, @Nullable Unit before, Luck luck) {
        Unit enemy = units.enter(kind, hp, maxHp, before);
        units.face(enemy);
        give(enemy, board.spec.enemies().get(kind).start(), luck, true, true);
        return enemy;
    }

    /** Gives what lasts for a run, what does not, or both. On a map it comes on top of what the hero has gained. */
    private void give(Unit unit, List<Stacks> start, Luck luck, boolean lasting, boolean passing) {
        for (int i = 0; i < start.size(); i++) {
            Quantity quantity = start.get(i).quantity();
            boolean lasts = quantity.type() == Quantity.Type.STATUS
                    && board.spec.statuses().get(quantity.status()).lasts() == Status.Lasts.RUN;
            if (lasts ? lasting : passing) {
                long rolled = chance.roll(start.get(i).amount(), unit, luck)
                        + (board.spec.hasMap() ? unit.has(quantity.column()) : 0);
                unit.hold(quantity.column(), (int) Math.min(quantity.max(), rolled));
            }
        }
    }

    void summon(Effect.Summon summon, Unit owner) {
        Unit concerned = units.foe();
        if (units.living() - (concerned.isDying() || summon.replaces() ? 1 : 0) >= most) {
            if (bounded) {
                return;
            }
            throw new PlayException(summon.location() + ": more than " + most
                    + " enemies would live at once; give the prototype a maxEnemies, or the effect an 'if'");
        }
        if (!units.hasRoom()) {
            throw new PlayException(
                    summon.location() + ": more than " + Units.MAX_ENEMIES + " enemies have entered in one turn");
        }
        Luck luck = board.luckOf(owner);
        Health health = board.spec.enemies().get(summon.kind()).health();
        Amount given = summon.hp();
        int hp = given == null ? roll(health, luck) : (int) Math.min(Spec.MAX_NUMBER, chance.amount(given, owner));
        if (hp > 0) {
            Unit before = summon.place() == Effect.Place.HERE
                    ? concerned
                    : summon.place() == Effect.Place.FIRST ? units.first() : null;
            Unit enemy = enter(summon.kind(), hp, given == null ? health.maxFor(hp) : hp, before, luck);
            units.face(concerned);
            board.events.tell(Events.ENTER, enemy.id, enemy.kind(), 0);
        }
    }

    void leave(Unit enemy) {
        if (enemy != board.hero && !enemy.isGone()) {
            units.remove(enemy);
            board.events.tell(Events.EXIT, enemy.id, 0, enemy.kind());
        }
    }
}
