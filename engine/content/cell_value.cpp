#include "engine/content/cell_value.h"

#include "engine/content/cells.h"

namespace yendor {

std::string toText(const Pack& pack, const CellValue& value) {
    PhraseWriter out(pack);
    const auto writeEach = [&](const auto& entries, const auto& writeOne) {
        for (const auto& entry : entries) {
            if (&entry != entries.data())
                out.raw(",");
            writeOne(entry);
        }
    };
    const auto writeRow = [&](TableId table, int id) {
        if (id != 0)
            out.reference(table, id, Quoting::Never);
    };
    std::visit(
        Overloaded{
            [&](const std::string& text) { out.raw(text); },
            [&](Keyword choice) { out.word(choice.word); },
            [&](const std::vector<Keyword>& choices) {
                writeEach(choices, [&](Keyword choice) { out.word(choice.word); });
            },
            [&](Reference row) { writeRow(row.table, row.id); },
            [&](const References& rows) { writeEach(rows.ids, [&](int id) { writeRow(rows.table, id); }); },
            [&](const auto& other) { write(out, other); },
        },
        value);
    return out.takeText();
}

} // namespace yendor
