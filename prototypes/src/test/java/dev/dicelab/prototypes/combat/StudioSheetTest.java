package dev.dicelab.prototypes.combat;

import static dev.dicelab.testing.Expected.phrase;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.dicelab.core.game.SideFiles;
import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlReader;
import dev.dicelab.core.settings.YamlWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sheets as a studio keeps them. A slash between spaces stands for a line break. */
class StudioSheetTest {
    private static final String FIGHT = """
            slots: 1
            hero: {hp: 9, hand: 3}
            energy: {base: 2}
            dice: {number: [1], element: [sun, moon]}
            enemy: {hp: 9, intents: [{effects: [{damage: 1}]}]}
            cards: cards.csv
            """;
    private static final String CARDS = "{Jab: {element: sun, cost: 1, copies: 3, effects: [{damage: 2}]},"
            + " Wall: {element: moon, cost: 2, copies: 2, effects: [{block: 4}]}}";
    private static final String ROWS = " / Jab,sun,1,3,2, / Wall,moon,2,2,,4";
    private static final String HEADER = "name,element,cost,copies,damage,block";
    private static final String PLAIN = HEADER + ROWS;

    @TempDir
    Path folder;

    private final Map<String, String> notes = new HashMap<>();

    private String read(String sheet, String moreOfThePrototype) throws IOException {
        Files.writeString(folder.resolve("cards.csv"), sheet.replace(" / ", "\n"));
        Mapping file = YamlReader.file(FIGHT + moreOfThePrototype, "fight.yaml");
        CombatType type = new CombatType();
        Mapping whole = Faults.gather(faults -> type.inline(file, new SideFiles(folder, file, faults, notes)));
        type.load(Setting.root(whole));
        return YamlWriter.inline(whole.entries().get("cards"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Card Name,Element,Cost,Qty,Damage,Block" + ROWS,
                "Title,Element,Energy Cost,Count,Damage,Block" + ROWS,
                "card_name,ELEMENT,Cost:,Quantity,Damage,Block" + ROWS,
                "CardName,element,cost,# in deck,damage,block" + ROWS,
                "#name,element,cost,#Qty,damage,block" + ROWS,
                "name,element,cost,# of copies,damage,block / Jab,sun,1,x3,2, / Wall,moon,2,2x,,4",
                "Block,Damage,Element,Cost,Qty,Title / ,2,sun,1,3,Jab / 4,,moon,2,2,Wall",
                "Name,Title,Element,Cost,Qty,Damage,Block / Jab,the Swift,sun,1,3,2, / Wall,the Old,moon,2,2,,4",
                "#,Card,Element,Cost,Qty,Damage,Block / 1,Jab,sun,1,3,2, / 2,Wall,moon,2,2,,4",
                "Card ID,name,element,cost,copies,damage,block / 104,Jab,sun,1,3,2, / 17,Wall,moon,2,2,,4",
                "ID,name,element,cost,copies,damage,block / #1,Jab,sun,1,3,2, / #2,Wall,moon,2,2,,4",
                "ID,name,element,cost,copies,damage,block / A,Jab,sun,1,3,2, / #B,Cut,sun,1,9,9, / C,Wall,moon,2,2,,4 / D,,,,,0,0",
                ",name,element,cost,copies,damage,block / 0,Jab,sun,1,3,2, / 1,Wall,moon,2,2,,4",
                HEADER + ",Edited,Art, / Jab,sun,1,3,2,,2026-03-04,001.png,check / Wall,moon,2,2,,4,4-Mar,#N/A,",
                HEADER + " / Jab,sun,1,3,2, /  / name,element,cost,copies,block,damage / Wall,moon,2,2,4,",
                "Attacks / Title,Element,Cost,Qty,Damage / Jab,sun,1,3,2 / Subtotal,,,3 / Skills / Block,Card,Element,Cost,Count / 4,Wall,moon,2,2",
                "Card,,,Effects / " + PLAIN,
                HEADER + " / Sun cards / Jab,sun,1,3,2, / #hedge,sun,2,2,3, / // old,sun,2,2,3, / Wall,moon,2,2,,4",
                PLAIN + " / Total,2,3,5,2,4",
                PLAIN + " / TOTAL CARDS:,,,5,,",
                PLAIN + " / Total,all,3,5,,",
                PLAIN + " / Gesamt,,3,5,2,4",
                PLAIN + " / ,,3,5,2,4",
                PLAIN + " / Average,,1.5,2.5,2,4"
            })
    void theCardsAreTheSameHoweverTheSheetIsLaidOut(String sheet) throws IOException {
        assertThat(read(sheet, "")).isEqualTo(CARDS);
    }

    @Test
    void oneNoteTellsAllThatIsNotPlayed() throws IOException {
        read(
                "ID,Card Name,Element,Rarity,Cost,Qty,Damage,Text,Status / C1,Jab,sun,Common,1,3,2,,done"
                        + " / Later / C2,Hex,moon,Rare,2,1,,Deal 6 damage.,wip",
                "");
        assertThat(notes.values())
                .containsExactly("cards.csv: these columns are not played: 'ID', 'Rarity', 'Text', 'Status';"
                        + " these lines are titles or comments, and no cards: 3;"
                        + " rules text is not read, so the sheet gives these cards no effect: 'Hex'");
    }

    @Test
    void notesAndIgnoredColumnsNeedNoNote() throws IOException {
        read(HEADER + ",notes,# old cost,Art / Jab,sun,1,3,2,,fine,2,a.png", "columns: {art: ignore}");
        assertThat(notes).isEmpty();
    }

    @Test
    void aPrototypeMapsHeadingsOfAnyLanguageAndOverridesTheUsualOnes() throws IOException {
        assertThat(
                        read(
                                "Имя,Стихия,Цена,Qty,Штук,Урон,Защита / Jab,sun,1,9,3,2, / Wall,moon,2,9,2,,4",
                                "columns: {имя: name, Стихия: element, Цена: cost, Штук: copies, Урон: damage, Защита: block, Qty: ignore}"))
                .isEqualTo(CARDS);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "name,element,cost,copies,damge,block" + ROWS + "|damge: unknown column; did you mean 'damage'?",
                "name,elemnt,cost,Quantty,damage,block" + ROWS + "|Quantty: unknown column; did you mean 'copies'?",
                "name,element,cost,copies,Attack,Defense" + ROWS + "|Attack: unknown column of amounts",
                "name,Colour,Mana,copies,damage,block" + ROWS + "|element: the header row needs this column",
                "name,element,cost,# per deck,damage,block" + ROWS + "|# per deck: this may be the number of copies",
                "name,element,cost,#,damage,block" + ROWS + "|#: unknown column of amounts",
                HEADER + ",Price: gold / Jab,sun,1,3,2,,50 / Wall,moon,2,2,,4,X|Price: gold: unknown column of amounts",
                HEADER + ",Bonus / Jab,sun,1,3,2,,1d4+2 / Wall,moon,2,2,,4,|Bonus: unknown column of amounts",
                HEADER + ",Qty / Jab,sun,1,3,2,,7 / Wall,moon,2,2,,4,7|Qty: unknown column of amounts",
                "name,element,cost,copies,Ability / Jab,sun,1,3,damage 2 / Wall,moon,2,2,Block 4|Ability: unknown column of effects"
            })
    void aColumnInDoubtIsAnErrorWhoseLineSettlesIt(String sheet, String message) throws IOException {
        Throwable error = catchThrowable(() -> read(sheet, ""));
        assertThat(error).isInstanceOf(InputException.class).hasMessageContaining("cards.csv:1: " + message);
        String line = error.getMessage().substring(error.getMessage().lastIndexOf("columns: {"));
        assertThat(read(sheet, line)).isEqualTo(CARDS);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "name,element,cost,copies,description / Jab,sun,1,5,Deal 6 damage.|no card has an effect, and rules text is not read",
                PLAIN + " / Veil,moon,2,4,46085,|4: damage: 46085 among small numbers is a date's serial number",
                PLAIN + " / Veil,moon,46024,4,1,|4: cost: 46024 among small numbers",
                PLAIN + " / Veil,moon,2,4,4-Mar,|4: damage: the spreadsheet made the date '4-Mar'",
                PLAIN + " / Veil,moon,2,4,03/04/2026,|4: damage: the spreadsheet made the date",
                PLAIN + " / Veil,moon,2,4,3-4,|4: cards.Veil.effects.0.damage: expected a whole number",
                PLAIN + " / #REF!,moon,2,4,1,|4: name: the cell's formula gives the error '#REF!'",
                PLAIN + " / Veil,moon,2,4,#DIV/0!,|4: damage: the cell's formula gives the error",
                PLAIN + " / Veil;moon;2;4;1|4: this row is all in one cell",
                PLAIN + " / Deck,2,1,5,,|4: element: '2' is a number, unlike the elements above it",
                PLAIN + " / Veil,-,1,1,1,|'-' is a reserved word, for a blank face",
                "bolt,storm,1,2,4 / " + PLAIN + "|1: this card is above the header row",
                "Nom,Couleur,Coût / Jab,sun,1|1: expected a header row"
            })
    void whatWouldBeMisreadIsRefused(String sheet, String message) {
        assertThatThrownBy(() -> read(sheet, ""))
                .isInstanceOf(InputException.class)
                .message()
                .containsPattern(phrase(message));
    }

    @Test
    void aLargeAmountIsNoDateAmongLargeOnesOrAsASum() throws IOException {
        assertThat(read(HEADER + " / Jab,sun,1,3,46085, / Wall,moon,2,2,,12000", ""))
                .contains("damage: 46085");
        assertThat(read(PLAIN + " / Doom,sun,3,1,1*46085,", "")).contains("damage: 1*46085");
    }

    @Test
    void aMisspeltEntryDoesNotLeaveItsColumnOut() {
        assertThatThrownBy(() -> read(HEADER + ",Ability / Jab,sun,1,3,2,,weak turn", "columns: {Abilty: effects}"))
                .hasMessageContaining("Ability: the prototype's 'columns' has 'Abilty'");
        assertThatThrownBy(() -> read(PLAIN, "columns: {Power: damge}"))
                .hasMessageContaining("columns.Power: 'damge' is not known here; did you mean 'damage'?");
    }
}
