package dev.dicelab.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ReadingsTest {
    @Test
    void ratiosAreOfMediansAndAMissIsCalledOne() {
        Readings readings = new Readings();
        for (double nanos : new double[] {900, 1000, 5000}) {
            readings.add("HardWired.alone fight", nanos, 0);
        }
        // Two threads that take 1250 each play 1.6 times as many games; the lab plays 1.25 times as many.
        readings.add("HardWired.onTwo fight", 1250, 0);
        readings.add("Lab.scripted fight", 2500, 0);
        readings.add("Lab.scripted fight onTwo", 2000, 0);
        readings.add("Lab.training", 4e9, 0);

        assertThat(readings.summary().replaceAll(" +", " "))
                .contains("fight: speed, of the baseline's 0.4000 0.1500 met")
                .contains("fight: speed-up on two threads, of the baseline's 0.7813 0.9000 MISSED")
                .contains("trainings in the time of 8 million of those 2.0000 1.0000 met")
                .doesNotContain("details", "match");
    }
}
