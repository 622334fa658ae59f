package dev.dicelab.prototypes.combat;

import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.Setup.Blanks;
import dev.dicelab.prototypes.combat.Setup.Dice;
import dev.dicelab.prototypes.combat.Setup.Enemy;
import dev.dicelab.prototypes.combat.Setup.Energy;
import dev.dicelab.prototypes.combat.Setup.Intent;
import dev.dicelab.prototypes.combat.Setup.Order;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Checks a combat file and makes its {@link Setup}. */
final class SetupReader {
    /** The largest HP, cost, weight or amount. */
    static final int MAX_NUMBER = 1_000_000;

    private static final int MAX_TURNS = 10_000;
    private static final int MAX_SLOTS = 100;
    private static final int MAX_HAND = 100;
    private static final int MAX_FACES = 1000;
    private static final int MAX_CARDS = 5000;
    private static final int MAX_COPIES = 1000;
    private static final int MAX_DECK = 50_000;
    private static final int MAX_INTENTS = 1000;
    private static final String BLANK = "blank";
    private static final String WILD = "wild";

    private final List<String> elements = new ArrayList<>();

    private SetupReader() {}

    static Setup read(Setting file) {
        return new SetupReader().setup(file);
    }

    private Setup setup(Setting file) {
        file.allowBesideHeader("maxTurns", "slots", "hero", "energy", "dice", "rules", "cards", "enemy");
        int slots = file.get("slots").integer(1, MAX_SLOTS);
        Setting hero = file.get("hero").allow("hp", "hand", "name");
        Dice dice = dice(file.get("dice"), slots);
        List<Card> cards = cards(file.get("cards"));
        Enemy enemy = enemy(file.get("enemy"));
        return new Setup(
                file.integer("maxTurns", 1, MAX_TURNS, 100),
                slots,
                hero.get("hp").integer(1, MAX_NUMBER),
                hero.get("hand").integer(0, MAX_HAND),
                energy(file.get("energy")),
                dice,
                List.copyOf(elements),
                cards,
                enemy,
                RulesReader.read(file, elements, enemy.hp()));
    }

    private static Energy energy(Setting energy) {
        energy.allow("base", "perEmptySlot", "carry", "start", "max");
        return new Energy(
                energy.integer("base", 0, MAX_NUMBER, 0),
                energy.integer("perEmptySlot", 0, MAX_NUMBER, 0),
                energy.find("carry").map(Setting::bool).orElse(false),
                energy.integer("start", 0, MAX_NUMBER, 0),
                energy.integer("max", 0, MAX_NUMBER, Fighter.CEILING));
    }

    private Dice dice(Setting dice, int slots) {
        dice.allow("number", "element", "blanks");
        return new Dice(
                ring(dice.get("number"), face -> slot(face, slots)),
                ring(dice.get("element"), face -> is(face, WILD) ? Face.WILD : element(face)),
                dice.find("blanks").map(blanks -> blanks.choice(Blanks.class)).orElse(Blanks.TUMBLE));
    }

    private static List<Integer> ring(Setting die, ToIntFunction<Setting> baseFace) {
        List<Setting> items = die.items();
        if (items.size() > MAX_FACES) {
            throw die.error("a die has at most " + MAX_FACES + " faces");
        }
        List<Integer> faces = items.stream()
                .map(face -> is(face, BLANK) ? Face.BLANK : baseFace.applyAsInt(face))
                .toList();
        if (faces.stream().noneMatch(Face::isBase)) {
            throw die.error("a die needs at least one face that is not blank");
        }
        return faces;
    }

    private static int slot(Setting face, int slots) {
        BigDecimal slot =
                face.decimal().filter(Numbers::isWhole).orElseThrow(() -> face.expected("a slot's number or 'blank'"));
        if (slot.signum() <= 0 || slot.compareTo(BigDecimal.valueOf(slots)) > 0) {
            throw face.error("there is no slot " + face.text() + "; the slots are 1 to " + slots);
        }
        return slot.intValueExact() - 1;
    }

    /** Elements are declared by use, and letter case does not tell them apart. */
    private int element(Setting name) {
        refuseReserved(name.text(), name);
        for (int i = 0; i < elements.size(); i++) {
            if (is(name, elements.get(i))) {
                return i;
            }
        }
        elements.add(name.text());
        return elements.size() - 1;
    }

    private List<Card> cards(Setting all) {
        Map<String, Setting> entries = all.entries();
        if (entries.size() > MAX_CARDS) {
            throw all.error("there can be at most " + MAX_CARDS + " different cards");
        }
        List<Card> cards = new ArrayList<>();
        entries.forEach((name, card) -> {
            refuseReserved(name, card);
            card.allow("element", "cost", "copies", "effects", "description");
            cards.add(new Card(
                    name,
                    element(card.get("element")),
                    card.get("cost").integer(0, MAX_NUMBER),
                    card.integer("copies", 0, MAX_COPIES, 1),
                    EffectsReader.read(card.get("effects"))));
        });
        if (cards.stream().mapToInt(Card::copies).sum() > MAX_DECK) {
            throw all.error("the deck can hold at most " + MAX_DECK + " cards");
        }
        return List.copyOf(cards);
    }

    private static Enemy enemy(Setting enemy) {
        enemy.allow("hp", "order", "intents", "name", "description");
        Setting list = enemy.get("intents");
        List<Intent> intents = list.items().stream()
                .map(intent -> intent.allow("effects", "weight", "name"))
                .map(intent -> new Intent(
                        intent.integer("weight", 0, MAX_NUMBER, 1), EffectsReader.read(intent.get("effects"))))
                .toList();
        if (intents.isEmpty() || intents.size() > MAX_INTENTS) {
            throw list.error("an enemy has 1 to " + MAX_INTENTS + " intents; one that waits has 'effects: []'");
        }
        Order order = enemy.find("order").map(word -> word.choice(Order.class)).orElse(Order.CYCLE);
        if (order == Order.WEIGHTED && intents.stream().allMatch(intent -> intent.weight() == 0)) {
            throw list.error("at least one intent needs a weight above 0");
        }
        return new Enemy(enemy.get("hp").integer(1, MAX_NUMBER), order, intents);
    }

    private static void refuseReserved(String word, Setting where) {
        if (word.equalsIgnoreCase(BLANK) || word.equalsIgnoreCase(WILD)) {
            throw where.error(Words.quote(word) + " is a reserved word; choose another name");
        }
    }

    private static boolean is(Setting setting, String word) {
        return setting.text().equalsIgnoreCase(word);
    }
}
