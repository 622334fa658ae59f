package dev.dicelab.prototypes.combat;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.sheet.Cells;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Reads the faces of the dice, and gathers the elements, which are declared by use. */
final class FaceReader {
    static final String WILD = "wild";

    static final String BLANK = "blank";
    private static final int MAX_FACES = 1000;

    /** Other words that people write for a blank face, and that could be elements too. */
    private static final List<String> DOUBTFUL = List.of("0", "empty", "none", "nothing");

    private final Map<Integer, Setting> doubtful = new LinkedHashMap<>();
    private final int slots;
    private final List<String> cards;
    private final List<String> elements = new ArrayList<>();

    FaceReader(int slots, List<String> cards) {
        this.slots = slots;
        this.cards = cards;
    }

    Setup.Dice dice(Setting dice) {
        dice.allow("number", "element", "blanks");
        return new Setup.Dice(
                ring(dice.get("number"), face -> slot(face, slots)),
                ring(dice.get("element"), face -> is(face, WILD) ? Face.WILD : elementFace(face)),
                dice.find("blanks")
                        .map(blanks -> blanks.choice(Setup.Blanks.class))
                        .orElse(Setup.Blanks.TUMBLE));
    }

    private List<Integer> ring(Setting die, ToIntFunction<Setting> baseFace) {
        return die.attempt(list -> faces(list, baseFace)).orElse(List.of());
    }

    private List<Integer> faces(Setting die, ToIntFunction<Setting> baseFace) {
        List<Setting> items = die.items();
        if (items.size() > MAX_FACES) {
            throw die.error("a die has at most " + MAX_FACES + " faces");
        }
        List<Integer> faces = Setting.each(items, face -> face(face, baseFace));
        if (faces.stream().allMatch(face -> face == Face.BLANK)) {
            throw die.error("a die needs at least one face that is not blank");
        }
        return faces;
    }

    private int face(Setting face, ToIntFunction<Setting> baseFace) {
        if (face.node() instanceof Node.Mapping) {
            return Face.etched(card(face.allow("card").get("card"), cards));
        }
        if (face.node() instanceof Node.Sequence) {
            throw face.expected("a face; an etched one is {card: NAME}");
        }
        return isBlank(face.text()) ? Face.BLANK : baseFace.applyAsInt(face);
    }

    /** Letter case can tell two cards apart, so the exact name comes first. */
    static int card(Setting name, List<String> cards) {
        int exact = cards.indexOf(name.text());
        return exact >= 0 ? exact : name.indexIn(cards);
    }

    static int slot(Setting face, int slots) {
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

    /** Letter case does not tell elements apart. */
    int element(Setting name) {
        refuseReserved(name.text(), name);
        for (int i = 0; i < elements.size(); i++) {
            if (is(name, elements.get(i))) {
                return i;
            }
        }
        elements.add(name.text());
        return elements.size() - 1;
    }

    private int elementFace(Setting face) {
        int element = element(face);
        if (DOUBTFUL.stream().anyMatch(word -> is(face, word))) {
            doubtful.putIfAbsent(element, face);
        }
        return element;
    }

    /** A blank tumbles and can be etched, while an element that no card has is a miss. So neither is guessed. */
    void refuseDoubtfulBlanks(List<Integer> ofCards) {
        doubtful.forEach((element, face) -> {
            if (!ofCards.contains(element)) {
                face.report(face.error(Words.quote(face.text()) + " could be a blank, or an element that no card has;"
                        + " write 'blank', or another word such as 'miss'"));
            }
        });
    }

    /** A dash is how dicelab prints one. */
    private static boolean isBlank(String face) {
        return Words.same(face, BLANK) || Cells.isDash(face) || face.equals("_");
    }

    List<String> elements() {
        return List.copyOf(elements);
    }

    static void refuseReserved(String word, Setting where) {
        if (isBlank(word) || word.equalsIgnoreCase(WILD)) {
            where.report(where.error(Words.quote(word) + " is a reserved word, for a " + (isBlank(word) ? BLANK : WILD)
                    + " face; choose another name"));
        }
    }

    private static boolean is(Setting setting, String word) {
        return Words.same(setting.text(), word);
    }
}
