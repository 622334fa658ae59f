package dev.dicelab.reports.ci;

import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.experiment.check.CheckResult;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Results;
import dev.dicelab.lab.results.Ruling;
import dev.dicelab.lab.results.Ruling.Call;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * The verdicts of checks as JUnit XML: a suite for each prototype and a case for each clause. An undecided clause is an
 * error, since it stops a build too, and a waived one is skipped. Every time is 0, so that the bytes repeat.
 */
public final class JUnitReport {
    /** How the file starts. */
    public static final String START = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Written by dicelab. -->\n";

    /** What XML 1.0 cannot hold, even escaped. */
    private static final Pattern ILLEGAL =
            Pattern.compile("[^\\t\\n\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private final XMLStreamWriter xml;

    private JUnitReport(XMLStreamWriter xml) {
        this.xml = xml;
    }

    public static String of(Results results) {
        List<ExperimentResult> checks = results.experiments().stream()
                .filter(experiment -> experiment.kindResult() instanceof CheckResult)
                .toList();
        // Viewers drop a case whose class and name they have seen, so the checks of a study are numbered.
        Map<String, List<Ruling>> suites = new LinkedHashMap<>();
        for (int i = 0; i < checks.size(); i++) {
            String prefix =
                    checks.size() == 1 ? "" : (i + 1) + " " + checks.get(i).title() + ": ";
            ((CheckResult) checks.get(i).kindResult())
                    .rulings()
                    .forEach(ruling -> suites.computeIfAbsent(prefix + ruling.prototype(), name -> new ArrayList<>())
                            .add(ruling));
        }
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            new JUnitReport(xml).write(results.title(), suites);
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return START + text + "\n";
    }

    /** A report whose one case is an error. The message must need no escapes. */
    static String ofError(String message) {
        return START + """
                <testsuites name="dicelab" tests="1" failures="0" errors="1" time="0">
                  <testsuite name="dicelab" tests="1" failures="0" errors="1" time="0" skipped="0">
                    <testcase classname="dicelab" name="finishes" time="0">
                      <error message="MESSAGE"/>
                    </testcase>
                  </testsuite>
                </testsuites>
                """.replace("MESSAGE", message);
    }

    private void write(String title, Map<String, List<Ruling>> suites) throws XMLStreamException {
        xml.writeStartElement("testsuites");
        totals(title, suites.values().stream().flatMap(List::stream).toList());
        for (Map.Entry<String, List<Ruling>> suite : suites.entrySet()) {
            open(1, "testsuite");
            totals(suite.getKey(), suite.getValue());
            attribute("skipped", count(suite.getValue(), Call.WAIVED));
            for (Ruling ruling : suite.getValue()) {
                testCase(suite.getKey(), ruling);
            }
            close(1);
        }
        close(0);
    }

    private void totals(String name, List<Ruling> rulings) throws XMLStreamException {
        attribute("name", name);
        attribute("tests", Integer.toString(rulings.size()));
        attribute("failures", count(rulings, Call.FAIL));
        attribute("errors", count(rulings, Call.UNDECIDED));
        attribute("time", "0");
    }

    private void testCase(String suite, Ruling ruling) throws XMLStreamException {
        open(2, "testcase");
        attribute("classname", suite);
        attribute("name", ruling.clause());
        attribute("time", "0");
        open(
                3,
                switch (ruling.call()) {
                    case PASS -> "system-out";
                    case FAIL -> "failure";
                    case UNDECIDED -> "error";
                    case WAIVED -> "skipped";
                });
        if (ruling.call() != Call.PASS) {
            attribute("message", ruling.account());
        }
        if (ruling.call() == Call.FAIL || ruling.call() == Call.UNDECIDED) {
            attribute("type", Setting.word(ruling.call()));
        }
        xml.writeCharacters(legal(Stream.of(
                        Stream.of(ruling.account()),
                        Stream.ofNullable(ruling.evidence().demand()).map(demand -> "Demands: " + demand),
                        ruling.waiverHint().stream(),
                        Stream.of(ruling.evidence().keys())
                                .filter(keys -> !keys.isEmpty())
                                .map(keys -> "Change: " + Words.list(keys, "or")),
                        ruling.evidence().commands().stream())
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n"))));
        xml.writeEndElement();
        close(2);
    }

    private static String count(List<Ruling> rulings, Call call) {
        return Long.toString(
                rulings.stream().filter(ruling -> ruling.call() == call).count());
    }

    private void open(int depth, String element) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
    }

    private void close(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }

    private void attribute(String name, String value) throws XMLStreamException {
        xml.writeAttribute(name, legal(value));
    }

    private static String legal(String text) {
        return ILLEGAL.matcher(text).replaceAll(" ");
    }
}
