package dev.dicelab.lab.hunt;

import dev.dicelab.core.hunt.Build;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.hunt.bout.Bout;
import dev.dicelab.lab.hunt.bout.Contrast;
import dev.dicelab.lab.hunt.bout.Hollowing;
import dev.dicelab.lab.hunt.bout.Swings;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.stats.Estimate;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the pieces that do nothing, or that no deck wants. Only those that are feeble by themselves are tried. */
final class DeadHunt {
    /** By itself, a dead card does less than this share of what the middle card does. */
    private static final double FEEBLE = 1.0 / 3;

    /** To any other deck, it surely adds less than this share of the usual. */
    private static final double NEGLIGIBLE = 0.05;

    private final Ground ground;
    private final DeckDesign design;
    private final Solos solos;
    private final List<List<String>> loops;
    private final double negligible;
    private final double feeble;

    DeadHunt(Ground ground, DeckDesign design, Solos solos, List<List<String>> loops) {
        this.ground = ground;
        this.design = design;
        this.solos = solos;
        this.loops = loops;
        negligible = NEGLIGIBLE * ground.usual();
        feeble = Math.max(FEEBLE * solos.middle(), negligible);
    }

    /** The decks are those that were screened, with how much better each did than its pieces say. */
    void find(Singles singles, Map<Build, Double> decks) {
        Set<String> wanted = Stream.concat(ground.leads.stream().map(Lead::cards), loops.stream())
                .flatMap(List::stream)
                .collect(Collectors.toSet());
        List<String> suspects = singles.ranked().stream()
                .filter(single -> single.worth() < ComboHunt.BAR * ground.usual())
                .map(Singles.Single::name)
                .filter(name -> solos.of(name).orElse(feeble) < feeble && !wanted.contains(name))
                .sorted(Comparator.comparing(name -> solos.of(name).orElseThrow()))
                .toList();
        for (String name : suspects) {
            List<Build> chances = chances(name, decks);
            if (!isIdle(name, chances)) {
                weigh(name, chances, ground.riskAmong(suspects.size()));
            }
        }
    }

    /** The starting deck comes first. */
    private List<Build> chances(String name, Map<Build, Double> decks) {
        Stream<Build> best = decks.entrySet().stream()
                .filter(deck -> deck.getKey().count(name) > 0)
                .sorted(Map.Entry.<Build, Double>comparingByValue().reversed())
                .limit(2)
                .map(Map.Entry::getKey);
        Stream<Build> others =
                Stream.concat(design.withKin(name).stream(), best).filter(deck -> !Subsets.holdsAny(deck, loops));
        return Stream.concat(Stream.of(ground.startWith(List.of(name), DeckDesign.COPIES), solos.onlyOf(name)), others)
                .distinct()
                .toList();
    }

    /** Whether every fight goes the same way once its effects are gone. Such a card may still serve to fill a slot. */
    private boolean isIdle(String name, List<Build> chances) {
        if (!ground.piece(name).inDeck()) {
            return false;
        }
        List<Boolean> same =
                all(chances, deck -> new Hollowing(deck, name, ground.yardstick(), ground.unit, ground.luck("idle")));
        if (same.isEmpty() || same.contains(false)) {
            return false;
        }
        String text = "The effects of " + name + " come to nothing: in " + chances.size() + " decks, all "
                + Numbers.grouped(2L * ground.unit * chances.size()) + " fights of "
                + ground.yardstick().turns() + " turns went the same way without them.";
        found(name, text, new Estimate(0, 0, 0, "t"), chances);
        return true;
    }

    /** It is dead only if every one of its tests says so, so they need not share a risk. */
    private void weigh(String name, List<Build> chances, double risk) {
        List<Swings> seen = all(chances, deck -> againstADud(name, deck));
        if (seen.isEmpty()) {
            ground.doubt(Discovery.Kind.DEAD, List.of(name));
            return;
        }
        if (IntStream.range(0, seen.size())
                .allMatch(i -> seen.get(i).lead(risk).high()
                        < (chances.get(i).equals(solos.onlyOf(name))
                                ? feeble
                                : Math.max(
                                        negligible,
                                        NEGLIGIBLE * seen.get(i).first().dealt())))) {
            Estimate size = seen.get(0).lead(risk);
            String text = "The hunter finds no deck that wants " + name + ". It adds " + Amounts.hp(size)
                    + " to the starting deck, and next to nothing to the decks that suit it best.";
            found(name, text, size, chances);
        }
    }

    private void found(String name, String text, Estimate size, List<Build> chances) {
        ground.found(Lead.of(Discovery.Kind.DEAD, List.of(name), text, size, Contrast.Side.free(chances.get(0))));
    }

    /** Empty unless all could be played. */
    private <A> List<A> all(List<Build> decks, Function<Build, Bout<A>> test) {
        if (ground.ledger.affords(decks.stream().map(test).toList(), Exhibits.cost(Discovery.Kind.DEAD, ground.unit))
                < decks.size()) {
            return List.of();
        }
        Collection<A> seen = ground.ledger.play(decks, test).values();
        return seen.size() < decks.size() ? List.of() : List.copyOf(seen);
    }

    /** The player learns only the deck that has it, which is in its favour. */
    private Bout<Swings> againstADud(String name, Build deck) {
        return new Contrast(
                List.of(Contrast.Side.free(deck), Contrast.Side.free(deck.lacking(List.of(name)))),
                List.of(name),
                ground.yardstick(),
                Contrast.Care.NONE,
                4 * ground.unit,
                3 * ground.unit,
                0,
                ground.luck("dead"));
    }
}
