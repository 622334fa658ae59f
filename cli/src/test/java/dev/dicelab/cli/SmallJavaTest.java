package dev.dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SmallJavaTest {
    @Test
    void aJavaWithNothingButItsBaseWritesThePageWithoutCharts(@TempDir Path folder)
            throws IOException, InterruptedException {
        Process java = Dicelab.process(List.of("--limit-modules=java.base"), "odds", "2d6", "--out=" + folder)
                .redirectErrorStream(true)
                .start();
        assertThat(new String(java.getInputStream().readAllBytes(), UTF_8)).contains("lacks the module java.desktop");
        assertThat(java.waitFor()).isZero();
        String page = Files.readString(folder.resolve("index.html"));
        assertThat(page).contains("The report has no charts").doesNotContain("<svg");
        assertThat(Jsoup.parse(page).select("td:not([class])")).isNotEmpty();
    }
}
