package dev.dicelab.prototypes.combat.sheet;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.sheet.Cells;
import dev.dicelab.core.sheet.Row;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the headings of a card sheet can mean: the game's own words, the usual ones for them, and a prototype's own. */
public final class Headings {
    public static final Key<Setting> KEY = Key.of(
            "columns",
            Shape.byName(Shape.text()).unread(),
            "What a heading of the card sheet means: name, a key of a card, an effect, or ignore.");

    static final String NAME = "name";
    static final String ELEMENT = "element";
    static final String COST = "cost";
    static final String COPIES = "copies";
    static final String EFFECTS = "effects";
    static final String IGNORE = "ignore";
    static final List<String> NEEDED = List.of(NAME, ELEMENT, COST);
    /** A card's keys for a map. They are headings only in a prototype that has one, and then even with slots. */
    public static final List<String> OF_MAPS = List.of("rarity", "price", "upgrade");

    private static final List<String> PARTS = List.of(NAME, ELEMENT, COST, COPIES, EFFECTS);

    /** Every heading that has a meaning whatever the effects are. */
    public static final List<String> RESERVED =
            Stream.concat(PARTS.stream(), Cells.NOTES.stream()).toList();

    /** Other headings for a part, the likeliest first. One counts only where the header has no likelier one. */
    private static final Map<String, List<String>> USUAL = Map.of(
            NAME,
            keys("card name, title, card title, card, #name"),
            COST,
            keys("energy cost, mana cost, card cost"),
            "type",
            keys("card type"),
            CardCells.TO,
            keys("target, targets"),
            CardCells.TIMES,
            keys("hits"),
            COPIES,
            keys(
                    "qty, quantity, count, # in deck, in deck, copies in deck, qty in deck, number in deck, number of copies,"
                            + " no. of copies, num copies, card count, deck count, # of copies, # copies, # of cards, # cards,"
                            + " # qty, # quantity, # count"));

    /** Too unsure to play by, but worth offering in an error. */
    private static final Map<String, List<String>> PERHAPS = Map.of(
            ELEMENT,
            keys("colour, color, suit, school, faction, aspect, class, type"),
            COST,
            keys("mana, energy, ap, price"),
            COPIES,
            keys("amount, number, num, #"),
            "damage",
            keys("dmg, attack, atk"),
            "block",
            keys("blk, defense, defence, def, shield, armor, armour"),
            "venom",
            keys("poison"));

    /** Whether the cards go into slots, and so need an element and a cost. */
    final boolean forSlots;

    /** Whether most cards have to be found, so that their copies may be left empty. */
    final boolean forMap;

    /** The effects that go to the foe. */
    final List<String> hostile;

    /** Those that a heading can have by itself. */
    private final List<String> meanings;

    /** A card's keys beyond its {@link #PARTS}. */
    private final List<String> traits;

    private final List<String> effectWords;
    /** By a heading's key. */
    private final Map<String, String> known = new LinkedHashMap<>();

    private final Map<String, String> mapped = new HashMap<>();
    private final Map<String, String> written = new LinkedHashMap<>();

    /**
     * Checks the prototype's {@link #KEY}.
     *
     * <p>With slots, a trait needs an entry there: such sheets often have a column like "Type" that is only a note.
     *
     * @param effects the effects and statuses that can be columns
     * @param effectWords all that an effects cell can hold
     */
    public Headings(
            Setting prototype,
            Collection<String> effects,
            boolean forSlots,
            boolean forMap,
            List<String> cardKeys,
            List<String> effectWords,
            List<String> hostile) {
        this.hostile = hostile;
        this.forSlots = forSlots;
        this.forMap = forMap;
        this.effectWords = effectWords;
        traits = Stream.concat(cardKeys.stream(), Stream.of(CardCells.KEYWORDS, CardCells.TO, CardCells.TIMES))
                .filter(key -> !RESERVED.contains(key) && effects.stream().noneMatch(key::equalsIgnoreCase))
                .toList();
        meanings = Stream.of(
                        PARTS,
                        effects,
                        traits.stream()
                                .filter(trait -> OF_MAPS.contains(trait) ? forMap : !forSlots)
                                .toList())
                .flatMap(Collection::stream)
                .toList();
        meanings.forEach(meaning -> known.putIfAbsent(Cells.key(meaning), meaning));
        List<String> choices = Stream.of(meanings, traits, List.of(IGNORE))
                .flatMap(List::stream)
                .distinct()
                .toList();
        prototype.attempt(KEY.name(), Setting::entries).orElse(Map.of()).forEach((heading, meaning) -> {
            String chosen = choices.get(meaning.indexIn(choices));
            written.put(heading, chosen);
            if (mapped.put(Cells.key(heading), chosen) != null) {
                meaning.report("another entry is for the same heading");
            }
        });
    }

    private static List<String> keys(String headings) {
        return Stream.of(headings.split(",", -1)).map(Cells::key).toList();
    }

    /** The prototype's own entries, as they were written. */
    Map<String, String> written() {
        return written;
    }

    /** What the prototype says that a heading means. */
    Optional<String> mapped(String heading) {
        return Optional.ofNullable(mapped.get(Cells.key(heading)));
    }

    /** An effect's or a counter's name as a file spells it. */
    String spelt(String word) {
        return Stream.concat(meanings.stream(), effectWords.stream())
                .filter(word::equalsIgnoreCase)
                .findFirst()
                .orElse(word.toLowerCase(Locale.ROOT));
    }

    boolean isEffect(String word) {
        String meaning = known.get(Cells.key(word));
        return meaning != null && !PARTS.contains(meaning) && !isTrait(meaning);
    }

    boolean isTrait(String meaning) {
        return traits.contains(meaning);
    }

    /** The trait that a heading names, if it does not count by itself. */
    Optional<String> unheeded(String heading) {
        return traits.stream()
                .filter(trait -> !meanings.contains(trait)
                        && !OF_MAPS.contains(trait)
                        && Cells.key(trait).equals(Cells.key(heading)))
                .findFirst();
    }

    List<String> needed() {
        return forSlots ? NEEDED : List.of(NAME);
    }

    /** By column, the meaning of each of these headings that has a sure one. */
    Map<Integer, String> meanings(Map<Integer, String> headings) {
        Map<Integer, String> found = new HashMap<>();
        Map<String, List<Integer>> unknown = new HashMap<>();
        headings.forEach((column, heading) -> {
            String key = Cells.key(heading);
            String meaning = mapped.getOrDefault(key, known.get(key));
            if (meaning != null) {
                found.put(column, meaning);
            } else {
                unknown.computeIfAbsent(key, first -> new ArrayList<>()).add(column);
            }
        });
        USUAL.forEach((meaning, usual) -> {
            if (meanings.contains(meaning) && !found.containsValue(meaning)) {
                usual.stream()
                        .map(unknown::get)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .ifPresent(columns -> columns.forEach(column -> found.put(column, meaning)));
            }
        });
        return found;
    }

    /** How many of the needed columns a row heads; 0 for a row that holds amounts, or has only one heading. */
    int likeness(Row row) {
        Collection<String> found = meanings(row.cells()).values();
        long needed = NEEDED.stream().filter(found::contains).count();
        boolean heads = needed == NEEDED.size()
                || (found.size() > 1 && row.filled().stream().noneMatch(Cells::isAmount));
        return heads ? (int) needed : 0;
    }

    /** The meaning, out of those that a header lacks, of a heading that this one is a single slip from. */
    Optional<String> slipFor(String heading, Set<String> present) {
        String key = Cells.key(heading);
        return meanings.stream()
                .filter(meaning -> !present.contains(meaning))
                .filter(meaning -> Stream.concat(
                                Stream.of(Cells.key(meaning)), USUAL.getOrDefault(meaning, List.of()).stream())
                        .anyMatch(usual -> Words.isOneSlip(key, usual)))
                .findFirst();
    }

    /** The prototype's entry for a heading that the sheet lacks, and that is a single slip from this one. */
    Optional<String> entryNear(String heading, Set<String> keysOfHeader) {
        return written.keySet().stream()
                .filter(entry -> !keysOfHeader.contains(Cells.key(entry))
                        && Words.isOneSlip(Cells.key(entry), Cells.key(heading)))
                .findFirst();
    }

    /** What a heading may well mean, out of the meanings that a header lacks. */
    Optional<String> guess(String heading, Set<String> present) {
        String key = Cells.key(heading);
        return meanings.stream()
                .filter(meaning -> !present.contains(meaning))
                .filter(meaning -> forSlots || !meaning.equals(ELEMENT))
                .filter(meaning -> PERHAPS.getOrDefault(meaning, List.of()).contains(key)
                        || key.matches(Cells.key(meaning) + "\\(.*\\)")
                        || key.equals(Cells.key("base" + meaning)))
                .findFirst()
                .or(() -> unheeded(heading).filter(trait -> !present.contains(trait)));
    }
}
