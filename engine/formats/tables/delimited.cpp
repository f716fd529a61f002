#include "engine/formats/tables/delimited.h"

#include "engine/base/text.h"
#include "engine/formats/decoding.h"
#include "engine/formats/loose/spreadsheet.h"

#include <algorithm>

namespace yendor {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::size_t widestSpreadsheet = 16'384;

std::size_t closingQuote(std::string_view text, std::size_t open) {
    std::size_t at = text.find('"', open + 1);
    while (at != nowhere && text.substr(at).starts_with("\"\""))
        at = text.find('"', at + 2);
    return at;
}

} // namespace

bool RecordReader::atCellEnd(std::size_t at) const {
    return at >= rest_.size() || rest_[at] == separator_ || isLineEnd(rest_[at]);
}

/// Some programs quote nothing, so two quotes that each stand alone in a cell may hold whole rows between
/// them. A text does start with a comma at times, but with a tab or a line end only behind a guard.
bool RecordReader::isPairOfGlyphs(std::size_t open, std::size_t close) const {
    const std::string_view inside = rest_.substr(open + 1, close - open - 1);
    return inside.find_first_of("\t\r\n") == 0 && atCellEnd(open + 1) && inside.ends_with(separator_) &&
           inside.find_first_of("\r\n") != nowhere;
}

/// False if the cell is not in quotes. A quote alone in its cell, which closes nothing, is the glyph.
bool RecordReader::takeQuotedCell(Record& record) {
    const std::size_t open = rest_.find_first_not_of(' ');
    if (open == nowhere || rest_[open] != '"')
        return false;
    const std::size_t close = closingQuote(rest_, open);
    const std::size_t end = close == nowhere ? nowhere : rest_.find_first_not_of(' ', close + 1);
    if (close != nowhere && isPairOfGlyphs(open, close))
        return false;
    if (close == nowhere || !atCellEnd(end)) {
        const bool closesOnItsLine =
            close != nowhere && std::ranges::none_of(rest_.substr(0, close), isLineEnd);
        if (!atCellEnd(open + 1) && !closesOnItsLine)
            record.fault = "its opening quote is never closed";
        else if (!atCellEnd(open + 1) && separator_ != '\t')
            record.fault = "text follows its closing quote; a quote inside quotes is written twice";
        return false;
    }
    const std::string_view inside = rest_.substr(open + 1, close - open - 1);
    std::string& cell = record.cells.emplace_back();
    for (std::size_t at = 0; at < inside.size(); at += inside[at] == '"' ? 2 : 1)
        cell += inside[at];
    line_ += static_cast<int>(std::ranges::count(inside, '\n'));
    rest_.remove_prefix(std::min(end, rest_.size()));
    return true;
}

Record RecordReader::next() {
    Record record{line_, {}};
    for (;; rest_.remove_prefix(1)) {
        if (!takeQuotedCell(record)) {
            std::size_t end = 0;
            while (!atCellEnd(end))
                ++end;
            record.cells.emplace_back(rest_.substr(0, end));
            rest_.remove_prefix(end);
        }
        if (record.cells.size() > widestSpreadsheet)
            record.fault = "the line has more cells than any spreadsheet";
        if (!record.fault.empty() || !rest_.starts_with(separator_))
            break;
    }
    takeLine(rest_);
    ++line_;
    return record;
}

void appendRecord(std::string& text, std::span<const std::string> cells, char separator) {
    // A spreadsheet may part a file at any of these, whichever it was written with.
    const std::string_view marks = separator == '\t' ? "\t\"\r\n" : ",;\t\"\r\n";
    for (const std::string& cell : cells) {
        if (&cell != cells.data())
            text += separator;
        const std::string safe = guarded(cell);
        text += safe.find_first_of(marks) == nowhere ? safe : '"' + replaced(safe, "\"", "\"\"") + '"';
    }
    text += '\n';
}

} // namespace yendor
