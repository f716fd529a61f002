#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Lines of cells parted by one character, and in quotes where need be: CSV and TSV.
namespace yendor {

struct Record {
    int line = 0; ///< Its first, since a cell in quotes can hold line ends.
    std::vector<std::string> cells;
    /// If not empty, what is wrong at its last cell. The rest of the line was skipped.
    std::string fault = {};
    /// If not 0, a cell that may belong in the next column instead.
    std::size_t undecided = 0;
};

class RecordReader {
public:
    RecordReader(std::string_view text, char separator, int firstLine = 1)
        : rest_(text), separator_(separator), line_(firstLine) {}

    bool atEnd() const { return rest_.empty(); }
    Record next();

private:
    bool takeQuotedCell(Record& record);
    bool isPairOfGlyphs(std::size_t open, std::size_t close) const;
    bool atCellEnd(std::size_t at) const;

    std::string_view rest_;
    char separator_;
    int line_;
};

/// Appends one line. Each cell is guarded against spreadsheets.
void appendRecord(std::string& text, std::span<const std::string> cells, char separator);

} // namespace yendor
