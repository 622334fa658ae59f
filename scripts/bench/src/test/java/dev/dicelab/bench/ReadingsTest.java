package dev.dicelab.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ReadingsTest {
    @Test
    void ratiosAreOfMediansAndAMissIsCalledOne() {
        Readings readings = new Readings();
        for (double nanos : new double[] {900, 1000, 5000}) {
            readings.add("Flat.fight", nanos, 0);
        }
        // Two threads that take 1250 each play 1.6 times as many games; the lab plays 1.25 times as many.
        readings.add("Flat.fightOnTwo", 1250, 0);
        readings.add("Lab.scripted fight", 2500, 0);
        readings.add("Lab.scripted fight onTwo", 2000, 0);
        assertThat(readings.summary().replaceAll(" +", " "))
                .contains("fight: speed, of the baseline's 0.400 0.333 met")
                .contains("fight: speed-up on two threads, of the baseline's 0.781 0.900 MISSED")
                .doesNotContain("details", "match");
    }
}
