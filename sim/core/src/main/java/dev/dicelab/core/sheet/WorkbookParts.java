package dev.dicelab.core.sheet;

import dev.dicelab.core.settings.Origin;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.CellRangeAddress;

/** What the reading library does not tell of a workbook's zip file: how large it unpacks, and which cells are merged. */
final class WorkbookParts implements Closeable {
    /** The markup of a sheet at the limit of cells is some 10 MB. */
    private static final int MAX_UNPACKED = 32 << 20;

    private final ZipFile zip;
    private final List<ZipArchiveEntry> entries;

    /** Refuses what unpacks past the limit. The sizes that a zip file states need not be true, so they are counted. */
    WorkbookParts(byte[] bytes, Origin origin) throws IOException {
        zip = ZipFile.builder().setByteArray(bytes).get();
        entries = Collections.list(zip.getEntries());
        long room = MAX_UNPACKED;
        for (ZipArchiveEntry entry : entries) {
            try (InputStream in = zip.getInputStream(entry)) {
                room -= IOUtils.skip(in, room + 1);
            }
            if (room < 0) {
                throw origin.error("", "unpacked, it is larger than the limit of " + (MAX_UNPACKED >> 20) + " MB");
            }
        }
    }

    boolean hasStyles() {
        return !endingIn("styles.xml").isEmpty();
    }

    /** By the line and then the column of each cell that is merged with those below it, the last line that it covers. */
    Map<Integer, Map<Integer, Integer>> mergedDown(String sheetId) throws IOException, XMLStreamException {
        Map<Integer, Map<Integer, Integer>> merged = new HashMap<>();
        for (String target : attributes("workbook.xml.rels", "Relationship", "Target", sheetId)) {
            for (String cells : attributes(target.replaceFirst("^/", ""), "mergeCell", "ref", "")) {
                CellRangeAddress range = CellRangeAddress.valueOf(cells);
                if (range.getLastRow() > range.getFirstRow()) {
                    merged.computeIfAbsent(range.getFirstRow() + 1, line -> new HashMap<>())
                            .put(range.getFirstColumn(), range.getLastRow() + 1);
                }
            }
        }
        return merged;
    }

    private List<ZipArchiveEntry> endingIn(String name) {
        return entries.stream().filter(entry -> entry.getName().endsWith(name)).toList();
    }

    /** One attribute of every such element of a part, or of the element with this {@code Id} if that is not empty. */
    private List<String> attributes(String part, String element, String attribute, String id)
            throws IOException, XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        List<String> values = new ArrayList<>();
        for (ZipArchiveEntry entry : endingIn(part)) {
            try (InputStream in = zip.getInputStream(entry)) {
                for (XMLStreamReader xml = factory.createXMLStreamReader(in); xml.hasNext(); xml.next()) {
                    if (xml.isStartElement()
                            && xml.getLocalName().equals(element)
                            && (id.isEmpty() || id.equals(xml.getAttributeValue(null, "Id")))) {
                        values.add(xml.getAttributeValue(null, attribute));
                    }
                }
            }
        }
        return values;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
