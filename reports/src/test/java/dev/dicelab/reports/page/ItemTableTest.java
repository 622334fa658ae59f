package dev.dicelab.reports.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tech.tablesaw.aggregate.AggregateFunctions;

class ItemTableTest {
    private record Sale(String shop, String item, double price) {}

    /** Names that Tablesaw would take for one, or for none. */
    private final ItemTable<Sale> sales = new ItemTable<>(List.of(
            new Sale("b", "axe", 4),
            new Sale("", "Axe", 9),
            new Sale("b", "axe", 1),
            new Sale("B", "NaN", 2),
            new Sale("b", "Axe", 3)));

    @Test
    void groupsAndTheirItemsKeepTheirFirstOrder() {
        Map<String, List<Sale>> byShop = sales.groups(Sale::shop);
        assertThat(byShop.keySet()).containsExactly("b", "", "B");
        assertThat(byShop.get("b")).extracting(Sale::price).containsExactly(4.0, 1.0, 3.0);
        assertThat(sales.groups(sale -> 0).get(0)).hasSize(5);
        assertThat(sales.where(sale -> false).groups(Sale::shop)).isEmpty();
    }

    @Test
    void aPivotSumsUpEachPairAndIsEmptyWhereThereIsNone() {
        var dearest = sales.pivot(Sale::shop, Sale::item, Sale::price, AggregateFunctions.max);
        assertThat(dearest.apply("b", "axe")).hasValue(4);
        assertThat(dearest.apply("b", "Axe")).hasValue(3);
        assertThat(dearest.apply("", "Axe")).hasValue(9);
        assertThat(dearest.apply("B", "axe")).isEmpty();
        assertThat(dearest.apply("c", "axe")).isEmpty();
        assertThat(sales.pivot(Sale::shop, Sale::item).apply("b", "axe")).contains(new Sale("b", "axe", 4));
    }

    @Test
    void aPivotFindsEachOfMoreThanAThousandRows() {
        var found = new ItemTable<>(IntStream.range(0, 2400).boxed().toList()).pivot(n -> n / 2, n -> n % 12);
        assertThat(IntStream.range(0, 2400))
                .allMatch(n -> found.apply(n / 2, n % 12).equals(Optional.of(n)));
    }

    @Test
    void theHighestTotalComesFirstAndRoundingBreaksNoTie() {
        assertThat(sales.rankedByTotal(Sale::shop, Sale::price)).containsExactly("", "b", "B");
        // As doubles, 0.1 + 0.2 is more than 0.3.
        ItemTable<Sale> level =
                new ItemTable<>(List.of(new Sale("one", "", 0.3), new Sale("two", "", 0.1), new Sale("two", "", 0.2)));
        assertThat(level.rankedByTotal(Sale::shop, Sale::price)).containsExactly("one", "two");
    }

    @Test
    void totalsOfManyGamesAreRankedToo() {
        ItemTable<Sale> large = new ItemTable<>(List.of(new Sale("less", "", 900), new Sale("more", "", 901)));
        assertThat(large.rankedByTotal(Sale::shop, Sale::price)).containsExactly("more", "less");
    }
}
