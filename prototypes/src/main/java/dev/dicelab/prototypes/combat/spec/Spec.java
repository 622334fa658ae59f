package dev.dicelab.prototypes.combat.spec;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.expr.OwnMetrics;
import dev.dicelab.core.game.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * One combat prototype. Cards, dice, elements and enemies are known by their positions in these lists.
 *
 * @param slots 0 for a fight whose cards act when played, and whose dice, if any, are a pool
 * @param dice the spare ones last
 * @param statuses the built-in ones first
 * @param enemies every kind that the file has, whether or not it is met
 * @param encounters one for a single fight; for a row, its fights in order; for a map, all that a run can meet
 * @param passives those that can come into play, and those of the built-in statuses
 * @param inPlay what a game can bring up
 */
public record Spec(
        int maxTurns,
        int slots,
        Hero hero,
        Energy energy,
        List<CombatDie> dice,
        CombatDie.Blanks blanks,
        Names names,
        List<Card> cards,
        List<Status> statuses,
        List<Enemy> enemies,
        List<Encounter> encounters,
        List<Passive> passives,
        Rules rules,
        boolean isRun,
        RunPlan run,
        OwnMetrics metrics,
        Space space,
        InPlay inPlay,
        List<String> notices) {

    /** The largest HP, cost, weight or amount that a file can give. */
    public static final int MAX_NUMBER = 1_000_000;

    /** Amounts, Block and statuses stop here, so that nothing overflows. */
    public static final int CEILING = 1_000_000_000;

    /**
     * The hero.
     *
     * @param hand the cards drawn each turn
     * @param keepsHand whether every card is retained
     */
    public record Hero(Health health, List<Stacks> start, int hand, int maxHand, boolean keepsHand) {}

    public record Energy(int base, int perEmptySlot, boolean carry, int start, int max) {
        public int within(long energy) {
            return (int) Math.max(0, Math.min(max, energy));
        }
    }

    /** The enemies that a fight begins with, as positions among {@link #enemies}. */
    public record Encounter(String name, List<Integer> enemies) {}

    /**
     * The space that a state needs.
     *
     * @param scratch for the largest term of dice
     * @param tallies how many things count their uses in a turn or a fight
     * @param moves the effects that move cards, by their {@code id}
     * @param maxEnemies the prototype's own bound on living enemies, or 0
     */
    public record Space(int scratch, int tallies, List<Effect.MoveCards> moves, int maxEnemies) {}

    public boolean hasSlots() {
        return slots > 0;
    }

    public boolean hasMap() {
        return run.map() != null;
    }

    /** Only if it {@link #hasMap}. */
    public RunMap map() {
        return requireNonNull(run.map());
    }

    /** In a row, each fight is one. */
    public int floors() {
        return hasMap() ? map().floors().size() : encounters.size();
    }

    public int mostFights() {
        return hasMap() ? map().mostFights() : encounters.size();
    }

    /** Whether an effect can leave this to the player. */
    public boolean asks(Effect.Chore chore) {
        return inPlay.effects(Effect.Ask.class).anyMatch(ask -> ask.chore() == chore);
    }

    public boolean hasPotions() {
        return cardsInPlay().anyMatch(card -> card.kind() == Card.Kind.POTION);
    }

    /** The hero's gold, if the prototype has any. */
    public Optional<Quantity> gold() {
        return statuses.stream()
                .filter(status -> status.source() == Status.Source.GOLD)
                .map(Status::quantity)
                .findFirst();
    }

    /** The mean HP of the enemies that a room's fight begins with; 0 if it has none. */
    public double enemyHp(RunMap.Room room) {
        return room.encounters().stream()
                .mapToDouble(encounter -> hp(encounters.get(encounter), Health::mean))
                .average()
                .orElse(0);
    }

    public boolean hasPool() {
        return slots == 0 && !dice.isEmpty();
    }

    /** Whether a fight can ever have more than one enemy in it. */
    public boolean hasCrowds() {
        return inPlay.has(Effect.Summon.class)
                || encounters.stream().anyMatch(encounter -> encounter.enemies().size() > 1);
    }

    /** Whether the player can be asked to choose a card for an effect. */
    public boolean hasChoices() {
        return inPlay.effects(Effect.MoveCards.class).anyMatch(move -> move.pick() == Effect.Pick.CHOICE);
    }

    /** Whether the faces of the dice are a part of the fight, and not only the way to a roll. */
    public boolean hasLiveFaces() {
        return hasSlots()
                || rules.has("etch")
                || rules.has("scrape")
                || asks(Effect.Chore.ETCH)
                || asks(Effect.Chore.SCRAPE)
                || inPlay.effects(Effect.OnDice.class).anyMatch(effect -> !(effect instanceof Effect.GainDie));
    }

    /** Those that are announced, and are rules of their own. They are numbered first. */
    public List<Passive> loudPassives() {
        return passives.stream().filter(passive -> !passive.quiet()).toList();
    }

    /** Only that of a built-in status may not be. */
    public boolean isInPlay(Passive passive) {
        return !(passive.holder() instanceof Passive.OfStatus of)
                || inPlay.statuses().contains(of.status().status());
    }

    public Stream<Card> cardsInPlay() {
        return inPlay.cards().stream().map(cards::get);
    }

    public Stream<Status> statusesInPlay() {
        return inPlay.statuses().stream().map(statuses::get);
    }

    /** What can be switched off. The built-in statuses of a fight with slots are among its fixed rules. */
    public List<Rule> switchable() {
        List<Rule> all = new ArrayList<>(rules.inForce());
        statusesInPlay()
                .filter(status ->
                        !status.modifiers().isEmpty() && !(hasSlots() && status.source() == Status.Source.BUILT_IN))
                .forEach(status -> all.add(status.rule()));
        loudPassives().forEach(passive -> all.add(passive.rule()));
        enemiesInPlay()
                .filter(enemy -> enemy.phases().size() > 1)
                .forEach(enemy -> all.add(new Rule(
                        isRun || hasCrowds() ? "phases of " + enemy.name() : "phases",
                        enemy.path() + ".phases",
                        "The enemy changes as the fight goes on.")));
        all.addAll(run.rules());
        // Passives of different owners may have one name.
        Set<String> taken = new HashSet<>();
        return all.stream()
                .map(rule -> taken.add(rule.name().toLowerCase(Locale.ROOT))
                        ? rule
                        : new Rule(rule.path(), rule.path(), rule.sentence()))
                .toList();
    }

    /** The faces that can come onto a die without being etched. */
    public Stream<Integer> givenFaces() {
        return Stream.concat(
                dice.stream().flatMap(die -> die.faces().stream()),
                inPlay.effects(Effect.Write.class).map(Effect.Write::face));
    }

    public boolean isOnADie(int card) {
        return givenFaces().anyMatch(face -> face == Face.etched(card));
    }

    public List<Quantity> quantities() {
        return names.quantities();
    }

    public List<String> elements() {
        return names.elements();
    }

    /** The dice that are on the table from the start, and so not the spare ones. */
    public List<CombatDie> ownDice() {
        return dice.stream().filter(die -> !die.spare()).toList();
    }

    public Stream<Enemy> enemiesInPlay() {
        return inPlay.enemies().stream().map(enemies::get);
    }

    /** The HP that each encounter begins with, by some reckoning of one enemy's. */
    public DoubleStream hp(ToDoubleFunction<Health> each) {
        return encounters.stream().mapToDouble(encounter -> hp(encounter, each));
    }

    private double hp(Encounter encounter, ToDoubleFunction<Health> each) {
        return encounter.enemies().stream()
                .mapToDouble(enemy -> each.applyAsDouble(enemies.get(enemy).health()))
                .sum();
    }

    /** A face in a word: a slot, an element, pips, a card in square brackets, or "-" for a blank. */
    public String faceName(int die, int face) {
        if (Face.isEtched(face)) {
            return "[" + cards.get(Face.card(face)).name() + "]";
        }
        if (face == Face.BLANK) {
            return "-";
        }
        if (face == Face.WILD) {
            return "wild";
        }
        return switch (dice.get(die).role()) {
            case PICKS -> Integer.toString(face + 1);
            case MATCHES -> elements().get(face);
            case POOL ->
                Face.hasPips(face) ? Integer.toString(face) : elements().get(Face.symbolOf(face));
        };
    }
}
