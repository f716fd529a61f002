#pragma once

#include "engine/content/cell_value.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// A pack seen as tables of text cells. Files, the command line and checks all work through this, so none of
/// them lists a field.
namespace yendor {

class PhraseReader;
class PhraseWriter;

/// How a cell is best stored and shown. Whatever the type, it has a text form.
enum class CellType : std::uint8_t {
    Integer,
    Flag, ///< `yes` or `no`.
    Text, ///< One line, taken as it stands.
    Lines,
    Phrase, ///< Anything structured: dice, a reference, a list of attacks.
};

/// A word that a cell can hold.
struct ChoiceWord {
    std::string_view name;
    std::string_view help;
};

/// One field of a table. `field` in cells.h makes one of a member, and the methods here refine it.
struct Column {
    std::string_view name;
    std::string_view explanation;
    CellType type = CellType::Phrase;
    int low = -largestNumber; ///< Bounds a number, each number of a list, or whatever dice can roll.
    int high = largestNumber;
    void (*write)(const void* row, PhraseWriter& out) = nullptr;
    void (*read)(void* row, const Column& column, std::string_view text, const Pack& pack) = nullptr;
    CellValue (*get)(const void* row) = nullptr;
    /// If set, throws Error for new text that passes a limit which its type does not know of.
    void (*vet)(std::string_view text) = nullptr;
    /// The words that it can hold, if it is a choice or a list of them.
    std::vector<ChoiceWord> (*choices)() = [] { return std::vector<ChoiceWord>(); };
    std::string_view opensSection = {}; ///< A heading for this column and those after it.
    std::string_view startsAs = {};     ///< Its text in a row that the user adds, if not the default.
    std::string_view zeroMeans = {};    ///< What a form shows in place of 0, if that is no amount.
    bool minor = false;                 ///< A table leaves it out until the user asks for it.
    bool mayRefer = false;              ///< Its type can name rows.

    /// For people: "Hit points".
    std::string title() const;

    constexpr Column range(int from, int to) const {
        Column copy = *this;
        copy.low = from;
        copy.high = to;
        return copy;
    }
    constexpr Column lines() const {
        Column copy = *this;
        copy.type = CellType::Lines;
        return copy;
    }
    constexpr Column help(std::string_view text) const {
        Column copy = *this;
        copy.explanation = text;
        return copy;
    }
    constexpr Column section(std::string_view heading) const {
        Column copy = *this;
        copy.opensSection = heading;
        return copy;
    }
    constexpr Column starter(std::string_view text) const {
        Column copy = *this;
        copy.startsAs = text;
        return copy;
    }
    constexpr Column zeroIs(std::string_view text) const {
        Column copy = *this;
        copy.zeroMeans = text;
        return copy;
    }
    constexpr Column vettedBy(void (*test)(std::string_view)) const {
        Column copy = *this;
        copy.vet = test;
        return copy;
    }
    constexpr Column detail() const {
        Column copy = *this;
        copy.minor = true;
        return copy;
    }
};

/// A cell, a row or a table. It outlasts edits, since it holds no position.
struct Place {
    TableId table = TableId::About;
    int row = 0;                  ///< Its id; 0 for a single table, or the table as a whole.
    std::string column = {};      ///< Empty for the whole row.
    std::optional<Point> at = {}; ///< A cell of a level's map.
    int depth = 0;                ///< One depth of the dungeon plan, which need have no row.

    bool operator==(const Place&) const = default;
};

/// One table of any pack. Rows are addressed by position.
///
/// `about` and `rules` are *single*: they have one row, with no id, and files show each column as a line.
/// Every other table has an id apart from its columns, and `name` as its first column.
class TableSchema {
public:
    TableSchema(const TableSchema&) = delete;
    TableSchema& operator=(const TableSchema&) = delete;
    virtual ~TableSchema() = default;

    TableId id() const { return id_; }
    std::string_view name() const { return name_; }
    std::string_view rowNoun() const { return rowNoun_; }
    bool single() const { return rowNoun_.empty(); }
    std::span<const Column> columns() const { return columns_; }
    const Column* column(std::string_view name) const;

    virtual std::size_t size(const Pack& pack) const = 0;
    virtual int idAt(const Pack& pack, std::size_t row) const = 0;
    virtual std::string_view nameAt(const Pack& pack, std::size_t row) const = 0;
    virtual const NameIndex& names(const Pack& pack) const = 0;
    virtual std::optional<std::size_t> rowWithId(const Pack& pack, int id) const = 0;
    /// Appends a row of defaults and returns its position. An id of 0 takes the next one.
    virtual std::size_t add(Pack& pack, int id, std::string_view name) const = 0;
    /// Appends a copy of a row, with the next id, and returns its position.
    virtual std::size_t addCopy(Pack& pack, std::size_t row) const = 0;
    /// These two leave references as they are; see `removeRows`.
    virtual void remove(Pack& pack, std::size_t row) const = 0;
    /// Keeps the rows at these positions, in this order.
    virtual void arrange(Pack& pack, const std::vector<std::size_t>& kept) const = 0;
    /// Whether two rows hold the same values, ids included. Instant if one is an unedited copy of the other.
    virtual bool sameRow(const Pack& a, std::size_t rowOfA, const Pack& b, std::size_t rowOfB) const = 0;

    /// A row's name, which for an item has its class too: `potion/healing`.
    std::string fullNameAt(const Pack& pack, std::size_t row) const;
    /// The rows that a name, in any letter case, or `#id` could mean. Items also answer to `class/name`.
    std::vector<std::size_t> rowsNamed(const Pack& pack, std::string_view name) const;
    /// The one row that a name means. Throws Error if there is none, or lists the `#id`s if there are
    /// several.
    std::size_t rowNamed(const Pack& pack, std::string_view name) const;

    std::string cell(const Pack& pack, std::size_t row, const Column& column) const;
    CellValue value(const Pack& pack, std::size_t row, const Column& column) const;
    /// Throws Error, giving only the cause, and leaves the cell alone. Names in the text must already have
    /// rows, so a loader adds all rows, then sets each item's class, then the other cells: see `fillsEarly`.
    void setCell(Pack& pack, std::size_t row, const Column& column, std::string_view text) const;
    /// The same for a cell of a stored pack, which is not vetted: whatever a release has saved must open, so
    /// that it can be mended. `checkPack` then objects to it.
    void restoreCell(Pack& pack, std::size_t row, const Column& column, std::string_view text) const;
    /// Whether other cells' text can depend on this column.
    bool fillsEarly(const Column& column) const;
    /// The rows that a cell refers to, whether or not they exist.
    std::vector<Reference> references(const Pack& pack, std::size_t row, const Column& column) const;

protected:
    TableSchema(TableId id, std::string_view name, std::string_view rowNoun, std::span<const Column> columns)
        : id_(id), name_(name), rowNoun_(rowNoun), columns_(columns) {}

private:
    virtual const void* address(const Pack& pack, std::size_t row) const = 0;
    virtual void* address(Pack& pack, std::size_t row, bool toRename) const = 0;

    TableId id_;
    std::string_view name_;
    std::string_view rowNoun_;
    std::span<const Column> columns_;
};

/// In the order of TableId.
std::span<const TableSchema* const> allTables();
const TableSchema& schemaOf(TableId table);
/// By its name or its row noun, in any letter case; null if there is none.
const TableSchema* schemaNamed(std::string_view name);

/// A cell by its row's position, which holds for one version of a pack.
struct CellAt {
    const TableSchema& table;
    std::size_t row;
    const Column& column;
};
/// Nothing if the pack has no such cell.
std::optional<CellAt> cellAt(const Pack& pack, const Place& place);

/// "monsters, troll, attacks", on one line and safe to print.
std::string toText(const Pack& pack, const Place& place);

} // namespace yendor
