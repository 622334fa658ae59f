package dev.dicelab.cli.experiment;

import dev.dicelab.reports.ci.ReportFile;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/** Withdraws the earlier reports before the options are parsed, since even that can fail. */
final class ReportWithdrawal implements IParameterPreprocessor {
    @Override
    @SuppressWarnings("JdkObsolete") // picocli's type.
    public boolean preprocess(Stack<String> args, CommandSpec command, ArgSpec unused, Map<String, Object> info) {
        List<String> words = new ArrayList<>(args);
        Collections.reverse(words);
        if (Collections.disjoint(words, List.of("--help", "-h", "--version", "-V"))) {
            for (ReportFile.Kind kind : ReportFile.Kind.values()) {
                values(words, kind.option()).forEach(file -> new ReportFile(kind, file).withdraw());
            }
        }
        return false;
    }

    private static Stream<Path> values(List<String> words, String option) {
        return IntStream.range(0, words.size())
                .mapToObj(i -> words.get(i).startsWith(option + "=")
                        ? words.get(i).substring(option.length() + 1)
                        : i > 0 && words.get(i - 1).equals(option) ? words.get(i) : "")
                .map(File::new)
                .filter(File::isFile)
                .map(File::toPath);
    }
}
