package dev.dicelab.prototypes.combat.scout;

import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** What is printed on the cards, each quantity as a share of the most that any card has. Formulas count as 0. */
final class Printed {
    final List<Quantity> quantities;

    /** By card: the positions of the quantities that it has, and how much of each. */
    private final int[][] kinds;

    private final float[][] shares;

    /** How far a sign lies before that of the same within a nudge. */
    private final int near;

    Printed(Fight fight) {
        List<Card> cards = fight.spec.cards();
        List<Integer> fixed = fight.spec.inPlay().cards().stream()
                .filter(card -> cards.get(card).effects().isFixed())
                .toList();
        quantities = fight.spec.quantities().stream()
                .filter(quantity -> fixed.stream()
                        .anyMatch(card -> cards.get(card).effects().printed(quantity, fight) > 0))
                .toList();
        double[] most = quantities.stream()
                .mapToDouble(quantity -> fixed.stream()
                        .mapToDouble(card -> cards.get(card).effects().printed(quantity, fight))
                        .max()
                        .orElseThrow())
                .toArray();
        near = quantities.size();
        kinds = new int[cards.size()][0];
        shares = new float[cards.size()][0];
        for (int card : fixed) {
            IntToDoubleFunction amount = i -> cards.get(card).effects().printed(quantities.get(i), fight);
            kinds[card] = IntStream.range(0, most.length)
                    .filter(i -> amount.applyAsDouble(i) != 0)
                    .toArray();
            shares[card] = new float[kinds[card].length];
            for (int i = 0; i < kinds[card].length; i++) {
                shares[card][i] = (float) (amount.applyAsDouble(kinds[card][i]) / most[kinds[card][i]]);
            }
        }
    }

    /** A sign for each quantity, and the place of the first. */
    int signs(String name, SignList list) {
        return list.several(
                quantities.size(), i -> name + "." + quantities.get(i).word());
    }

    /** The same, followed by as many for what is within a nudge. */
    int signsWithNear(String name, SignList list) {
        int at = signs(name, list);
        signs(name + ".near", list);
        return at;
    }

    void add(float[] signs, int at, int card, float times, float timesNear) {
        float[] own = shares[card];
        int[] places = kinds[card];
        for (int i = 0; i < own.length; i++) {
            signs[at + places[i]] += times * own[i];
            signs[at + near + places[i]] += timesNear * own[i];
        }
    }

    void add(float[] signs, int at, int card, float times) {
        float[] own = shares[card];
        for (int i = 0; i < own.length; i++) {
            signs[at + kinds[card][i]] += times * own[i];
        }
    }
}
