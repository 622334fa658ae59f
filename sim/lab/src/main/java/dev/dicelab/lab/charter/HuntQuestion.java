package dev.dicelab.lab.charter;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.hunt.Drafted;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.probe.Facts;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.RecipeKeys;
import dev.dicelab.lab.hunt.Hunting;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.results.Ruling;
import dev.dicelab.lab.results.Survey;
import dev.dicelab.lab.run.Effort;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * {@code no-endless-turn}, {@code no-broken-combo} and {@code no-dominant-card}: a hunt finds nothing of that kind, but
 * for what is meant.
 *
 * @param meant each group of cards that may make a finding among themselves
 */
record HuntQuestion(CheckedCell setup, Hunting hunting, Discovery.Kind kind, List<Set<String>> meant, long budget)
        implements Question {
    private static final Shape<?> NAMES = Shape.oneOrMore(Shape.text());
    private static final Key<Setting> EXCEPT = Key.of(
            "except",
            Shape.oneOrMore(NAMES).unread(),
            "Those that are meant: cards, or a list of cards for each combo or loop.");
    private static final Key<Setting> GAMES =
            Key.of("games", Effort.GAMES.unread(), "The budget of its hunt.").byDefault("that of hunt");
    static final Keys KEYS = Keys.of(EXCEPT, GAMES, RecipeKeys.SET);

    static HuntQuestion read(Discovery.Kind kind, Clause clause, Candidate candidate) {
        CheckedCell setup = candidate.explored(clause);
        if (!(setup.cell().game().byMoves() instanceof Drafted)) {
            throw clause.check().error(candidate.label() + " is no fight and no run, so it cannot be hunted");
        }
        Hunting hunting = new Hunting(
                candidate.factory(), setup.recipe().prototype(), setup.recipe().changes());
        List<String> known = hunting.names();
        Function<Stream<Setting>, Set<String>> group =
                names -> names.map(name -> known.get(name.indexIn(known))).collect(Collectors.toSet());
        List<Setting> entries =
                EXCEPT.find(clause.body()).map(Setting::oneOrMore).orElse(List.of());
        Predicate<Setting> isList = entry -> entry.node() instanceof Node.Sequence;
        List<Set<String>> meant = Stream.concat(
                        Stream.of(entries.stream().filter(isList.negate())),
                        entries.stream().filter(isList).map(list -> list.oneOrMore().stream()))
                .map(group)
                .toList();
        return new HuntQuestion(setup, hunting, kind, meant, hunting.budget(GAMES.find(clause.body())));
    }

    @Override
    public boolean isStatistical() {
        return kind != Discovery.Kind.LOOP;
    }

    /** A verb is no card, though a loop by the rules alone is still a loop. */
    private boolean counts(Discovery.Kind found, List<String> cards) {
        return found == kind && (kind == Discovery.Kind.LOOP || !cards.isEmpty());
    }

    private boolean isMeant(List<String> cards) {
        return !cards.isEmpty() && meant.stream().anyMatch(group -> group.containsAll(cards));
    }

    @Override
    public Evidence settle(CheckRunner checkRunner) {
        Hunting.Haul haul = checkRunner.hunt(setup, hunting, budget, kind);
        Map<Boolean, List<Discovery>> found = haul.findings().stream()
                .filter(each -> counts(each.kind(), each.cards()))
                .collect(Collectors.partitioningBy(each -> isMeant(each.cards())));
        List<Discovery> broken = requireNonNull(found.get(false));
        List<List<String>> excepted =
                requireNonNull(found.get(true)).stream().map(Discovery::cards).toList();
        List<List<String>> open = haul.survey().unsettled().stream()
                .filter(suspect -> counts(suspect.kind(), suspect.cards()) && !isMeant(suspect.cards()))
                .map(Survey.Suspect::cards)
                .toList();
        Ruling.Call call = !broken.isEmpty()
                ? Ruling.Call.FAIL
                : open.isEmpty() && haul.survey().covers(kind) ? Ruling.Call.PASS : Ruling.Call.UNDECIDED;
        Stream<String> summary = switch (call) {
            case FAIL -> broken.stream().map(Discovery::text);
            case PASS ->
                Stream.of(
                        "A hunt of up to " + Numbers.grouped(haul.survey().games()) + " games found "
                                + (excepted.isEmpty() ? "none." : "no other."),
                        haul.survey().blindSpot(kind));
            default ->
                Stream.of(
                        open.isEmpty()
                                ? "A hunt found none, but could not try every deck."
                                : "A hunt could neither confirm nor clear " + names(open)
                                        + "; give the clause more games.");
        };
        Evidence evidence = Evidence.of(
                        call,
                        Stream.of(
                                        summary,
                                        Stream.of("Meant: " + names(excepted) + ".")
                                                .filter(any -> !excepted.isEmpty()),
                                        haul.warnings().stream())
                                .flatMap(Function.identity())
                                .collect(Collectors.joining(" "))
                                .strip(),
                        List.of(),
                        Facts.NONE
                                .with(
                                        "found",
                                        broken.stream().map(Discovery::cards).toList())
                                .with("excepted", excepted)
                                .with("unsettled", open))
                .demanding(demand(), List.of());
        return broken.isEmpty()
                ? evidence
                : evidence.withCommand("replay", broken.get(0).replay());
    }

    private String demand() {
        return switch (kind) {
            case LOOP -> "Every turn comes to an end, whatever cards of the pool the hero has.";
            case COMBO -> "No two or three cards are worth far more together than apart.";
            default -> "No card is worth far more than a good card in its place.";
        };
    }

    private static String names(List<List<String>> groups) {
        return groups.stream().map(cards -> String.join(" + ", cards)).collect(Collectors.joining("; "));
    }
}
