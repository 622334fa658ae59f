package dev.dicelab.cli.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.dicelab.cli.OwnGamesManual;
import dev.dicelab.testing.PluginJars;
import java.io.IOException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the manual declares to be the API of plug-ins is there, and is enough to write one. */
class PluginApiTest {
    /** The members of each class that count; none if all do. */
    private static final Map<Class<?>, List<String>> API = new HashMap<>();

    @BeforeAll
    static void readTheManual() throws IOException, ClassNotFoundException {
        String page = Files.readString(Path.of("../docs/reference/java.md"));
        for (String row : page.substring(page.indexOf("## Plug-ins")).lines().toList()) {
            String[] cells = row.split("\\|", -1);
            for (String name : row.startsWith("| `") ? words(cells[1]) : List.<String>of()) {
                API.put(Class.forName("dev.dicelab.core." + words(cells[2]).get(0) + "." + name), words(cells[3]));
            }
        }
    }

    private static List<String> words(String cell) {
        return Pattern.compile("`(\\w+)`")
                .matcher(cell)
                .results()
                .map(word -> word.group(1))
                .toList();
    }

    private static boolean isOurs(JavaClass type) {
        return type.getBaseComponentType().getPackageName().startsWith("dev.dicelab.");
    }

    private static boolean isDeclared(Class<?> type, String member) {
        List<String> members = API.get(type.getNestHost());
        return members != null
                && (members.isEmpty()
                        || (type == type.getNestHost() && (member.isEmpty() || members.contains(member))));
    }

    @Test
    void everyMemberThatIsNamedIsPublicAndEveryAbstractMethodIsNamed() {
        assertThat(API).hasSizeGreaterThan(20).allSatisfy((type, members) -> {
            assertThat(Modifier.isPublic(type.getModifiers())).isTrue();
            assertThat(Stream.concat(
                            Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getFields()))
                                    .map(Member::getName),
                            Stream.of(type.getConstructors()).map(constructor -> "new")))
                    .containsAll(members);
            assertThat(Stream.of(type.getMethods())
                            .filter(method -> Modifier.isAbstract(method.getModifiers()))
                            .map(Method::getName))
                    .allMatch(name -> isDeclared(type, name));
        });
    }

    @Test
    void theExampleAndAGameWithOtherAbilitiesUseNothingElse(@TempDir Path folder) throws IOException {
        for (Path jar : List.of(OwnGamesManual.DELVE, PluginJars.STAKES)) {
            // The JVM shares one open file for each jar's address, and a command that ends in another test closes it.
            try (JarFile file = new JarFile(
                    Files.copy(jar, folder.resolve(jar.getFileName())).toFile())) {
                JavaClasses classes = new ClassFileImporter().importJar(file);
                assertThat(classes.stream()
                                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                                .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                                .filter(PluginApiTest::isOurs))
                        .isNotEmpty()
                        .allMatch(type -> isDeclared(type.reflect(), ""));
                List<JavaAccess<?>> accesses = new ArrayList<>();
                classes.forEach(type -> accesses.addAll(type.getAccessesFromSelf()));
                assertThat(accesses)
                        .filteredOn(access -> isOurs(access.getTargetOwner()))
                        .isNotEmpty()
                        .allMatch(access -> isDeclared(
                                access.getTargetOwner().reflect(),
                                access.getName().replace("<init>", "new")));
                classes.forEach(PluginApiTest::assertOverridesOnlyWhatIsDeclared);
            }
        }
    }

    private static void assertOverridesOnlyWhatIsDeclared(JavaClass own) {
        List<String> names = own.getMethods().stream().map(JavaMethod::getName).toList();
        own.getAllRawInterfaces().stream()
                .filter(PluginApiTest::isOurs)
                .forEach(contract -> assertThat(contract.getMethods())
                        .filteredOn(method -> names.contains(method.getName()))
                        .allMatch(method -> isDeclared(contract.reflect(), method.getName())));
    }
}
