#pragma once

#include "engine/formats/fields.h"
#include "engine/formats/loose/loose_text.h"
#include "engine/formats/sheet.h"

#include <map>

/// A sheet once its columns have been matched to a table's fields.
namespace yendor {

/// A sheet's cells by field, and the remarks that are made about them.
class MappedSheet {
public:
    /// Remarks on the headings and on ragged rows.
    MappedSheet(const Sheet& sheet, const Mapping& mapping, const TableSchema& table);

    /// Those whose cells line up with the headings; none if the headings cannot be used.
    const std::vector<const SheetRow*>& rows() const { return rows_; }
    Origin origin() const { return origin_; }

    struct Cell {
        const SheetCell& cell;
        std::string_view heading;

        const std::string& text() const { return cell.text; }
    };
    /// Nothing if the sheet has no such column, or the row no such cell.
    std::optional<Cell> cell(const SheetRow& row, std::string_view field) const;

    /// Whether a row leaves every field but its name empty, of two or more.
    bool hasOnlyName(const SheetRow& row) const;

    void remark(Remark remark);
    void remark(Severity severity, const Cell& cell, std::string text);
    /// A warning that may hold for many cells of a column: the first gets it, with a count of the rest.
    void warnOnce(const Cell& cell, const std::string& text);

    /// Runs a step, and makes a remark of its Error. After too many errors it runs nothing.
    template <typename Step>
    void attempt(const Cell& cell, const Step& step) {
        if (errors_ > mostErrors)
            return;
        try {
            requireText(cell);
            step();
        } catch (const Error& error) {
            remark(Severity::Error, cell, error.what());
        }
    }

    bool failed() const { return errors_ > 0; }

    /// In the order of their lines.
    std::vector<Remark> remarks() const;

private:
    bool mapHeadings(const Mapping& mapping, const TableSchema& table);
    void noteUnused(std::size_t column, const TableSchema& table);
    bool linesUp(const SheetRow& row, std::size_t fewestCells);
    static void requireText(const Cell& cell);

    struct Repeats {
        std::size_t remark = 0;
        int more = 0;
    };

    const Sheet& sheet_;
    Origin origin_;
    std::map<std::string_view, std::size_t> columns_; ///< By field.
    std::vector<const SheetRow*> rows_;
    std::vector<Remark> remarks_;
    std::size_t errors_ = 0;
    std::map<std::pair<std::string_view, std::string>, Repeats> repeats_; ///< By heading and text.
};

/// Whether an empty text is a value of this column, as it is not of a number or a glyph.
bool canBeEmpty(const Pack& pack, const CellAt& cell);

} // namespace yendor
