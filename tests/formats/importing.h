#pragma once

#include "engine/formats/import.h"

#include <QTest>

/// So that QCOMPARE shows a text that differs.
template <>
inline char* QTest::toString(const std::string& text) {
    return qstrdup(text.c_str());
}

namespace yendor::test {

/// An import with all that can be detected left to detection.
inline Import imported(const Pack& pack, TableId id, std::string_view bytes,
                       Unmatched unmatched = Unmatched::Keep) {
    const TableSchema& table = schemaOf(id);
    const Sheet sheet = readSheet(bytes, table);
    return importSheet(pack, table, sheet, guessMapping(sheet.headings, table), unmatched);
}

/// A line for each remark, about a source called `in`.
inline std::string remarksOf(const Import& import) {
    std::string text;
    for (const Remark& remark : import.remarks)
        appendListed(text, toText("in", remark), "\n");
    return text;
}

/// "troll level=7, added imp".
inline std::string changesOf(const Import& import) {
    std::string text;
    for (const Difference& each : import.differences) {
        if (each.change == DifferenceKind::Changed)
            appendListed(text, trimmed(fmt::format("{} {}={}", each.name, each.place.column, each.after)));
        else
            appendListed(text, fmt::format("{} {}", nameOf(each.change), each.name));
    }
    return text;
}

} // namespace yendor::test
