package dev.dicelab.core.sheet;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.Words;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A row of a sheet. Only what is filled in takes room, since one cell may lie 16,000 columns to the right.
 *
 * @param cells by column from 0, those that are not empty, without the spaces around them
 * @param width how many cells were written, empty ones included
 * @param spoilt by column, why a workbook's cell has no value that can be used
 */
public record Row(NavigableMap<Integer, String> cells, int width, Map<Integer, String> spoilt, Origin origin) {
    private static final Pattern FAILED_FORMULA = Pattern.compile(
            "#(N/A|N/D|NV|DIV/0!|(NAME|NOM)\\?|(REF|VALUE|NUM|NULL|SPILL|CALC|ERROR|WERT|BEZUG|VALEUR)!)|Err:5[0-9]{2}");

    public Row {
        cells = Collections.unmodifiableNavigableMap(cells);
    }

    public String cell(int column) {
        return cells.getOrDefault(column, "");
    }

    public List<String> filled() {
        return List.copyOf(cells.values());
    }

    /** What is wrong with a cell whatever it is meant to hold. That matters only in a column that is read. */
    public Optional<String> fault(int column) {
        return FAILED_FORMULA.matcher(cell(column)).matches()
                ? Optional.of("the cell's formula gives the error " + Words.quote(cell(column)))
                : Optional.ofNullable(spoilt.get(column));
    }

    public InputException error(String problem) {
        return origin.error(problem);
    }

    /** About the cell under a heading. */
    public InputException error(String heading, String problem) {
        return origin.error(heading, problem);
    }
}
