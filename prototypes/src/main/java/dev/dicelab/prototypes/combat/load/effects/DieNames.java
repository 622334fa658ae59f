package dev.dicelab.prototypes.combat.load.effects;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** The words by which a file names a die or what is on a face. */
public final class DieNames {
    public static final String WILD = "wild";
    public static final String BLANK = "blank";

    private DieNames() {}

    /** A bit for the die of this name, or for each of this kind. */
    public static long named(Setting name, List<CombatDie> dice) {
        List<String> words = dice.stream()
                .flatMap(die -> Stream.of(die.kind(), die.name()))
                .distinct()
                .toList();
        String word = words.get(Shapes.indexOf(name, words));
        return CombatDie.bits(dice, die -> die.kind().equals(word) || die.name().equals(word));
    }

    public static int slot(Setting face, int slots) {
        BigDecimal slot = face.decimal()
                .filter(Numbers::isWhole)
                .orElseThrow(() -> face.node() instanceof Node.Scalar word
                                && Words.likely(word.text(), List.of(BLANK)).isPresent()
                        ? face.error(Words.quote(word.text()) + " is no slot's number; did you mean 'blank'?")
                        : face.expected("a slot's number, 'blank' or {card: NAME}"));
        if (slot.signum() <= 0 || slot.compareTo(BigDecimal.valueOf(slots)) > 0) {
            throw face.error("there is no slot " + face.text() + "; the slots are 1 to " + slots);
        }
        return slot.intValueExact() - 1;
    }
}
