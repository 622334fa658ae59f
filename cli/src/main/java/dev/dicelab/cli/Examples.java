package dev.dicelab.cli;

import dev.dicelab.core.settings.TextFile;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Help;
import picocli.CommandLine.IHelpSectionRenderer;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Ends each command's help with its part of {@code examples.txt}, unwrapped, so that a line can be copied. */
final class Examples {
    private Examples() {}

    static Map<String, IHelpSectionRenderer> addedTo(Map<String, IHelpSectionRenderer> sections) {
        Map<String, IHelpSectionRenderer> all = new LinkedHashMap<>(sections);
        all.put(UsageMessageSpec.SECTION_KEY_FOOTER, Examples::footer);
        return all;
    }

    private static String footer(Help help) {
        String heading = help.commandSpec().name() + "]\n";
        for (String part : TextFile.resource(Examples.class, "examples.txt").split("(?m)^\\[", -1)) {
            if (part.startsWith(heading)) {
                return ("\n" + part.substring(heading.length()).strip() + "\n").replace("\n", System.lineSeparator());
            }
        }
        return "";
    }
}
