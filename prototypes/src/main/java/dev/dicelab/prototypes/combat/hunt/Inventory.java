package dev.dicelab.prototypes.combat.hunt;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.hunt.Build;
import dev.dicelab.core.hunt.Piece;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.prototypes.combat.load.Upgrades;
import dev.dicelab.prototypes.combat.probe.UseWatch;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Cue;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.RunMap;
import dev.dicelab.prototypes.combat.spec.RunPlan;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Status;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The pieces of a prototype, and the files that give the hero another choice of them. */
public final class Inventory {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
    private static final String PASSIVES = "hero.passives";
    private static final String RELICS = "relics";
    private static final String REWARDS = "run.rewards";

    private final Spec spec;
    private final Node.Mapping file;
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    private enum Source {
        CARD,
        EQUIPMENT,
        PASSIVE,
        RELIC,
        REWARD
    }

    /** With its key in the map that it is written in, and what is written there. An upgrade may lie within its card. */
    private record Entry(Source source, String key, int upgrades, Node body, int held, boolean chosen) {}

    public Inventory(Spec spec, Node.Mapping file) {
        this.spec = spec;
        this.file = file;
        Map<String, Node> written = at("cards");
        Map<String, Node> deck = Upgrades.spelt(written);
        Map<String, Node> equipment = at("equipment");
        for (Card card : spec.cards().subList(0, spec.names().cards().size())) {
            if (card.kind() == Card.Kind.POTION) {
                continue;
            }
            boolean inDeck = card.kind() == Card.Kind.DECK;
            Node body = requireNonNull((inDeck ? deck : equipment).get(card.name()));
            String key = card.name();
            while (inDeck && !written.containsKey(key)) {
                key = key.substring(0, key.length() - Upgrades.SIGN.length());
            }
            boolean wanted = !UseWatch.onlyClogs(card);
            if (wanted || card.copies() > 0 || Trees.children(body).containsKey("passives")) {
                entries.put(
                        card.name(),
                        new Entry(
                                inDeck ? Source.CARD : Source.EQUIPMENT,
                                key,
                                card.name().length() - key.length(),
                                body,
                                card.copies(),
                                wanted));
            }
        }
        at(PASSIVES).forEach((name, body) -> enter("relic", new Entry(Source.PASSIVE, name, 0, body, 1, false)));
        Map<String, Node> relics = at(RELICS);
        spec.statuses().stream()
                .filter(status -> status.source() == Status.Source.RELIC)
                .forEach(relic -> {
                    Node body = requireNonNull(relics.get(relic.rule().name()));
                    boolean held = spec.hero().start().stream()
                            .anyMatch(stacks -> stacks.quantity().equals(relic.quantity()));
                    enter(
                            "relic",
                            new Entry(
                                    Source.RELIC,
                                    relic.rule().name(),
                                    0,
                                    body,
                                    held ? 1 : 0,
                                    !held && worksOnlyInFights(body)));
                });
        for (Reward reward : spec.hasMap() ? List.<Reward>of() : spec.run().rewards()) {
            if (reward.card() == Card.NONE) {
                // Sparring begins at full HP, where healing has nothing to show.
                boolean judged = !reward.effects().prints(Quantity.HP);
                Node body = requireNonNull(at(REWARDS).get(reward.name()));
                enter("reward", new Entry(Source.REWARD, reward.name(), 0, body, 0, judged));
            }
        }
    }

    /** Sparring cannot show what a relic does between fights. */
    private static boolean worksOnlyInFights(Node relic) {
        Map<String, Node> keys = Trees.children(relic);
        return !keys.containsKey("effects")
                && Stream.ofNullable(keys.get("passives"))
                        .flatMap(all -> Trees.children(all).values().stream())
                        .noneMatch(passive -> Cue.ALL.stream()
                                .anyMatch(cue -> cue.isBetween()
                                        && Words.same(
                                                cue.word,
                                                Trees.text(passive, "on").orElse(""))));
    }

    private void enter(String kind, Entry entry) {
        String name = entry.key();
        while (entries.containsKey(name) || spec.names().cards().contains(name)) {
            name = kind + " " + name;
        }
        entries.put(name, entry);
    }

    private Map<String, Node> at(String path) {
        Map<String, Node> found = file.live();
        for (String step : path.split("\\.", -1)) {
            found = Optional.ofNullable(found.get(step)).map(Trees::children).orElse(Map.of());
        }
        return found;
    }

    public List<Piece> pieces() {
        Map<String, Node> named = new HashMap<>();
        Stream.of("cards", "counters", "statuses").forEach(path -> named.putAll(at(path)));
        List<Piece> pieces = new ArrayList<>();
        entries.forEach((name, entry) -> {
            Set<String> words = new TreeSet<>(Set.of(word(name)));
            gather(entry.body(), named, words);
            pieces.add(new Piece(name, entry.source() == Source.CARD, entry.held(), entry.chosen(), words));
        });
        return pieces;
    }

    /** The words of a value, and of the statuses and cards that it names. Those of a description mean nothing. */
    private static void gather(Node body, Map<String, Node> named, Set<String> words) {
        Deque<Node> waiting = new ArrayDeque<>(List.of(body));
        Consumer<String> meet = text -> Stream.concat(
                        Stream.of(text).filter(named::containsKey),
                        WORD.matcher(text).results().map(MatchResult::group))
                .filter(each -> words.add(word(each)))
                .flatMap(each -> Stream.ofNullable(named.get(each)))
                .forEach(waiting::add);
        while (!waiting.isEmpty()) {
            Node node = waiting.remove();
            meet.accept(node.text());
            Trees.children(node).forEach((key, child) -> {
                if (!key.equals("description")
                        && !key.equals(Upgrades.KEY)
                        && !key.equals("rarity")
                        && !key.equals("price")) {
                    meet.accept(key);
                    waiting.add(child);
                }
            });
        }
    }

    /** As a formula spells it. */
    private static String word(String name) {
        return name.replaceAll("[^\\p{L}\\p{N}]", "_");
    }

    /** A run loses its rewards and its map, since the build is all that the hero is to have. */
    public List<Change> changesFor(Build build) {
        List<Change> changes = new ArrayList<>();
        entries.forEach((name, entry) -> {
            int count = build.count(name);
            if (count != entry.held()) {
                changes.add(
                        switch (entry.source()) {
                            case CARD -> copies("cards", entry, count);
                            case EQUIPMENT -> copies("equipment", entry, count);
                            case RELIC -> copies(RELICS, entry, Math.min(1, count));
                            case PASSIVE -> Change.off(PASSIVES + "." + entry.key());
                            case REWARD -> change(PASSIVES, Map.of(name, atTheStart(entry.body())));
                        });
            }
        });
        Map<String, Node> run = at("run");
        Stream.of("rewards", "only", "floors", "acts", "rooms", "events", "potions")
                .filter(run::containsKey)
                .forEach(key -> changes.add(Change.off("run." + key)));
        if (spec.hasMap()) {
            changes.addAll(asARow(run));
        }
        return changes;
    }

    /** Each encounter once, in the order of the floors, and each at full HP and with the build as it is. */
    private List<Change> asARow(Map<String, Node> run) {
        Map<String, Node> paths = Trees.paths(file);
        Map<Integer, Node> fights = new TreeMap<>();
        for (RunMap.Room room : spec.map().rooms()) {
            Iterator<Integer> encounters = room.encounters().iterator();
            Stream.ofNullable(paths.get(room.path() + ".encounters"))
                    .flatMap(pool -> Trees.children(pool).values().stream())
                    .forEach(fight -> fights.putIfAbsent(encounters.next(), fight));
        }
        List<Change> changes = new ArrayList<>(List.of(change(
                "run.encounters",
                fights.values().stream().limit(RunPlan.MAX_ENCOUNTERS).toList())));
        at("run.keep").keySet().forEach(kept -> changes.add(change("run.keep." + kept, false)));
        if (!run.containsKey("gold")) {
            changes.add(change("run.gold", 0));
        }
        return changes;
    }

    /** On a command line, a path ends at its first equals sign. */
    private Change copies(String list, Entry entry, int count) {
        Object keys = Map.of("copies", count);
        for (int i = 0; i < entry.upgrades(); i++) {
            keys = Map.of(Upgrades.KEY, keys);
        }
        return entry.key().contains("=")
                ? change(list, Map.of(entry.key(), keys))
                : change(list + "." + entry.key() + ("." + Upgrades.KEY).repeat(entry.upgrades()) + ".copies", count);
    }

    private static Map<String, Object> atTheStart(Node reward) {
        return new TreeMap<>(Map.of(
                "on",
                "fightStart",
                "perRun",
                1,
                "effects",
                requireNonNull(Trees.children(reward).get("effects"))));
    }

    private Change change(String path, Object value) {
        Node node = Node.of(value, file.origin());
        return new Change(path, node, false, Path.of(""), YamlWriter.inline(node), file.origin());
    }

    /** A dud takes its card's place in the file, and so in every shuffle. The card stays, for the rules that name it. */
    public Node.Mapping fileFor(Build build) {
        Node.Mapping changed = file;
        for (Change change : changesFor(build)) {
            changed = change.applyTo(changed);
        }
        Map<String, Node> cards = new LinkedHashMap<>();
        Map<String, Node> idle = new LinkedHashMap<>();
        Upgrades.spelt(Optional.ofNullable(changed.live().get("cards"))
                        .map(Trees::children)
                        .orElse(Map.of()))
                .forEach((name, card) -> {
                    if (build.duds().contains(name)) {
                        Map<String, Object> dud = Map.of(
                                "unplayable", true, "copies", build.copies().getOrDefault(name, 0));
                        cards.put(unused("dud " + cards.size()), Node.of(dud, file.origin()));
                        idle.put(name, card);
                    } else if (build.hollow().contains(name)) {
                        cards.put(
                                name,
                                ((Node.Mapping) card)
                                        .without("passives")
                                        .with("effects", Node.of(List.of(), file.origin())));
                    } else {
                        cards.put(name, card);
                    }
                });
        cards.putAll(idle);
        return cards.isEmpty() ? changed : changed.with("cards", new Node.Mapping(cards, file.origin()));
    }

    private String unused(String name) {
        return spec.names().cards().contains(name) ? unused(name + "_") : name;
    }
}
