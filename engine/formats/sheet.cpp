#include "engine/formats/sheet.h"

#include "engine/formats/decoding.h"
#include "engine/formats/fields.h"
#include "engine/formats/hack/coded_lines.h"
#include "engine/formats/loose/spreadsheet.h"
#include "engine/formats/tables/delimited.h"
#include "engine/formats/tables/drawn_tables.h"
#include "engine/formats/tables/json_tables.h"

#include <set>

namespace yendor {
namespace {

constexpr std::size_t mostColumns = 256;
constexpr std::size_t longestDrawnLine = std::size_t{1} << 20U; ///< In bytes.
constexpr int deepestHeader = 1000;                             ///< In lines.
constexpr std::size_t longestHeader = 32'768;                   ///< In bytes.

struct Dialect {
    Layout layout = Layout::Commas;
    char separator = ',';
};

/// In the order that settles a tie.
constexpr auto dialects = std::to_array<Dialect>({{Layout::Commas, ','},
                                                  {Layout::Semicolons, ';'},
                                                  {Layout::Tabs, '\t'},
                                                  {Layout::Bars, '|'},
                                                  {Layout::Aligned, ' '}});

bool isFilled(const std::string& cell) {
    return !withoutPadding(cell).empty();
}

std::string_view firstLineOf(std::string_view text) {
    return takeLine(text);
}

/// One line, read in one dialect as the start of the table.
struct Header {
    Dialect dialect;
    int line = 0;
    std::string_view text; ///< From this line to the end of the source.
    std::vector<std::string> headings = {};
    std::size_t nameColumn = 0;
    std::size_t known = 0; ///< How many fields it names; 0 unless one of them says which row is which.
    bool fits = false;     ///< Whether it names several, and the row below has a cell for each heading.
    bool implied = false;  ///< Whether it is the first `rule,value` line of a list with no headings.

    bool isMarkdown() const {
        return dialect.layout == Layout::Bars &&
               trimmed(firstLineOf(text.substr(0, longestHeader))).starts_with('|');
    }
    bool isDrawn() const { return dialect.layout == Layout::Aligned || isMarkdown(); }
    /// Any title has words that could be headings lined up with spaces, so that reading loses a tie.
    auto rank() const { return std::tuple(fits, known, isDrawn() ? 0 : known == 0 ? headings.size() : 1); }
};

/// Gives the records from a header on, itself included, without the empty ones.
class Records {
public:
    Records(const Header& header, std::string_view text)
        : header_(header), delimited_(text, header.dialect.separator, header.line), rest_(text),
          line_(header.line), headingLine_(withoutPadding(firstLineOf(text))),
          markdown_(header.isMarkdown()) {
        if (header.dialect.layout == Layout::Aligned && header.nameColumn == 0)
            coded_ = CodedLines::under(header.headings, text);
    }

    std::optional<Record> next() {
        if (coded_)
            return nextCoded(*coded_);
        if (markdown_ || header_.dialect.layout == Layout::Aligned)
            return nextDrawn();
        while (!delimited_.atEnd()) {
            Record record = delimited_.next();
            if (std::ranges::any_of(record.cells, isFilled) && !isRuled(record))
                return record;
        }
        return std::nullopt;
    }

    /// The line at which a drawn table gave way to other text; 0 if it has not.
    int endedAt() const { return endedAt_; }
    bool isCoded() const { return coded_.has_value(); }

private:
    static bool isRuled(const Record& record) { return std::ranges::all_of(record.cells, isRuledLine); }

    /// Each word of such a line becomes a string before any is counted.
    std::string_view takeDrawnLine() {
        const std::string_view text = takeLine(rest_);
        if (text.size() > longestDrawnLine)
            fail("line {} is beyond the limit of {} MiB", line_, longestDrawnLine >> 20U);
        return text;
    }

    std::optional<Record> nextCoded(const CodedLines& lines) {
        while (!rest_.empty()) {
            const std::string_view text = takeDrawnLine();
            const int line = line_++;
            if (withoutPadding(text).empty() || isRuledLine(text))
                continue;
            if (line == header_.line)
                return Record{line, header_.headings};
            if (line >= header_.line + lines.lineCount()) {
                endedAt_ = line;
                break;
            }
            if (withoutPadding(text) != headingLine_)
                return lines.read(line, text);
        }
        return std::nullopt;
    }

    std::optional<Record> nextDrawn() {
        for (bool afterGap = false; !rest_.empty();) {
            const std::string_view text = withoutPadding(takeDrawnLine());
            const int line = line_++;
            afterGap = afterGap || text.empty();
            if (text.empty() || isRuledLine(text))
                continue;
            const std::size_t count = header_.headings.size();
            Record record{line,
                          markdown_ ? markdownCells(text) : alignedCells(text, count, header_.nameColumn)};
            const bool isProse = taken_ > 1 && afterGap &&
                                 (record.cells.size() != count || std::ranges::none_of(text, isDigit));
            if (markdown_ ? !text.starts_with('|') : isProse) {
                endedAt_ = line;
                break;
            }
            ++taken_;
            return record;
        }
        return std::nullopt;
    }

    const Header& header_;
    RecordReader delimited_;
    std::string_view rest_;
    int line_;
    std::string_view headingLine_;
    bool markdown_;
    std::optional<CodedLines> coded_;
    int taken_ = 0;
    int endedAt_ = 0;
};

class HeaderFinder {
public:
    HeaderFinder(const TableSchema& table, const SheetOptions& options)
        : table_(table), options_(options), headings_(FieldNames::ofHeadings(table)),
          cells_(FieldNames::ofCells(table)) {}

    /// The best reading of each line that could be a header.
    std::vector<Header> readings(std::string_view text) {
        std::vector<Header> found;
        const int last = std::max(deepestHeader, options_.headerLine.value_or(0));
        const std::size_t beyondOpening = text.size() - openingOf(text).size();
        for (int line = 1; line <= last && !text.empty(); ++line, takeLine(text)) {
            const std::string_view first = withoutPadding(firstLineOf(text));
            const bool wanted =
                (line <= deepestHeader && text.size() > beyondOpening) || line == options_.headerLine;
            if (wanted && !first.empty() && !(found.empty() && takeSeparatorLine(first)))
                found.push_back(bestReading(line, text));
        }
        return found;
    }

private:
    /// Excel's `sep=;`.
    bool takeSeparatorLine(std::string_view line) {
        line.remove_prefix(line.starts_with('"') ? 1 : 0);
        if (!equalsIgnoringCase(line.substr(0, 4), "sep="))
            return false;
        const char separator = line.size() > 4 ? line[4] : '\t';
        const auto* const usual = std::ranges::find(dialects, separator, &Dialect::separator);
        declared_ = usual != dialects.end() ? *usual : Dialect{.separator = separator};
        return true;
    }

    Header bestReading(int line, std::string_view text) const {
        if (declared_ && !options_.layout)
            return reading({*declared_, line, text});
        std::optional<Header> best;
        for (const Dialect& dialect : dialects) {
            if (options_.layout.value_or(dialect.layout) != dialect.layout)
                continue;
            Header header = reading({dialect, line, text});
            if (!best || (!best->fits && header.rank() > best->rank()))
                best = std::move(header);
        }
        return std::move(*best);
    }

    Header reading(Header header) const {
        const std::string_view opening = header.text.substr(0, longestHeader);
        if (header.dialect.layout == Layout::Aligned)
            header.headings = alignedHeadings(
                firstLineOf(opening), [&](std::string_view text) { return !headings_.find(text).empty(); });
        else if (header.isMarkdown())
            header.headings = markdownCells(firstLineOf(opening));
        else
            header.headings = RecordReader(opening, header.dialect.separator).next().cells;
        const std::size_t count = header.headings.size();
        while (!header.headings.empty() && !isFilled(header.headings.back()))
            header.headings.pop_back();
        recognise(header);
        if (header.known > 1) {
            Records records(header, opening);
            records.next();
            const std::optional<Record> row = records.next();
            header.fits = row && row->cells.size() >= header.headings.size() && row->cells.size() <= count;
        }
        return header;
    }

    void recognise(Header& header) const {
        std::set<std::string_view> fields;
        for (std::size_t column = 0; column < header.headings.size(); ++column) {
            const std::string_view field = headings_.find(header.headings[column]);
            if (!field.empty() && fields.insert(field).second && field == nameField)
                header.nameColumn = column;
        }
        header.known = fields.contains(nameField) || fields.contains(idField) ? fields.size() : 0;
        header.implied = table_.single() && header.known == 0 && header.headings.size() == 2 &&
                         !cells_.find(header.headings.front()).empty();
        if (header.implied) {
            header.headings = {std::string(nameField), std::string(valueField)};
            header.known = 1;
        }
    }

    const TableSchema& table_;
    const SheetOptions& options_;
    FieldNames headings_;
    FieldNames cells_;
    std::optional<Dialect> declared_;
};

void addRow(Sheet& sheet, Record record, SheetLimits& limits) {
    limits.addRow();
    if (!record.fault.empty()) {
        const std::size_t column = record.cells.size() - 1;
        sheet.remarks.push_back({Severity::Error, record.line,
                                 column < sheet.headings.size() ? sheet.headings[column] : "",
                                 record.cells.back(), record.fault});
        return;
    }
    while (record.cells.size() > sheet.headings.size() && !isFilled(record.cells.back()))
        record.cells.pop_back();
    limits.addCells(record.cells.size());
    SheetRow& row = sheet.rows.emplace_back(SheetRow{record.line, {}});
    row.cells.reserve(record.cells.size());
    for (std::string& cell : record.cells)
        row.cells.push_back({std::move(cell), record.line});
    if (record.undecided > 0)
        row.cells[record.undecided].undecided = true;
}

void readRows(Sheet& sheet, const Header& header) {
    Records records(header, header.text);
    SheetLimits limits;
    const std::optional<Record> top = header.implied ? std::nullopt : records.next();
    if (top && !top->fault.empty())
        addRow(sheet, *top, limits);
    while (std::optional<Record> record = records.next()) {
        if (!top || record->cells != top->cells) // Files that were joined repeat their headings.
            addRow(sheet, std::move(*record), limits);
    }
    if (records.endedAt() == 0)
        return;
    sheet.remarks.push_back(Remark::warning(
        records.isCoded()
            ? "the table ends above this line; its codes have their usual meanings, and the rest is left out"
            : "the table ends above this line, and the rest is left out",
        records.endedAt()));
    constexpr int mostUnread = 200;
    std::string_view rest = header.text;
    for (int line = header.line; !rest.empty() && line < records.endedAt() + mostUnread; ++line) {
        const std::string_view text = takeLine(rest);
        if (line >= records.endedAt())
            sheet.unread.push_back({line, std::string(text)});
    }
}

/// Sorting a whole sheet can leave its headings among the rows.
void noteRowsAbove(Sheet& sheet, const Header& header, const Header& above) {
    if (header.isDrawn() || above.line + 1 != header.line)
        return;
    const Record record = RecordReader(above.text, header.dialect.separator).next();
    const auto filled = static_cast<std::size_t>(std::ranges::count_if(record.cells, isFilled));
    if (filled > 1 && filled * 2 > header.headings.size())
        sheet.remarks.push_back(
            Remark::warning("this looks like a row, but all above the headings is left out", above.line));
}

Sheet textSheet(std::string_view text, const TableSchema& table, const SheetOptions& options) {
    const std::vector<Header> readings = HeaderFinder(table, options).readings(text);
    const auto header = options.headerLine ? std::ranges::find(readings, *options.headerLine, &Header::line)
                                           : std::ranges::max_element(readings, {}, &Header::rank);
    if (header == readings.end() && options.headerLine)
        fail("line {} holds no headings", *options.headerLine);
    if (header == readings.end())
        fail("it holds no table");
    SheetLimits::requireColumns(header->headings.size());

    Sheet sheet{.layout = header->dialect.layout, .headerLine = header->implied ? 0 : header->line};
    for (const std::string& heading : header->headings)
        sheet.headings.emplace_back(withoutPadding(heading));
    for (const Header& each : readings) {
        if (each.fits || each.line == header->line)
            sheet.candidates.push_back({each.line, std::string(withoutPadding(firstLineOf(each.text)))});
    }
    if (header != readings.begin())
        noteRowsAbove(sheet, *header, *std::prev(header));
    readRows(sheet, *header);
    return sheet;
}

/// What lies within a Markdown code fence, as it is pasted from a forum. Its lines keep their numbers.
std::string_view unfenced(std::string_view text) {
    constexpr std::string_view fence = "```";
    const std::string_view whole = trimmed(text);
    const std::size_t start = text.find('\n');
    if (!text.starts_with(fence) || !whole.ends_with(fence) || start > whole.size() - fence.size())
        return text;
    return text.substr(start, whole.size() - fence.size() - start);
}

} // namespace

void SheetLimits::requireColumns(std::size_t columns) {
    if (columns > mostColumns)
        fail("it is beyond the limit of {} columns", mostColumns);
}

void SheetLimits::addRow() {
    if (++rows_ > mostRows)
        fail("it is beyond the limit of {} rows", mostRows);
}

void SheetLimits::addCells(std::size_t cells) {
    cells_ += cells;
    if (cells_ > largestUnpacked / sizeof(SheetCell))
        fail("its cells are beyond the limit of {} MiB unpacked", largestUnpacked >> 20U);
}

Sheet readSheet(std::string_view bytes, const TableSchema& table, const SheetOptions& options) {
    const auto [whole, encoding] = decodeText(bytes);
    const std::string_view text = unfenced(whole);
    if (trimmed(text).empty())
        fail("it is empty");
    const bool json = options.layout ? options.layout == Layout::Json : looksLikeJson(text);
    Sheet sheet = json ? jsonSheet(text, table) : textSheet(text, table, options);
    sheet.encoding = encoding;
    return sheet;
}

} // namespace yendor
