package dev.dicelab.prototypes.combat.load.effects;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.aim.Selector;
import dev.dicelab.prototypes.combat.state.Bits;
import java.util.List;
import java.util.stream.Stream;

/** Reads the effects that change the dice. */
record FaceEffectsReader(Names names, FormulaReader formulas) {
    private static final String RANDOM = "random";

    private static final Key<Setting> DIE =
            Key.of("die", Shapes.NAME, "The die to look at.").byDefault("all");
    private static final Key<Setting> IF = Shapes.condition("Which faces pass, such as face.etched.");
    private static final Key<Setting> BEST =
            Key.of("best", Shape.formula(), "The face with the highest value is taken; random draws one.");
    private static final Keys SELECTOR = Keys.of(DIE, IF, BEST);

    private static final Key<Setting> CARD = Key.of("card", Shapes.NAME, "The card to write.");
    private static final Key<Setting> BASE = Key.of("base", Shapes.NAME, "A slot's number, pips, an element or wild.");
    private static final Key<Selector.Among> ONTO =
            Key.word("onto", Selector.Among.BLANK, "The faces that it may take.");
    private static final Keys WRITTEN = Keys.of(CARD, BASE, ONTO).and(SELECTOR);

    private static final Key<Setting> WRITE =
            Key.of("write", Shape.map(WRITTEN), "Writes a card or a base face on a die.");
    private static final Key<Setting> SCRAPE = Key.of(
            "scrape",
            Shape.anyOf(Shape.map(SELECTOR), Shapes.AMOUNT),
            "Blanks a written face. Between fights, a number lets the player choose so many.");
    private static final Key<Setting> SWAP =
            Key.of("swap", Shape.unreadList(Shape.map(SELECTOR), 2, 2), "Two faces change places.");
    private static final Key<Setting> GAIN =
            Key.of("gainDie", Shapes.AMOUNT, "One more die for the pool, this turn, that shows so many pips.");

    static final Keys KEYS = Keys.of(WRITE, SCRAPE, SWAP, GAIN);

    Effect read(String word, Setting value, Scope scope) {
        if (names.dice().isEmpty() || (word.equals(GAIN.name()) && names.slots() > 0)) {
            throw value.error(
                    names.dice().isEmpty()
                            ? "this needs dice, and the prototype has none"
                            : "this needs a pool of dice, and so a fight without slots");
        }
        if (word.equals(GAIN.name())) {
            return new Effect.GainDie(formulas.amount(value, scope), value.location());
        }
        if (word.equals(WRITE.name())) {
            return write(WRITTEN.check(value), scope);
        }
        if (word.equals(SCRAPE.name())) {
            return new Effect.Scrape(selector(value, Selector.Among.WRITTEN, scope));
        }
        List<Setting> two = value.oneOrMore();
        if (two.size() != 2) {
            throw value.error("expected two selectors, as in [{if: face.etched}, {if: face.blank}]");
        }
        return new Effect.Swap(
                selector(two.get(0), Selector.Among.ANY, scope), selector(two.get(1), Selector.Among.ANY, scope));
    }

    private Effect write(Setting write, Scope scope) {
        if (CARD.at(write).isPresent() == BASE.at(write).isPresent()) {
            throw write.error("say what to write with one of 'card: NAME' and 'base: FACE'");
        }
        long dice = dice(write);
        if (CARD.at(write).isPresent()) {
            return new Effect.Write(
                    Face.etched(Shapes.indexOf(CARD.in(write), names.deck())),
                    selector(write, dice, ONTO.in(write), scope));
        }
        Setting base = BASE.in(write);
        boolean isNumber = base.decimal().isPresent();
        if (names.slots() == 0) {
            int face = isNumber ? base.integer(0, Face.MAX_PIPS) : element(base);
            return new Effect.Write(
                    isNumber || face == Face.WILD ? face : Face.symbol(face),
                    selector(write, dice, ONTO.in(write), scope));
        }
        long pickers = dice & CombatDie.bits(names.dice(), die -> die.role() == CombatDie.Role.PICKS);
        if (isNumber && pickers != 0) {
            return new Effect.Write(
                    DieNames.slot(base, names.slots()), selector(write, pickers, ONTO.in(write), scope));
        }
        if (pickers == dice) {
            throw base.expected("a slot's number, for the number die");
        }
        return new Effect.Write(element(base), selector(write, dice ^ pickers, ONTO.in(write), scope));
    }

    private int element(Setting name) {
        int index = name.indexIn(Stream.concat(names.elements().stream(), Stream.of(DieNames.WILD))
                .toList());
        return index == names.elements().size() ? Face.WILD : index;
    }

    private Selector selector(Setting selector, Selector.Among among, Scope scope) {
        if (!selector.isMap()) {
            throw selector.expected("a selector, such as {best: random} or {if: face.etched, best: card.damage}");
        }
        return selector(SELECTOR.check(selector), dice(selector), among, scope);
    }

    private Selector selector(Setting selector, long dice, Selector.Among among, Scope scope) {
        Scope ofFace = scope.and(Topic.CARD, Topic.DIE, Topic.FACE);
        boolean random = BEST.at(selector)
                .filter(best -> best.text().equalsIgnoreCase(RANDOM))
                .isPresent();
        return new Selector(
                dice,
                among,
                formulas.condition(IF, selector, ofFace),
                random
                        ? null
                        : BEST.attempt(selector, best -> formulas.number(best, ofFace))
                                .orElse(null),
                random);
    }

    private long dice(Setting selector) {
        return DIE.at(selector)
                .map(name -> DieNames.named(name, names.dice()))
                .orElse(Bits.first(names.dice().size()));
    }
}
