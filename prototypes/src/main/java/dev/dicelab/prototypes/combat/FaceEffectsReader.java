package dev.dicelab.prototypes.combat;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the effects that change the dice. */
final class FaceEffectsReader {
    static final List<String> KEYS = List.of("write", "scrape", "swap");

    private static final String RANDOM = "random";

    private final Pieces pieces;
    private final FormulaReader formulas;

    FaceEffectsReader(Pieces pieces, FormulaReader formulas) {
        this.pieces = pieces;
        this.formulas = formulas;
    }

    Effect read(String word, Setting value, Set<Topic> topics) {
        if (word.equals("write")) {
            return write(value.allow("card", "base", "onto", "die", "if", "best"), topics);
        }
        if (word.equals("scrape")) {
            return new Effect.Scrape(selector(value, Selector.Among.WRITTEN, topics));
        }
        List<Setting> two = value.oneOrMore();
        if (two.size() != 2) {
            throw value.error("expected two selectors, as in [{if: face.etched}, {if: face.blank}]");
        }
        return new Effect.Swap(
                selector(two.get(0), Selector.Among.ANY, topics), selector(two.get(1), Selector.Among.ANY, topics));
    }

    private Effect write(Setting write, Set<Topic> topics) {
        if (write.find("card").isPresent() == write.find("base").isPresent()) {
            throw write.error("say what to write with one of 'card: NAME' and 'base: FACE'");
        }
        Selector.Among among = write.find("onto")
                .map(onto -> onto.choice(Selector.Among.class))
                .orElse(Selector.Among.BLANK);
        if (write.find("card").isPresent()) {
            return new Effect.Write(
                    Face.etched(FaceReader.card(write.get("card"), pieces.cards())),
                    selector(write, die(write), among, topics));
        }
        Setting base = write.get("base");
        int die = base.decimal().isPresent() && die(write) != Move.ELEMENT ? Move.NUMBER : Move.ELEMENT;
        if (die(write) == Move.NUMBER && die == Move.ELEMENT) {
            throw base.expected("a slot's number, for the number die");
        }
        int face = die == Move.NUMBER ? FaceReader.slot(base, pieces.slots()) : element(base);
        return new Effect.Write(face, selector(write, die, among, topics));
    }

    private int element(Setting name) {
        int index = name.indexIn(Stream.concat(pieces.elements().stream(), Stream.of(FaceReader.WILD))
                .toList());
        return index == pieces.elements().size() ? Face.WILD : index;
    }

    private Selector selector(Setting selector, Selector.Among among, Set<Topic> topics) {
        if (!(selector.node() instanceof Node.Mapping)) {
            throw selector.expected("a selector, such as {best: random} or {if: face.etched, best: card.damage}");
        }
        return selector(selector.allow("die", "if", "best"), die(selector), among, topics);
    }

    private Selector selector(Setting selector, int die, Selector.Among among, Set<Topic> topics) {
        Set<Topic> ofFace = Topic.union(topics, Topic.CARD, Topic.DIE, Topic.FACE);
        boolean random = selector.find("best")
                .filter(best -> best.text().equalsIgnoreCase(RANDOM))
                .isPresent();
        return new Selector(
                die,
                among,
                formulas.optional(selector, "if", ofFace),
                random ? null : formulas.optional(selector, "best", ofFace),
                random);
    }

    private static int die(Setting selector) {
        return selector.find("die").map(die -> die.indexIn(Move.DICE)).orElse(Selector.EITHER);
    }
}
