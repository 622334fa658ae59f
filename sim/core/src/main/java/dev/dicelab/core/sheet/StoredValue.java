package dev.dicelab.core.sheet;

import dev.dicelab.core.settings.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.Normalizer;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;

/** A workbook's cell as text. A formula counts as the value that the spreadsheet stored with it. */
record StoredValue(String text, Optional<String> fault) {
    /** A spreadsheet shows 15 digits, and stores 3 as 2.9999999999999996 if that is how a formula came out. */
    private static final MathContext SHOWN = new MathContext(15);

    /** What a number format shows as it stands: quoted text, a character after a sign that says so, and colours. */
    private static final Pattern LITERAL = Pattern.compile("(?i)\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^]]*]");

    private static final Pattern DATE_PART = Pattern.compile("(?i)[dmyhs]");
    private static final Pattern ESCAPED_CONTROL = Pattern.compile("_x00[01][0-9A-F]_");

    /** With {@code isText}, a formula with no value has come to an empty text; otherwise it was never worked out. */
    static StoredValue of(Cell cell, boolean isText) {
        if (cell.getValue() instanceof BigDecimal number) {
            return ofNumber(number, cell);
        }
        if (cell.getType() == CellType.FORMULA && cell.getValue() == null && !isText) {
            return uncalculated(cell);
        }
        String text = ESCAPED_CONTROL.matcher(cell.getText()).replaceAll("");
        return new StoredValue(Normalizer.normalize(text, Normalizer.Form.NFC), Optional.empty());
    }

    private static StoredValue uncalculated(Cell cell) {
        return new StoredValue(
                "=" + cell.getFormula(),
                Optional.of("the formula in " + cell.getAddress()
                        + " has no stored value; open the file in a spreadsheet and save it"));
    }

    private static StoredValue ofNumber(BigDecimal number, Cell cell) {
        String format = LITERAL.matcher(Objects.requireNonNullElse(cell.getDataFormatString(), ""))
                .replaceAll("");
        if (isBuiltInDate(Objects.requireNonNullElse(cell.getDataFormatId(), 0))
                || DATE_PART.matcher(format).find()) {
            return new StoredValue(
                    "a date",
                    Optional.of("the spreadsheet made a date of cell " + cell.getAddress() + Cells.UNDO_DATE));
        }
        // Through a double, since that is all that a spreadsheet holds, and 1e999999999 has too many digits to write
        // out.
        BigDecimal shown = new BigDecimal(number.doubleValue()).round(SHOWN);
        return new StoredValue(
                format.contains("%") ? Numbers.plain(shown.movePointRight(2)) + "%" : Numbers.plain(shown),
                Optional.empty());
    }

    /** ECMA-376, part 1, 18.8.30. Those of East Asian locales have no text in the file or the library. */
    private static boolean isBuiltInDate(int format) {
        return (format >= 27 && format <= 36) || (format >= 50 && format <= 58) || (format >= 71 && format <= 81);
    }
}
