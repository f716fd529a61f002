#pragma once

#include "engine/formats/hack/monster_codes.h"
#include "engine/formats/tables/mapped_sheet.h"

/// The part of an import that a spoiler of Hack's monsters adds: its codes, and its scales.
namespace yendor {

class CodedRows {
public:
    /// It keeps a reference to each argument.
    CodedRows(const Pack& before, Pack& after, MappedSheet& sheet, const CodeAnswers& answers);

    /// For a row whose other cells have been filled.
    void fill(const SheetRow& source, std::size_t row);
    /// Brings in the rows that the codes name. Returns the lone codes that the pack did not settle.
    std::vector<LoneCode> finish();

private:
    using Cell = MappedSheet::Cell;

    Monster& monsterAt(std::size_t row) { return after_.monsters.rowKeepingName(row); }
    void rescale(const SheetRow& source, std::size_t row);
    void welcome(std::size_t row);
    CodeKind kindOfLone(const Cell& cell, std::span<const Code> codes, std::size_t row);
    void set(const Cell& cell, std::size_t row, CodeKind kind, std::vector<Code> codes);

    const Pack& before_;
    Pack& after_;
    MappedSheet& sheet_;
    const CodeAnswers& answers_;
    Porter porter_;
    Habitats homes_;
    std::vector<LoneCode> loneCodes_;
    int newcomers_ = 0;
    int newCorpses_ = 0;
};

} // namespace yendor
