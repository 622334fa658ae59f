package dev.dicelab.core.settings;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a user names a spreadsheet: {@code cards.csv}, {@code game.xlsx}, or {@code game.xlsx#Cards} for one of its sheets.
 *
 * @param tab the sheet of a workbook; empty if none is named
 */
public record SheetName(String file, String tab) {
    private static final Pattern WORKBOOK = Pattern.compile("(?is)(.*?\\.xls[xm])(?:#(.*))?");
    private static final Pattern DELIMITED = Pattern.compile("(?is).*\\.[ct]sv");

    public static SheetName of(String name) {
        Matcher workbook = WORKBOOK.matcher(name);
        return workbook.matches() && workbook.group(2) != null
                ? new SheetName(workbook.group(1), workbook.group(2).strip())
                : new SheetName(name, "");
    }

    public static boolean isSheet(String name) {
        return DELIMITED.matcher(name).matches() || WORKBOOK.matcher(name).matches();
    }

    public boolean isWorkbook() {
        return WORKBOOK.matcher(file).matches();
    }
}
