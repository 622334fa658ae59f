package dev.dicelab.prototypes.combat.load;

import dev.dicelab.core.game.Rule;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.load.effects.BuiltInStatuses;
import dev.dicelab.prototypes.combat.load.effects.EffectsReader;
import dev.dicelab.prototypes.combat.load.effects.Scope;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import dev.dicelab.prototypes.combat.load.effects.Topic;
import dev.dicelab.prototypes.combat.spec.Cue;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Limits;
import dev.dicelab.prototypes.combat.spec.Passive;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Share;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the {@code passives} of the hero, of statuses, of cards and of enemies, and gathers them. */
final class PassivesReader {
    private static final List<String> CUES =
            Cue.ALL.stream().map(cue -> cue.word).toList();

    private static final Key<Cue> ON = Key.of(
                    "on", Shape.word(CUES).readBy(word -> Cue.ALL.get(word.position(CUES))), "What sets it off.")
            .needed();
    private static final Key<BigDecimal> BELOW =
            Key.of("below", Shape.share(), "With on: threshold, the share of maxHp.");
    private static final Key<Setting> IF = Shapes.condition("It fires only when this holds.");
    private static final Key<Setting> EFFECTS =
            Shapes.effects("What fires, in order.").needed();
    private static final Key<Boolean> QUIET = Key.flag(
            "quiet",
            "Whether it passes for a part of its holder: replays do not announce it, and it is no rule of its own.");
    private static final Key<Boolean> IN_HAND = Key.of(
                    "inHand",
                    Shape.flag(),
                    "For a card's passive: whether it fires for each copy in the hand, and not when the event is about this card.")
            .byDefault("true for an event with no card");
    private static final Keys KEYS = Keys.of(
            ON,
            BELOW,
            IF,
            EFFECTS,
            LimitsReader.PER_TURN,
            LimitsReader.PER_FIGHT,
            LimitsReader.PER_RUN,
            QUIET,
            IN_HAND,
            Shapes.DESCRIPTION);

    private final EffectsReader effects;
    private final LimitsReader limits;
    private final List<Passive> all = new ArrayList<>();
    private final boolean hasMap;
    private int own;

    PassivesReader(EffectsReader effects, LimitsReader limits, boolean hasMap) {
        this.hasMap = hasMap;
        this.effects = effects;
        this.limits = limits;
    }

    static Key<Setting> key(String help) {
        return Key.of(
                "passives",
                Shape.named("passives", () -> Shape.byName(Shape.map(KEYS)).unread()),
                help);
    }

    List<Passive> all() {
        return List.copyOf(all);
    }

    void read(Key<Setting> key, Setting owner, Passive.Holder holder) {
        read(key, owner, holder, "");
    }

    /** With some words before the name of each. */
    void read(Key<Setting> key, Setting owner, Passive.Holder holder, String prefix) {
        key.entries(owner).forEach((name, passive) -> {
            if (!BuiltInStatuses.isSourceOf(passive) && own++ == Passive.MAX) {
                throw passive.error("a prototype has at most " + Passive.MAX + " passives");
            }
            passive.attempt(body -> passive(prefix + name, KEYS.check(body), holder))
                    .ifPresent(all::add);
        });
    }

    private Passive passive(String name, Setting passive, Passive.Holder holder) {
        Limits bounds = limits.of(
                LimitsReader.PER_TURN.in(passive),
                LimitsReader.PER_FIGHT.in(passive),
                LimitsReader.PER_RUN.in(passive));
        Optional<Cue> on = ON.attempt(passive);
        if (on.isEmpty()) {
            // Whichever event was meant, these are faults under it.
            effects.read(EFFECTS.get(passive), Scope.SIDES.and(Topic.values()));
        }
        Cue cue = on.orElseThrow();
        if (cue != Cue.THRESHOLD && BELOW.at(passive).isPresent()) {
            passive.report(BELOW.get(passive)
                    .error("this goes only with 'on: threshold'; otherwise write 'if: self.hp < ...'"));
        }
        String sentence =
                Shapes.DESCRIPTION.at(passive).map(Setting::text).orElse("On " + cue.word + ", " + name + " fires.");
        if (cue.isBetween() && holder instanceof Passive.OfEnemy) {
            passive.report(ON.get(passive).error("this comes between fights, when there is no enemy"));
        }
        // Without a map it never fires, and what it names may be missing.
        Effects fired = cue.isBetween() && !hasMap ? Effects.NONE : effects.read(EFFECTS.get(passive), scope(cue));
        if (cue == Cue.DEATH
                && fired.all(Effect.Summon.class).anyMatch(Effect.Summon::replaces)
                && !fired.prints(Quantity.HP)) {
            passive.report(EFFECTS.get(passive)
                    .error("a split hands on the enemy's HP, and at its death it has none; use 'summon'"));
        }
        return new Passive(
                all.size(),
                new Rule(name, passive.path(), sentence),
                passive.location(),
                holder(passive, cue, holder),
                cue,
                cue == Cue.THRESHOLD ? Share.of(BELOW.in(passive)) : Share.NONE,
                effects.formulas.condition(IF, passive, scope(cue)),
                bounds,
                QUIET.in(passive),
                fired);
    }

    private static Passive.Holder holder(Setting passive, Cue cue, Passive.Holder holder) {
        if (!(holder instanceof Passive.OfCard of)) {
            IN_HAND.at(passive).ifPresent(key -> key.report("this goes only in a card's passive"));
            return holder;
        }
        boolean hasCard = cue.about == Cue.About.CARD || cue.about == Cue.About.CARD_AND_DIE;
        return new Passive.OfCard(of.card(), IN_HAND.find(passive).orElse(of.inHand() || !hasCard));
    }

    private static Scope scope(Cue cue) {
        // No intent has been shown when a fight starts.
        Scope scope = cue.isBetween() ? Scope.BETWEEN : cue == Cue.FIGHT_START ? Scope.SIDES : Scope.HERO;
        return switch (cue.about) {
            case NOTHING -> scope;
            case CARD -> scope.and(Topic.CARD);
            case DIE -> scope.and(Topic.DIE);
            case CARD_AND_DIE -> scope.and(Topic.CARD, Topic.DIE);
            case AMOUNT -> scope.and(Topic.AMOUNT, Topic.CARD);
        };
    }
}
