#include "engine/formats/tables/grid_text.h"

#include "engine/content/table.h"
#include "engine/formats/tables/delimited.h"

namespace yendor {

std::string toClipboardText(const TextGrid& cells) {
    std::string text;
    for (const std::vector<std::string>& row : cells)
        appendRecord(text, row, '\t');
    return text;
}

TextGrid fromClipboardText(std::string_view text) {
    TextGrid cells;
    for (RecordReader reader(text, '\t'); !reader.atEnd();) {
        Record record = reader.next();
        if (!record.fault.empty())
            fail("line {}, cell {}: {}", record.line, record.cells.size(), record.fault);
        if (cells.size() > mostRows)
            fail("the text is beyond the limit of {} rows", mostRows);
        cells.push_back(std::move(record.cells));
    }
    return cells;
}

} // namespace yendor
