package dev.dicelab.reports.layout;

import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.results.Style;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Chart;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.GridBuilder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A hunt's map of builds.
 *
 * @param styles the best first
 * @param usual what a fair deck deals
 */
public record BuildBlocks(List<Style> styles, double usual) {
    /** A build that is behind the best by less than this share of the usual is about as good. */
    private static final double NEAR = 0.2;

    private static final Digits HP = new Digits(0, false, false);

    /** Whether there are several ways to win, or one. */
    public Optional<String> sentence() {
        if (styles.isEmpty()) {
            return Optional.empty();
        }
        double best = styles.get(0).swing().value();
        List<Style> near = styles.stream()
                .filter(style -> style.swing().value() >= best - NEAR * usual)
                .toList();
        List<String> shared = styles.get(0).deck().keySet().stream()
                .filter(card -> near.stream().allMatch(style -> style.deck().containsKey(card)))
                .toList();
        if (near.size() == 1) {
            return Optional.of(
                    styles.size() == 1
                            ? "The best decks all play in one style ("
                                    + styles.get(0).name() + ")."
                            : "One style of deck (" + styles.get(0).name() + ") is "
                                    + Math.round(best - styles.get(1).swing().value()) + " HP ahead of the next of the "
                                    + styles.size() + " that were found.");
        }
        return Optional.of(
                "Of the " + styles.size() + " styles of deck that were found, " + near.size() + " are within "
                        + Math.round(NEAR * usual) + " HP of the best"
                        + (shared.isEmpty()
                                ? ", and no card is in all of those."
                                : ", and all of those hold " + Words.list(shared, "and") + "."));
    }

    public static String deck(Style style) {
        return style.deck().entrySet().stream()
                .map(card -> card.getValue() + " " + card.getKey())
                .collect(Collectors.joining(", "));
    }

    public List<Block> blocks() {
        if (styles.isEmpty()) {
            return List.of();
        }
        List<Chart.Tile> tiles = styles.stream()
                .map(style -> new Chart.Tile(
                        style.guard(),
                        Chart.Point.of(style.pace(), deck(style), HP, style.swing())
                                .labelled(Long.toString(Math.round(style.swing().value()))),
                        WinBand.Place.OUTSIDE))
                .toList();
        return List.of(
                new Chart.Heat(
                        "The map of builds: the worth of the best deck of each style, in HP",
                        "When it deals its damage",
                        "How much it stops",
                        Style.PACES,
                        Style.GUARDS,
                        tiles),
                new GridBuilder<>("The best deck of each style", styles)
                        .words("Style", Style::name)
                        .numbers("Worth, HP", style -> HP.full(style.swing()))
                        .numbers("Hunter's win rate", style -> new Digits(0, true, false).full(style.winRate()))
                        .words("Deck", BuildBlocks::deck)
                        .build());
    }
}
