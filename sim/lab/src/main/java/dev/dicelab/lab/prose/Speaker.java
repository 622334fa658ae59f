package dev.dicelab.lab.prose;

import dev.dicelab.core.policy.PolicyKeys;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;

/**
 * Who played some cells, as a sentence tells it.
 *
 * @param name "the script 'competent'", or "bank against race"
 */
public record Speaker(String name, Cast cast) {
    /** The two players of a second opinion, who need no other names. */
    public static final Speaker SCRIPT = new Speaker("the script", Cast.SOLO);

    public static final Speaker EXPERT = new Speaker("the expert", Cast.SOLO);

    private static final double NEARLY_ALWAYS = 0.99;

    public enum Cast {
        /** One player against the game, which can then be called easier or harder. */
        SOLO,
        TWO_SEATS,

        /** The cells differ in who plays. */
        SEVERAL
    }

    public static Speaker of(List<CellResult> cells) {
        CellResult first = cells.get(0);
        List<String> seats = first.labels().policies();
        if (cells.stream().anyMatch(cell -> !cell.labels().policies().equals(seats))) {
            return new Speaker("these players", Cast.SEVERAL);
        }
        if (seats.size() > 1) {
            return new Speaker(String.join(" against ", seats), Cast.TWO_SEATS);
        }
        if (first.isLearnt() && first.player().equals("expert")) {
            return EXPERT;
        }
        return first.isLearnt()
                ? solo("learning player", first.player())
                : ofPolicy(first.player(), first.policies().get(0).content());
    }

    /** One player that does not learn, from its name and its file. */
    public static Speaker ofPolicy(String name, Node.Mapping content) {
        boolean script = PolicyKeys.KIND
                .find(Setting.root(content))
                .filter(kind -> kind.text().equalsIgnoreCase("script"))
                .isPresent();
        return solo(script ? "script" : "player", name);
    }

    /** The name is never cut short, since two players may differ only at their ends. */
    private static Speaker solo(String kind, String name) {
        return new Speaker("the " + kind + " '" + name + "'", Cast.SOLO);
    }

    public boolean isSolo() {
        return cast == Cast.SOLO;
    }

    /** The name at the start of a sentence or a heading. */
    public String title() {
        return name.startsWith("the") ? "T" + name.substring(1) : name;
    }

    /** "For the script, ". */
    public String opening() {
        return switch (cast) {
            case SOLO -> "For " + name + ", ";
            case TWO_SEATS -> "With " + name + ", ";
            case SEVERAL -> "Among " + name + ", ";
        };
    }

    /** "where the win rate is 0%, ", which a margin needs before it. */
    public static String where(List<CellResult> cells) {
        Rough wins = Rough.of(cells.get(0).legend().get(0), cells.get(0));
        return "where " + wins.subject() + " is "
                + wins.span(cells.stream().map(CellResult::winRate).toList()) + ", ";
    }

    /** "wins nearly always", or "wins 58% to 63%". */
    public static String wins(List<CellResult> cells) {
        List<Estimate> rates = cells.stream().map(CellResult::winRate).toList();
        if (rates.stream().allMatch(rate -> rate.low() >= NEARLY_ALWAYS)) {
            return "wins nearly always";
        }
        return "wins " + Rough.of(cells.get(0).legend().get(0), cells.get(0)).span(rates);
    }
}
