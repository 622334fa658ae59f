package dev.dicelab.core.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.settings.Node.Mapping;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SharedTreesTest {
    private final SharedTrees shared = new SharedTrees();

    @Test
    void variantsThatEachChangeOneCardAddAFewNodesEachAndStayWhatTheyWere() {
        String cards = IntStream.range(0, 200)
                .mapToObj(i -> "c" + i + ": {cost: " + i + ", effects: [{damage: 500}]}")
                .collect(Collectors.joining(", ", "cards: {", "}"));
        Set<Node> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int i = 0; i < 200; i++) {
            Mapping variant = Change.of("cards.c" + i + ".cost", "999").applyTo(YamlReader.file(cards, "f"));
            Node same = shared.share(variant);
            assertThat(same).isEqualTo(variant);
            assertThat(YamlWriter.inline(same)).isEqualTo(YamlWriter.inline(variant));
            kept.addAll(Trees.paths(same).values());
        }
        // A card and its cost, once as they were and once changed; a map of cards for each variant; and the one effect.
        assertThat(kept.size()).isEqualTo(200 * 4 + 200 + 3);
    }

    @Test
    void mapsInAnotherOrderAreNotTakenForOneAnother() {
        shared.share(YamlReader.value("[{damage: 1, weak: 1}]", "f", ""));
        assertThat(YamlWriter.inline(shared.share(YamlReader.value("[{weak: 1, damage: 1}]", "f", ""))))
                .isEqualTo("[{weak: 1, damage: 1}]");
    }

    @Test
    void anEmptyListAndAnEmptyMapOnOneLineStayApart() {
        Node file = YamlReader.file("{list: [], map: {}}", "test");
        assertThat(new SharedTrees().share(file)).isEqualTo(file);
    }
}
