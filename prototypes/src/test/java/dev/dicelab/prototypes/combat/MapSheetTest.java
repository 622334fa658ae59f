package dev.dicelab.prototypes.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Enemy;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.testing.Studies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Upgrades, rarities and enemies in sheets give what their YAML gives. */
class MapSheetTest {
    private static final String FILE = """
            game: combat
            hero: {hp: 9, hand: 2}
            energy: {base: 3}
            cards: cards.csv
            bestiary: enemies.csv
            run:
              keep: {hp: true}
              floors: [camp, den]
              rooms: {camp: {effects: [{upgrade: 1}], rewards: {cards: 1}}, den: {encounters: Rat}}
            """;
    private static final String CARDS = "name,rarity,cost,damage\nStrike,starter,1,6\nHex,rare,1,2\n";
    private static final String ENEMIES = "name,hp,damage\nRat,5,1\n";

    @TempDir
    Path folder;

    private Spec read(String cards, String enemies) throws IOException {
        Files.writeString(folder.resolve("cards.csv"), cards);
        Files.writeString(folder.resolve("enemies.csv"), enemies);
        return ((Combat) Studies.cell(Files.writeString(folder.resolve("act.yaml"), FILE), "random")
                        .moves())
                .spec;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,rarity,cost,damage,weak\nStrike,starter,2 (1),6 (9),0 (1)\nHex,rare,1,2,\n",
                "name;rarity;copies;cost;damage;weak\nStrike;Basic;;2(1);6->9;0 → 1\nHex;Rare;;1;2;\n",
                "Name,Rarity,Cost,Cost+,Damage,Upgraded damage,Weak,Weak (upgraded)\nStrike,starter,2,1,6,9,,1\nHex,rare,1,,2,-,,\n",
                "name,rarity,cost,effects,effects+\nStrike,starter,2 (1),damage 6,damage 9; weak 1\nHex,rare,1,damage 2,\n",
                "name,rarity,cost,damage,upgrade\nStrike,starter,2,6,\"{cost: 1, effects: [{damage: 9}, {weak: 1}]}\"\nHex,rare,1,2,\n",
                "name,rarity,cost,damage,weak\nStrike,starter,2,6,\nHex,rare,1,2,\nStrike+,starter,1,9,1\n",
                "name,rarity,cost,damage,weak,upgrade\nStrike,starter,2,6,,Strike+\nHex,rare,1,2,,\nStrike+,,1,9,1,\n"
            })
    void anUpgradeIsCellsColumnsOrARow(String sheet) throws IOException {
        Spec spec = read(sheet, ENEMIES);

        assertThat(spec.cards())
                .map(card -> card.name() + " x" + card.copies() + " for " + card.cost() + ": "
                        + card.effects().text() + " > " + card.upgrade())
                .containsExactly(
                        "Strike x1 for 2: damage 6 > 2",
                        "Hex x0 for 1: damage 2 > -1",
                        "Strike+ x0 for 1: damage 9, weak 1 > -1");
        assertThat(spec.map().rooms().get(0).rewards().get(0).rewards()).containsExactly(1);
    }

    @Test
    void anUpgradeCanLoseAKeywordAndBracketsOfAFormulaAreNoUpgrade() throws IOException {
        Spec spec = read(
                "name,rarity,cost,damage,exhaust\nStrike,starter,1,2 * (3),yes (no)\nHex,rare,1,\"max(1, 2)\",\n",
                ENEMIES);

        assertThat(spec.cards())
                .map(card -> card.effects().text() + " " + card.is(Card.Keyword.EXHAUST))
                .containsExactly("damage 2 * (3) true", "damage max(1, 2) false", "damage 2 * (3) false");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,hp,move 1,move 2\nRat,5..7,damage 3,block 2; weak 1\nBat,4,wait,\n",
                "Turn 10,hp,Turn 2,name\nblock 2; weak 1,5..7,damage 3,Rat\n,4,wait,Bat\n",
                "Our enemies\n\nMonster;Health;Damage;Block;Weak;Notes\nRat;5-7;3;;;bites\n;;;2;1;\nBat;4;0;;;\n# Cat;9;9;;;\n",
                "name,hp,effects\nRat,5..7,damage 3\nRat,5..7,\"block 2, weak 1\"\nBat,4,nothing\n",
                "name,hp,move,damage,block,weak\nRat,5..7,Bite,3,,\n,,Hiss,,2,1\nBat,4,Hover,,,\n"
            })
    void anEnemyIsARowWithItsMovesInColumnsOrInRowsBelow(String sheet) throws IOException {
        assertThat(read(CARDS, sheet).enemies())
                .map(enemy -> enemy.name() + " " + enemy.health().least() + " "
                        + enemy.health().most() + " "
                        + enemy.intentEffects().map(Effects::text).toList())
                .containsExactly("Rat 5 7 [damage 3, block 2, weak 1]", "Bat 4 4 [nothing]");
    }

    @Test
    void aHeadingThatCouldBeAPriceIsNotTakenForAnUpgrade() {
        assertThat(Studies.refusal(() -> read("name,cost,damage,Upgrade cost\nStrike,1,6,50\n", ENEMIES)))
                .contains("Upgrade cost: unknown column of amounts");
    }

    @Test
    void aColumnOfWeightsDrawsTheMoves() throws IOException {
        Enemy rat = read(CARDS, "name,hp,start,damage,weight\nRat,5,strength 2,3,75%\n,,,1,25%\n")
                .enemies()
                .get(0);

        assertThat(rat.phases().get(0).routine().order()).isEqualTo(Enemy.Order.WEIGHTED);
        assertThat(rat.start()).map(stacks -> stacks.quantity().word()).containsExactly("strength");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            name,damage/Rat,1                       | the columns 'name' and 'hp'
            name,hp,dmg/Rat,5,1                     | enemies.csv:1: dmg: unknown column of amounts
            name,hp,damage/Rat,5,1/,6,2             | enemies.csv:3: hp: this row goes on with 'Rat'
            name,hp,damage/Rat,5,1/Bat,5,1/Rat,5,1  | 'Rat' is also on line 2
            name,hp,damage/Rat,05-Jul,1             | the spreadsheet made the date
            name,hp,move/Rat,5,Bites hard           | the row has no effects
            name,hp,damage/Rat,5,#REF!              | the cell's formula gives the error
            """)
    void aDoubtfulSheetIsRefusedWithItsCause(String sheet, String words) {
        assertThat(Studies.refusal(() -> read(CARDS, sheet.replace('/', '\n')))).contains(words);
    }
}
