package dev.dicelab.lab.command;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;

/** The keys of a prototype that a program plays. */
final class CommandKeys {
    private static final Shape<Setting> WORDS = Shape.oneOrMore(Shape.text()).unread();

    static final Shape<Setting> ANY_MAP = Shape.byName(Shape.anything()).unread();

    static final Key<Setting> COMMAND = Key.of(
                    "command", WORDS, "The program and its arguments, as a list. No shell reads it.")
            .needed();
    static final Key<Setting> FILES =
            Key.of("files", WORDS, "The program's other files, so that a change to one is noticed.");
    static final Key<Integer> SEATS = Key.of(
                    "seats", Shape.whole(1, 2), "How many play. Outcomes are those of the first seat.")
            .orElse(1);
    static final Key<Setting> SETTINGS =
            Key.of("settings", ANY_MAP, "What the program is given, and --set can change.");
    static final Key<Setting> POLICIES = Key.of(
            "policies", Shape.byName(ANY_MAP).unread(), "The program's ways of playing, each with its parameters.");
    static final Key<Setting> RULES = Key.of(
            "rules",
            Shape.byName(Shape.text()).unread(),
            "The settings that ablate switches off, by path inside settings, each with its sentence.");

    static final Keys ALL = Keys.of(COMMAND, FILES, SEATS, SETTINGS, POLICIES, RULES, Figures.KEY);

    private CommandKeys() {}
}
