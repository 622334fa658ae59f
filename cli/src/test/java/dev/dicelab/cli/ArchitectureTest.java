package dev.dicelab.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.dicelab");

    @Test
    void dependenciesRunOneWayAndNothingKnowsAGameOrAPolicyByClass() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("core")
                .definedBy("dev.dicelab.core..")
                .layer("lab")
                .definedBy("dev.dicelab.lab..")
                .layer("prototypes")
                .definedBy("dev.dicelab.prototypes..")
                .layer("policies")
                .definedBy("dev.dicelab.policies..")
                .layer("reports")
                .definedBy("dev.dicelab.reports..")
                .layer("cli")
                .definedBy("dev.dicelab.cli..")
                .whereLayer("core")
                .mayNotAccessAnyLayer()
                .whereLayer("lab")
                .mayOnlyAccessLayers("core")
                .whereLayer("prototypes")
                .mayOnlyAccessLayers("core")
                .whereLayer("policies")
                .mayOnlyAccessLayers("core")
                .whereLayer("reports")
                .mayOnlyAccessLayers("core", "lab")
                .whereLayer("cli")
                .mayOnlyAccessLayers("core", "lab", "reports")
                .check(CLASSES);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.dicelab.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void reportsAreDrawnFromResultsAndPlayNothing() {
        noClasses()
                .that()
                .resideInAPackage("dev.dicelab.reports..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.dicelab.lab.run", "dev.dicelab.lab.experiment", "dev.dicelab.lab.cell")
                .check(CLASSES);
    }

    @Test
    void nothingReadsTheClockOrAnUnpinnedGenerator() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.time\\..*|java\\.util\\..*Random.*")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .check(CLASSES);
    }

    @Test
    void theLaunchersHintsToTheJitNameMethodsThatExist() throws IOException {
        List<String> hints = Files.readAllLines(Path.of("../scripts/java.options")).stream()
                .filter(line -> line.contains("dontinline"))
                .toList();
        assertThat(hints).isNotEmpty().allSatisfy(hint -> {
            String[] parts = hint.split(",|::", -1);
            assertThat(CLASSES.get(parts[1]).getMethods())
                    .anyMatch(method -> method.getName().equals(parts[2]));
        });
    }
}
