package dev.dicelab.prototypes.combat.load;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.core.sheet.Cells;
import dev.dicelab.prototypes.combat.load.effects.DieNames;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.state.Verb;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the dice. It gathers the elements, which are declared by use, and the faces that have effects of their own. */
final class DiceReader {

    private static final int MAX_DICE = 50;
    private static final int MAX_FACES = 1000;
    private static final Pattern NOTATION = Pattern.compile("(?i)([1-9][0-9]{0,3})? ?d([1-9][0-9]{0,3})");

    /** Other words that people write for a blank face, and that could be elements too. */
    private static final List<String> DOUBTFUL = List.of("0", "empty", "none", "nothing");

    private static final Key<Setting> CARD = Key.of("card", Shapes.NAME, "The card that is etched here from the start.")
            .needed();
    private static final Keys ETCHED = Keys.of(CARD);
    private static final Shape<Setting> SOME = Shape.matching("^([1-9][0-9]*)? ?[dD][1-9][0-9]*$", "dice such as 3d6");
    private static final Shape<Setting> RING = Shape.named(
            "faces", () -> Shape.unreadList(Shape.anyOf(Shapes.NAME, Shape.map(ETCHED), Shapes.EFFECTS), 1, MAX_FACES));

    private static final Key<Setting> FACES = Key.of(
                    "faces", Shape.anyOf(RING, SOME), "Its faces in ring order, or a die such as d6.")
            .needed();
    static final Key<Integer> COUNT = Key.of("count", Shape.whole(0, MAX_DICE), "How many such dice there are.")
            .orElse(1);
    private static final Key<String> LIKE = Key.of(
                    "like",
                    Shape.word(List.of(CombatDie.NUMBER, CombatDie.ELEMENT)),
                    "In a fight with slots, the die that it works like.")
            .byDefault("number if a face is a number, and otherwise element");
    private static final Keys DIE = Keys.of(FACES, COUNT, LIKE);
    private static final Shape<Setting> ONE = Shape.named("die", () -> Shape.anyOf(RING, SOME, Shape.map(DIE)));

    private static final Key<Setting> NUMBER =
            Key.of(CombatDie.NUMBER, ONE, "Picks a card. A face is a slot's number, blank or {card: NAME}.");
    private static final Key<Setting> ELEMENT =
            Key.of(CombatDie.ELEMENT, ONE, "May match the card. A face is an element, wild, blank or {card: NAME}.");
    private static final Key<CombatDie.Blanks> BLANKS = Key.of(
                    "blanks",
                    Shape.word(CombatDie.Blanks.class),
                    "On a blank, a die shows the next written face (tumble), shows nothing (miss) or lands again (reland).")
            .byDefault("tumble with slots, and otherwise miss");
    private static final Keys KEYS = Keys.of(NUMBER, ELEMENT, BLANKS)
            .andOwn(ONE, "A die of this name. In a pool, a face is pips, a symbol, blank, {card: NAME} or effects.");

    static final Key<Setting> KEY =
            Key.of("dice", Shape.anyOf(Shape.map(KEYS), SOME), "The dice by name, or a pool such as 3d6.");
    static final String POOL = "die";

    /** By their text. They are the last of the prototype's cards. */
    final Map<String, Setting> effectFaces = new LinkedHashMap<>();

    private final Map<Integer, Setting> doubtful = new LinkedHashMap<>();
    private final List<String> elements = new ArrayList<>();
    private final Map<String, Integer> faceCards = new HashMap<>();
    private final int slots;
    private final List<String> deck;
    private final int firstFaceCard;

    DiceReader(int slots, List<String> deck, int firstFaceCard) {
        this.slots = slots;
        this.deck = deck;
        this.firstFaceCard = firstFaceCard;
    }

    /** Whether these are the dice of a fight with slots. */
    static boolean pickCards(Setting file) {
        return KEY.at(file)
                .filter(dice -> dice.node() instanceof Node.Mapping map
                        && map.live().containsKey(NUMBER.name())
                        && map.live().containsKey(ELEMENT.name()))
                .isPresent();
    }

    CombatDie.Blanks blanks(Setting file) {
        return KEY.at(file)
                .filter(dice -> dice.isMap())
                .flatMap(BLANKS::find)
                .orElse(slots > 0 ? CombatDie.Blanks.TUMBLE : CombatDie.Blanks.MISS);
    }

    List<CombatDie> read(Setting file) {
        Optional<Setting> found = slots > 0 ? Optional.of(KEY.get(file)) : KEY.at(file);
        if (found.isEmpty()) {
            return List.of();
        }
        Setting all = found.get();
        List<CombatDie> dice = new ArrayList<>();
        entries(all)
                .forEach((name, die) ->
                        dice.addAll(die.attempt(own -> dice(name, own)).orElseGet(() -> List.of(standIn(name)))));
        if (slots > 0 && dice.stream().noneMatch(die -> die.role() == CombatDie.Role.PICKS)) {
            throw all.error("a fight with slots needs a die that picks them");
        }
        if (dice.size() > MAX_DICE
                || dice.stream().mapToInt(die -> die.faces().size()).sum() > Verb.MAX_PLACES) {
            throw all.error("there can be at most " + MAX_DICE + " dice, with " + Numbers.grouped(Verb.MAX_PLACES)
                    + " faces in all");
        }
        if (dice.stream().map(CombatDie::name).distinct().count() < dice.size()) {
            throw all.error("two dice would have the same name, since several of one kind are numbered; rename one");
        }
        return List.copyOf(dice);
    }

    /** For a die that could not be read, so that what names it is not blamed too. */
    private CombatDie standIn(String name) {
        return new CombatDie(name, name, slots == 0 ? CombatDie.Role.POOL : roleLike(name), List.of(Face.WILD), false);
    }

    /** The number die comes first, and then the element die, however they are written. */
    private Map<String, Setting> entries(Setting all) {
        if (slots == 0 && !all.isMap()) {
            return Map.of(POOL, all);
        }
        Map<String, Setting> entries = new LinkedHashMap<>();
        Set<String> own = new LinkedHashSet<>(Trees.children(all.node()).keySet());
        own.removeIf(name -> isSlip(name, all));
        KEYS.check(all, own);
        if (slots > 0) {
            entries.put(NUMBER.name(), NUMBER.get(all));
            (all.isMap() ? ELEMENT.at(all) : Optional.of(ELEMENT.get(all)))
                    .ifPresent(die -> entries.put(ELEMENT.name(), die));
        }
        if (all.isMap()) {
            all.entries().forEach(entries::putIfAbsent);
        }
        entries.remove(BLANKS.name());
        return entries;
    }

    /** With slots, a misspelt change to an inherited die would otherwise add a die. */
    private boolean isSlip(String name, Setting all) {
        return KEYS.names().stream()
                .anyMatch(key -> (slots > 0 || key.equals(BLANKS.name()))
                        && !key.equals(name)
                        && !name.matches(key + "[0-9]+")
                        && (Words.same(name, key) || Words.isOneSlip(name, key))
                        && all.isMap());
    }

    private List<CombatDie> dice(String name, Setting given) {
        Setting die = given.isMap() ? DIE.check(given) : Shapes.spelt(given, FACES);
        Setting written = given.isMap() ? FACES.get(die) : given;
        Matcher notation = NOTATION.matcher(written.node().text().strip());
        if (!notation.matches() && !(written.node() instanceof Node.Sequence)) {
            throw written.expected("a list of faces, or dice such as 3d6");
        }
        List<Setting> items = notation.matches()
                ? IntStream.rangeClosed(1, Integer.parseInt(notation.group(2)))
                        .mapToObj(pips -> written.key(Integer.toString(pips)))
                        .toList()
                : written.items();
        if (items.size() > MAX_FACES) {
            throw written.error("a die has at most " + MAX_FACES + " faces");
        }
        CombatDie.Role role = role(name, die, items);
        List<Integer> faces = Setting.each(items, face -> face(face, role));
        if (faces.stream().allMatch(face -> face == Face.BLANK)) {
            throw written.error("a die needs at least one face that is not blank");
        }
        int count = COUNT.in(die)
                * (notation.matches() && notation.group(1) != null ? Integer.parseInt(notation.group(1)) : 1);
        return IntStream.rangeClosed(1, Math.min(MAX_DICE + 1, count))
                .mapToObj(number -> new CombatDie(number == 1 ? name : name + number, name, role, faces, false))
                .toList();
    }

    private CombatDie.Role role(String name, Setting die, List<Setting> faces) {
        if (slots == 0) {
            LIKE.at(die).ifPresent(like -> like.report("this goes only in a fight with slots"));
            return CombatDie.Role.POOL;
        }
        String like = KEYS.names().contains(name)
                ? name
                : LIKE.find(die)
                        .orElse(
                                faces.stream().anyMatch(face -> face.decimal().isPresent())
                                        ? CombatDie.NUMBER
                                        : CombatDie.ELEMENT);
        return roleLike(like);
    }

    private static CombatDie.Role roleLike(String die) {
        return die.equals(CombatDie.NUMBER) ? CombatDie.Role.PICKS : CombatDie.Role.MATCHES;
    }

    private int face(Setting face, CombatDie.Role role) {
        if (face.node() instanceof Node.Mapping map
                && map.entries().keySet().stream()
                        .anyMatch(key -> key.equals(CARD.name()) || Words.isOneSlip(key, CARD.name()))) {
            return Face.etched(Shapes.indexOf(CARD.in(ETCHED.check(face)), deck));
        }
        if (!(face.node() instanceof Node.Scalar)) {
            return Face.etched(effectFace(face));
        }
        if (isBlank(face.text())) {
            return Face.BLANK;
        }
        if (role == CombatDie.Role.PICKS) {
            return DieNames.slot(face, slots);
        }
        if (role == CombatDie.Role.POOL && face.decimal().isPresent()) {
            return face.integer(0, Face.MAX_PIPS);
        }
        if (role == CombatDie.Role.POOL && face.text().matches(".*\\s[0-9]+")) {
            throw face.expected("pips, a symbol in one word, or effects such as {damage: 3}");
        }
        return Shapes.isWord(face, DieNames.WILD)
                ? Face.WILD
                : role == CombatDie.Role.POOL ? Face.symbol(elementFace(face)) : elementFace(face);
    }

    private int effectFace(Setting face) {
        if (face.oneOrMore().isEmpty()
                || !face.oneOrMore().stream()
                        .allMatch(item -> item.node() instanceof Node.Mapping map
                                && !map.entries().isEmpty())) {
            throw face.expected("a face; an etched one is {card: NAME}");
        }
        String written = YamlWriter.inline(face.node());
        effectFaces.putIfAbsent(written, face);
        return faceCards.computeIfAbsent(written, first -> firstFaceCard + faceCards.size());
    }

    /** Letter case does not tell elements apart. */
    int element(Setting name) {
        refuseReserved(name.text(), name);
        for (int i = 0; i < elements.size(); i++) {
            if (Shapes.isWord(name, elements.get(i))) {
                return i;
            }
        }
        elements.add(name.text());
        return elements.size() - 1;
    }

    private int elementFace(Setting face) {
        int element = element(face);
        if (DOUBTFUL.stream().anyMatch(word -> Shapes.isWord(face, word))) {
            doubtful.putIfAbsent(element, face);
        }
        return element;
    }

    /** A blank tumbles and can be etched, while an element that no card has is a miss. So neither is guessed. */
    void refuseDoubtfulBlanks(List<Integer> ofCards) {
        doubtful.forEach((element, face) -> {
            if (!ofCards.contains(element)) {
                face.report(Words.quote(face.text()) + " could be a blank, or an element that no card has;"
                        + " write 'blank', or another word such as 'miss'");
            }
        });
    }

    /** A dash is how dicelab prints one. */
    private static boolean isBlank(String face) {
        return Words.same(face, DieNames.BLANK) || Cells.isDash(face) || face.equals("_");
    }

    List<String> elements() {
        return List.copyOf(elements);
    }

    static void refuseReserved(String word, Setting where) {
        if (isBlank(word) || word.equalsIgnoreCase(DieNames.WILD)) {
            where.report(Words.quote(word) + " is a reserved word, for a "
                    + (isBlank(word) ? DieNames.BLANK : DieNames.WILD) + " face; choose another name");
        }
    }
}
