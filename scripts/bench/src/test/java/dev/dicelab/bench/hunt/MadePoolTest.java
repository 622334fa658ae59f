package dev.dicelab.bench.hunt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Extensions;
import dev.dicelab.lab.hunt.Hunting;
import dev.dicelab.lab.results.Discovery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MadePoolTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void everyPlantLoadsInAPoolOfTheSizeAskedFor(boolean etch, @TempDir Path folder) throws IOException {
        MadePool pool = new MadePool(
                etch, 150, 0, Map.of(Discovery.Kind.COMBO, 9, Discovery.Kind.LOOP, 4, Discovery.Kind.DEAD, 4));
        Path file = Files.writeString(folder.resolve("pool.yaml"), pool.yaml());
        try (CellFactory factory = CellFactory.discover(Extensions.NONE, null)) {
            assertThat(new Hunting(factory, Reference.typed("pool", file.toString()), List.of()).names())
                    .hasSize(150)
                    .containsAll(
                            pool.planted.keySet().stream().flatMap(List::stream).toList());
        }
        assertThat(pool.planted.values())
                .containsAll(Plant.ALL.stream()
                        .filter(plant -> plant.fights() == Plant.Fights.BOTH)
                        .toList());
    }
}
