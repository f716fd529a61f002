#include "editor/tables/row_texts.h"

#include "engine/base/text.h"

namespace yendor {
namespace {

constexpr char endOfCell = '\0'; ///< No cell can hold one.
constexpr std::size_t manyRows = 1000;
constexpr std::size_t mostRenamesTraced = 8;

std::string textOf(const Pack& pack, const TableSchema& table, std::size_t row) {
    std::string text;
    for (const Column& column : table.columns()) {
        if (column.type != CellType::Flag)
            text += table.cell(pack, row, column);
        text += endOfCell;
    }
    return lowered(text);
}

std::vector<std::string> textsOf(const Pack& pack, const TableSchema& table) {
    std::vector<std::string> texts(table.size(pack));
    for (std::size_t row = 0; row < texts.size(); ++row)
        texts[row] = textOf(pack, table, row);
    return texts;
}

/// A row that is not edited still reads differently once a row that it names is renamed.
std::vector<std::string> formerNames(const Pack& before, const Pack& after) {
    std::vector<std::string> names;
    for (const TableSchema* table : allTables()) {
        for (std::size_t was = 0; was < table->size(before); ++was) {
            const std::optional<std::size_t> row = table->rowWithId(after, table->idAt(before, was));
            if (row && table->nameAt(after, *row) != table->nameAt(before, was))
                names.push_back(lowered(table->nameAt(before, was)));
        }
    }
    return names;
}

} // namespace

std::string_view cellIn(std::string_view rowText, std::size_t column) {
    for (; column > 0; --column)
        rowText.remove_prefix(rowText.find(endOfCell) + 1);
    return rowText.substr(0, rowText.find(endOfCell));
}

RowTexts::RowTexts(std::shared_ptr<const Pack> pack, const TableSchema& table)
    : table_(&table), pack_(std::move(pack)),
      first_(std::async(table.size(*pack_) > manyRows ? std::launch::async : std::launch::deferred,
                        [version = pack_, &table] { return textsOf(*version, table); })) {}

const std::vector<std::string>& RowTexts::of(const std::shared_ptr<const Pack>& pack) {
    if (first_.valid())
        texts_ = first_.get();
    if (pack == pack_)
        return texts_;

    const std::vector<std::string> renamed = formerNames(*pack_, *pack);
    const auto stillHolds = [&](std::size_t was, std::size_t row) {
        const auto named = [&](const std::string& name) {
            return texts_[was].find(name) != std::string::npos;
        };
        return renamed.size() <= mostRenamesTraced && table_->sameRow(*pack_, was, *pack, row) &&
               std::ranges::none_of(renamed, named);
    };
    std::vector<std::string> texts(table_->size(*pack));
    for (std::size_t row = 0; row < texts.size(); ++row) {
        const std::optional<std::size_t> was = table_->rowWithId(*pack_, table_->idAt(*pack, row));
        texts[row] = was && stillHolds(*was, row) ? std::move(texts_[*was]) : textOf(*pack, *table_, row);
    }
    pack_ = pack;
    return texts_ = std::move(texts);
}

} // namespace yendor
