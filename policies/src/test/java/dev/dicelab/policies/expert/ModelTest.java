package dev.dicelab.policies.expert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.core.learn.Sign;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ModelTest {
    private static final Encoding ENCODING = new Encoding(List.of(
            new Sign("flag", Sign.Scale.PLAIN),
            new Sign("hp", Sign.Scale.SHARE),
            new Sign("stacks", Sign.Scale.COUNT)));

    // The inputs of the last two, after the bias and the flag: each a trend, and then its knots from 0.
    private static final int HP = 2;
    private static final int STACKS = 14;

    private final Random luck = new Random(1);
    private final Terms terms = ENCODING.newTerms();

    private double[] inputs(float... signs) {
        ENCODING.encode(signs, terms);
        double[] inputs = new double[ENCODING.inputs];
        IntStream.range(0, terms.size).forEach(term -> inputs[terms.inputs[term]] += terms.amount(term));
        return inputs;
    }

    private Network anyNetwork() {
        Network network = new Network(ENCODING.inputs);
        for (float[] row : network.rows) {
            IntStream.range(0, row.length).forEach(unit -> row[unit] = luck.nextInt(-300, 300) * Network.STEP);
        }
        return network;
    }

    private float[] anySigns() {
        return new float[] {
            luck.nextFloat(), luck.nextInt(-2, 25) / 17f, luck.nextInt(-9, 300) / (float) luck.nextInt(1, 40)
        };
    }

    /** Saved players rest on this. */
    @Test
    void aShareLiesBetweenTenthsAndACountBetweenDoublings() {
        double[] expected = new double[ENCODING.inputs];
        expected[Encoding.BIAS] = 1;
        expected[1] = 0.5;
        expected[HP] = 0.5;
        expected[HP + 1 + 2] = 0.5;
        expected[HP + 1 + 3] = 0.5;
        // 5 is a quarter of the way from 4, the third knot, to 8.
        expected[STACKS] = 3.25 / 2;
        expected[STACKS + 1 + 3] = 0.75;
        expected[STACKS + 1 + 4] = 0.25;

        assertThat(inputs(0.5f, 0.25f, 5)).containsExactly(expected);
    }

    @Test
    void aCountBelowZeroHasOnlyItsTrendAndTheFirstKnot() {
        assertThat(Arrays.copyOfRange(inputs(0, 0, -2), STACKS, STACKS + 4)).containsExactly(-1, 1, 0, 0);
    }

    @Test
    void sumsThatAreCarriedThroughManyPositionsAreThoseOfTheLast() {
        Model model = new Model(anyNetwork(), 1);
        float[] signs = new float[ENCODING.signs()];
        int[] carried = new int[Network.HIDDEN];
        ENCODING.encode(signs, terms);
        model.add(terms, carried);

        for (int position = 0; position < 10_000; position++) {
            float[] next = anySigns();
            int kept = luck.nextInt(next.length);
            next[kept] = signs[kept];
            ENCODING.change(signs, next, terms);
            model.add(terms, carried);

            int[] afresh = new int[Network.HIDDEN];
            ENCODING.encode(next, terms);
            model.add(terms, afresh);
            assertThat(carried).isEqualTo(afresh);
        }
    }

    @Test
    void theNetworkThatLearnsAndTheOneThatPlaysFollowTheFormula() {
        Network network = anyNetwork();
        Model model = new Model(network, 1);
        for (int position = 0; position < 100; position++) {
            double[] inputs = inputs(anySigns());
            double logit = network.biases[0];
            double score = network.biases[1];
            for (int unit = 0; unit < Network.HIDDEN; unit++) {
                double sum = 0;
                for (int input = 0; input < inputs.length; input++) {
                    sum += inputs[input] * network.rows[input][unit];
                }
                logit += Math.max(sum, sum / 10) * network.toWin[unit];
                score += Math.max(sum, sum / 10) * network.toScore[unit];
            }

            Prediction learning = new Prediction();
            float[] sums = new float[Network.HIDDEN];
            network.sum(terms, sums);
            network.output(sums, learning);
            Prediction playing = new Prediction();
            int[] whole = new int[Network.HIDDEN];
            model.add(terms, whole);
            model.output(whole, playing);

            for (Prediction each : List.of(learning, playing)) {
                assertThat((double) each.score).isCloseTo(score, within(1e-4));
                // Its e^x is a power of 32, which is this near.
                assertThat((double) each.win).isCloseTo(1 / (1 + Math.exp(-logit)), within(0.008));
            }
        }
    }

    @Test
    void aGradientGoesToEachInputByItsAmount() {
        float[] errors = new float[Network.HIDDEN];
        IntStream.range(0, errors.length).forEach(unit -> errors[unit] = unit);
        Network gradient = new Network(ENCODING.inputs);

        double[] inputs = inputs(0, 0.25f, 5);
        gradient.spread(terms.copy(), errors);

        for (int input = 0; input < inputs.length; input++) {
            for (int unit = 0; unit < errors.length; unit++) {
                assertThat((double) gradient.rows[input][unit]).isEqualTo(inputs[input] * unit);
            }
        }
    }
}
