package dev.dicelab.reports.layout;

import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.results.Survey;
import dev.dicelab.lab.results.Synergy;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Chart;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.GridBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a hunt has found, and what it could have missed. */
public final class DiscoveryBlocks {
    private static final int MOST_NAMED = 3;

    /** A large pool has dozens of these, which are a table and not a panel each. */
    private static final Set<Discovery.Kind> MINOR = Set.of(Discovery.Kind.DEAD, Discovery.Kind.OUTCLASSED);

    private DiscoveryBlocks() {}

    public static String sum(List<Discovery> findings, Survey survey) {
        List<String> parts = new ArrayList<>();
        List<String> absent = new ArrayList<>();
        for (Discovery.Kind kind : Discovery.Kind.values()) {
            List<String> own = findings.stream()
                    .filter(found -> found.kind() == kind)
                    .map(DiscoveryBlocks::subject)
                    .toList();
            if (own.isEmpty()) {
                absent.add(noun(kind));
            } else {
                String more = own.size() > MOST_NAMED ? "; and " + (own.size() - MOST_NAMED) + " more" : "";
                parts.add(own.size() + " " + noun(kind) + (own.size() == 1 ? "" : "s") + " ("
                        + String.join("; ", own.subList(0, Math.min(MOST_NAMED, own.size()))) + more + ")");
            }
        }
        String among = " among " + Numbers.grouped(survey.pieces()) + (survey.pieces() == 1 ? " card" : " cards");
        String open = survey.unsettled().isEmpty()
                ? ""
                : " It could neither confirm nor clear " + survey.unsettled().size()
                        + (survey.unsettled().size() == 1 ? " suspect." : " suspects.");
        return parts.isEmpty()
                ? "The hunt found nothing" + among + "." + open
                        + (" " + survey.blindSpot(Discovery.Kind.COMBO)).stripTrailing()
                : "The hunt found " + Words.list(parts, "and") + "."
                        + (absent.isEmpty() ? "" : " It found no " + Words.list(absent, "or") + ".") + open;
    }

    private static String noun(Discovery.Kind kind) {
        return switch (kind) {
            case LOOP -> "endless turn";
            case COMBO, SPIKE -> Setting.word(kind);
            case DOMINANT -> "dominant choice";
            case DEAD, OUTCLASSED -> Setting.word(kind) + " card";
        };
    }

    private static String subject(Discovery found) {
        return found.cards().isEmpty()
                ? found.verb() == null ? "the rules alone" : "to " + found.verb()
                : String.join(" + ", found.cards());
    }

    public static String title(Discovery found) {
        return Setting.word(found.kind()) + ": " + subject(found);
    }

    public static String scale(Survey survey) {
        return "Worth is counted in HP over a fight of " + survey.turns()
                + " turns in which whoever falls stands up again: the HP that enemies lose, less "
                + (survey.hpWorth() == 1 ? "" : Numbers.plain(survey.hpWorth(), 3) + " times ")
                + "the hero's. A fair deck deals " + Math.round(survey.usual())
                + ". It is played by the hunter, which learns each deck; a better player may get more from any of them.";
    }

    public static List<Block> of(List<Discovery> findings) {
        List<Block> blocks = new ArrayList<>();
        List<Discovery> minor =
                findings.stream().filter(found -> MINOR.contains(found.kind())).toList();
        findings.stream()
                .filter(found -> !MINOR.contains(found.kind()))
                .forEach(found -> blocks.add(new Block.Panel(
                        found.kind().name(),
                        subject(found),
                        List.of(
                                new Block.Entry("Seen", found.text(), false),
                                new Block.Entry("Replay", found.replay(), true)))));
        if (!minor.isEmpty()) {
            blocks.add(new GridBuilder<>("Cards that nobody would take", minor)
                    .words("Card", DiscoveryBlocks::subject)
                    .words("Finding", found -> Setting.word(found.kind()))
                    .words("Evidence", Discovery::text)
                    .build());
        }
        if (!findings.isEmpty()) {
            blocks.add(new Block.Fold(
                    "A file for each finding, to save beside your prototype",
                    findings.stream()
                            .<Block>map(found -> new Block.Code(
                                    title(found), "# " + found.replay().replace("\n", "\n# ") + "\n" + found.file()))
                            .toList()));
        }
        return blocks;
    }

    /** Each pair is on both sides of the diagonal. */
    public static List<Block> grid(List<Synergy> synergies) {
        List<String> names = synergies.stream()
                .flatMap(pair -> pair.cards().stream())
                .distinct()
                .toList();
        List<Chart.Tile> tiles = new ArrayList<>();
        for (Synergy pair : synergies) {
            for (int side = 0; side < 2; side++) {
                Chart.Point point = Chart.Point.of(
                        names.indexOf(pair.cards().get(side)),
                        String.join(" + ", pair.cards()),
                        new Digits(0, false, true),
                        pair.size());
                tiles.add(new Chart.Tile(
                        names.indexOf(pair.cards().get(1 - side)),
                        point.labelled(Long.toString(Math.round(pair.size().value()))),
                        WinBand.Place.OUTSIDE));
            }
        }
        return tiles.isEmpty()
                ? List.of()
                : List.of(new Chart.Heat(
                        "HP that two cards add together beyond what they add apart, in a first look at those that stood out",
                        "Card",
                        "With",
                        names,
                        names,
                        tiles));
    }

    public static List<Block> searched(Survey survey, List<Synergy> synergies) {
        List<Block> blocks = new ArrayList<>();
        if (!survey.unsettled().isEmpty()) {
            blocks.add(new GridBuilder<>(
                            "Neither confirmed nor cleared; a larger --games may settle them", survey.unsettled())
                    .words(
                            "Suspect",
                            suspect -> suspect.cards().isEmpty() ? "a verb" : String.join(" + ", suspect.cards()))
                    .words("Of being", suspect -> Setting.word(suspect.kind()))
                    .build());
        }
        List<String> spots = Stream.of(Discovery.Kind.values())
                .map(survey::blindSpot)
                .filter(text -> !text.isEmpty())
                .toList();
        if (!spots.isEmpty()) {
            blocks.add(new Block.Note("What could be missed. " + String.join(" ", spots)));
        }
        if (!synergies.isEmpty()) {
            blocks.add(new Block.Fold(
                    "The grid of synergies, as a table",
                    List.of(new GridBuilder<>(
                                    "",
                                    synergies.stream()
                                            .sorted(Comparator.comparing(
                                                    pair -> -pair.size().value()))
                                            .toList())
                            .words("Pair", pair -> String.join(" + ", pair.cards()))
                            .numbers("HP more than apart", pair -> new Digits(0, false, true).full(pair.size()))
                            .footnote("These are first looks. Their 95% intervals leave out the luck of learning.")
                            .build())));
        }
        return blocks;
    }
}
