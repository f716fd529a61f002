#include "engine/formats/import.h"

#include "engine/content/edits.h"
#include "engine/content/phrase.h"
#include "engine/formats/bestiaries/imoria_fields.h"
#include "engine/formats/bestiaries/imoria_flags.h"
#include "engine/formats/decoding.h"
#include "engine/formats/hack/coded_rows.h"
#include "engine/formats/loose/derived_fields.h"
#include "engine/formats/loose/loose_numbers.h"
#include "engine/formats/loose/spreadsheet.h"
#include "engine/formats/row_matcher.h"
#include "engine/formats/tables/json_tables.h"
#include "engine/formats/tables/mapped_sheet.h"

#include <deque>

namespace yendor {
namespace {

using Cell = MappedSheet::Cell;

/// A row of the sheet, and the row of the table that it is for.
struct Target {
    const SheetRow* source = nullptr;
    int id = 0;                          ///< As the sheet gives it; 0 if it does not.
    std::optional<std::size_t> row = {}; ///< Nothing until it is matched or added.
    bool byName = false;
};

/// Tells new monsters apart on the map, until a cell gives each its glyph.
void drawAsInitial(Monster& monster) {
    const std::string initial = capitalized(monster.name.substr(0, 1));
    if (initial >= "A" && initial <= "Z")
        monster.glyph = static_cast<char32_t>(initial.front());
}

/// The cells of a row that are not at their default: "level = 2; armor = 5".
std::string ownCellsText(const Pack& pack, const Pack& blank, const TableSchema& table, std::size_t row) {
    std::string text;
    for (const Column& column : table.columns()) {
        const bool repeats = table.fillsEarly(column) || column.name == "file_record";
        if (!repeats && table.value(pack, row, column) != table.value(blank, 0, column))
            appendListed(text, fmt::format("{} = {}", column.name, table.cell(pack, row, column)), "; ");
    }
    return text;
}

/// So that a preview shows how a new row was read.
void describeAddedRows(Import& import) {
    Pack blank;
    for (Difference& difference : import.differences) {
        if (difference.change != DifferenceKind::Added)
            continue;
        const TableSchema& table = schemaOf(difference.place.table);
        if (table.size(blank) == 0)
            table.add(blank, 0, "");
        if (const std::optional<std::size_t> row = table.rowWithId(import.pack, difference.place.row))
            difference.after = ownCellsText(import.pack, blank, table, *row);
    }
}

/// Brings one sheet into a pack, in steps, since cells can name rows that the same import adds or renames.
class Importer {
public:
    Importer(const Pack& before, Pack& after, const TableSchema& table, const Sheet& sheet,
             const Mapping& mapping)
        : before_(before), after_(after), table_(table), sheet_(sheet, mapping, table),
          matcher_(before, table) {}

    void placeRows() {
        if (table_.single())
            return;
        matchIds();
        for (Target& target : targets_)
            matchName(target);
        // Rows that bring an id go first, so that no other is given it.
        for (const bool withId : {true, false}) {
            for (Target& target : targets_) {
                if (!target.row && (target.id != 0) == withId)
                    add(target);
            }
        }
        std::erase_if(targets_, [](const Target& target) { return !target.row; });
    }

    void nameRows() {
        for (const Target& target : targets_) {
            if (!isNew(*target.row))
                continue;
            fill(target, true);
            if (table_.id() == TableId::Monsters) {
                drawAsInitial(after_.monsters.rowKeepingName(*target.row));
                after_.monsters.rowKeepingName(*target.row).speed = after_.rules.usualSpeed();
            }
        }
        oldNames_ = after_;
        for (const Target& target : targets_) {
            if (!isNew(*target.row) && !target.byName)
                fill(target, true);
        }
    }

    void fillCells() {
        if (table_.single())
            fillLines();
        for (const Target& target : targets_)
            fill(target, false);
    }

    /// Returns the lone codes that the pack does not settle.
    std::vector<LoneCode> fillCodes(const CodeAnswers& answers) {
        CodedRows rows(before_, after_, sheet_, answers);
        for (const Target& target : targets_)
            rows.fill(*target.source, *target.row);
        return rows.finish();
    }

    /// A row that the source seems to hold, below where its table was taken to end, must not go for want of
    /// it.
    void refuseToRemoveUnread(const Sheet& sheet) {
        for (const int id : sheet.unread.empty() ? std::vector<int>() : matcher_.unclaimedIds()) {
            const std::string_view name = table_.nameAt(before_, table_.rowWithId(before_, id).value_or(0));
            const auto found = std::ranges::find_if(sheet.unread, [&](const SourceLine& line) {
                return openingLength(line.text, name) && std::ranges::any_of(line.text, isDigit);
            });
            if (found != sheet.unread.end())
                return sheet_.remark({Severity::Error,
                                      found->line,
                                      {},
                                      std::string(name),
                                      "this row is below the end of the table, and would be removed; take "
                                      "out the text that parts them"});
        }
    }

    void arrangeRows(Unmatched unmatched) {
        if (table_.single())
            return;
        std::vector<std::size_t> order;
        for (std::size_t row = 0; unmatched == Unmatched::Keep && !isNew(row); ++row)
            order.push_back(row);
        for (const Target& target : targets_) {
            if (unmatched == Unmatched::Remove || isNew(*target.row))
                order.push_back(*target.row);
        }
        if (unmatched == Unmatched::Keep)
            return table_.arrange(after_, order);
        noteNewOrder(order);
        for (Remark& warning : keepOnlyRows(after_, table_, std::move(order)))
            sheet_.remark(std::move(warning));
    }

    bool failed() const { return sheet_.failed(); }
    std::vector<Remark> remarks() const { return sheet_.remarks(); }

private:
    bool isNew(std::size_t row) const { return row >= table_.size(before_); }
    static bool isEmpty(const Cell& cell) { return withoutPadding(cell.text()).empty(); }

    /// Empty if the row has none, or it is mangled, which setting the cell reports.
    std::string_view keyText(const Target& target, std::string_view field) const {
        const std::optional<Cell> cell = sheet_.cell(*target.source, field);
        if (!cell || isErrorValue(withoutPadding(cell->text())))
            return {};
        return withoutPadding(bareText(cell->text(), sheet_.origin()));
    }

    int idIn(const Cell& cell) const {
        const std::string text = bareNumbers(cell.text(), sheet_.origin());
        const std::optional<int> id = parseNumber<int>(wholeNumberText(
            text.substr(text.starts_with('#') ? 1 : 0), sheet_.origin() == Origin::ContinentalSpreadsheet));
        if (!id || *id < 1)
            fail("an id is a whole number from 1; leave it empty for a new row");
        return *id;
    }

    void matchIds() {
        std::unordered_map<int, int> linesById;
        for (const SheetRow* source : sheet_.rows()) {
            Target& target = targets_.emplace_back(Target{source});
            const std::optional<Cell> cell = sheet_.cell(*source, idField);
            if (!cell || isEmpty(*cell))
                continue;
            sheet_.attempt(*cell, [&] {
                const int id = idIn(*cell);
                if (const auto [first, isFirst] = linesById.try_emplace(id, source->line); !isFirst)
                    fail("line {} has this id too; leave it empty for a new row", first->second);
                target.id = id;
                target.row = matcher_.claimId(id);
            });
        }
    }

    void matchName(Target& target) {
        const std::string_view name = keyText(target, nameField);
        if (name.empty())
            return;
        const std::string_view itemClass = table_.id() == TableId::Items ? keyText(target, "class") : "";
        if (target.row)
            return checkNameOfId(target, name, itemClass);
        target.row = matcher_.claimName(name, itemClass);
        target.byName = target.row.has_value();
        if (target.row && itemClass.empty() && matcher_.spansClasses(name))
            sheet_.remark(
                Severity::Warning, *sheet_.cell(*target.source, nameField),
                fmt::format(
                    "several classes have this name, and it is taken as {}; a class column would say which",
                    table_.fullNameAt(before_, *target.row)));
        if (!target.row && target.id == 0 && matcher_.knows(name, itemClass))
            sheet_.warnOnce(
                *sheet_.cell(*target.source, nameField),
                fmt::format("another row is for that {}, so this one adds a second", table_.rowNoun()));
    }

    /// A sheet may number its rows in its own way, or come from another pack.
    void checkNameOfId(const Target& target, std::string_view name, std::string_view itemClass) {
        const std::string_view old = withoutPadding(table_.nameAt(before_, *target.row));
        if (equalsIgnoringCase(old, name))
            return;
        if (!matcher_.knows(name, itemClass))
            sheet_.warnOnce(*sheet_.cell(*target.source, idField),
                            fmt::format("a {} with another name has this id, and is renamed; to match rows "
                                        "by name, leave this column out",
                                        table_.rowNoun()));
        else
            sheet_.remark(
                Severity::Warning, *sheet_.cell(*target.source, idField),
                fmt::format("this id is that of {}, which takes the name of another {}; to match rows "
                            "by name, leave this column out",
                            old, table_.rowNoun()));
    }

    void add(Target& target) {
        const SheetCell none{{}, target.source->line};
        const std::optional<Cell> name = sheet_.cell(*target.source, nameField);
        const std::optional<Cell> id = target.id != 0 ? sheet_.cell(*target.source, idField) : std::nullopt;
        if (name && !id && isSummaryLabel(keyText(target, nameField)))
            return sheet_.remark(
                Severity::Warning, *name,
                "this looks like a row of totals, and is left out; to add it, give it an id");
        if (name && !id && sheet_.hasOnlyName(*target.source))
            return sheet_.remark(
                Severity::Warning, *name,
                "this looks like a heading among the rows, and is left out; to add it, fill in a cell");
        sheet_.attempt(id.value_or(name.value_or(Cell{none, nameField})), [&] {
            if (!name || (!id && isEmpty(*name)))
                fail("a new {} needs a name", table_.rowNoun());
            target.row = table_.add(after_, target.id, "");
        });
    }

    bool isGivenOtherwise(const Target& target, const Column& column) const {
        if (table_.id() != TableId::Monsters || column.name != "attacks")
            return false;
        const std::optional<Cell> damage = sheet_.cell(*target.source, damageField);
        return damage && !isEmpty(*damage);
    }

    void fill(const Target& target, bool early) {
        for (const Column& column : table_.columns()) {
            if (table_.fillsEarly(column) != early)
                continue;
            const std::optional<Cell> cell = sheet_.cell(*target.source, column.name);
            if (cell && !(isEmpty(*cell) && isGivenOtherwise(target, column)))
                set({table_, *target.row, column}, *cell);
        }
        if (!early && table_.id() == TableId::Monsters) {
            fillDamage(target);
            fillFlags(target);
            for (const ImoriaField& field : imoriaFields)
                fillImoriaField(target, field.name);
        }
    }

    void fillLines() {
        const FieldNames names = FieldNames::ofCells(table_);
        std::map<std::string_view, int> linesByField;
        for (const SheetRow* source : sheet_.rows()) {
            const SheetCell none{{}, source->line};
            const Cell name = sheet_.cell(*source, nameField).value_or(Cell{none, nameField});
            const Column* const column = table_.column(names.find(name.text()));
            const std::optional<Cell> value = sheet_.cell(*source, valueField);
            if (column == nullptr)
                sheet_.remark(Severity::Error, name, fmt::format("{} has no such field", table_.name()));
            else if (const auto [first, isFirst] = linesByField.try_emplace(column->name, source->line);
                     !isFirst)
                sheet_.remark(Severity::Error, name, fmt::format("line {} sets this too", first->second));
            else if (value)
                set({table_, 0, *column}, *value);
        }
    }

    /// A cell that still says what the pack does is left alone, whatever has been renamed around it.
    void set(const CellAt& at, const Cell& cell) {
        sheet_.attempt(cell, [&] {
            if (!isNew(at.row) &&
                bareText(cell.text(), sheet_.origin()) == table_.cell(before_, at.row, at.column))
                return;
            if (isEmpty(cell) && !takesEmpty(at, cell))
                return;
            setByEitherName(at, cell);
            if (isDayNumber(withoutPadding(cell.text())) &&
                holdsOneOf<Dice, Depths, Ratio>(table_.value(after_, at.row, at.column)))
                sheet_.warnOnce(
                    cell,
                    "this may be a date that a spreadsheet has made of 2-11 or 1/3, and written as a number");
            if (sheet_.origin() == Origin::ContinentalSpreadsheet && at.column.type == CellType::Integer &&
                hasTwoReadings(withoutPadding(cell.text())))
                sheet_.warnOnce(cell, "the mark is taken to part thousands, not decimals");
        });
    }

    /// Warns wherever the outcome of an empty cell might surprise.
    bool takesEmpty(const CellAt& at, const Cell& cell) {
        if (fromUtf8(cell.text()).size() == 1 &&
            holdsOneOf<char32_t>(table_.value(after_, at.row, at.column)))
            return true; // The glyph is a space.
        if (!canBeEmpty(after_, at)) {
            sheet_.warnOnce(cell, "the cell is empty, so the value is left as it was");
            return false;
        }
        if ((isNew(at.row) || table_.fillsEarly(at.column)) &&
            !table_.cell(after_, at.row, at.column).empty())
            sheet_.warnOnce(cell,
                            fmt::format("the cell is empty, so the row is left with no {}", at.column.name));
        return true;
    }

    void setByEitherName(const CellAt& at, const Cell& cell) {
        try {
            setField(after_, table_, at.row, at.column.name, cell.text(), sheet_.origin());
        } catch (const Error& error) {
            if (table_.single() || table_.fillsEarly(at.column))
                throw;
            try {
                setField(oldNames_, table_, at.row, at.column.name, cell.text(), sheet_.origin());
            } catch (const Error&) {
                throw error;
            }
            table_.setCell(after_, at.row, at.column,
                           toText(after_, table_.value(oldNames_, at.row, at.column)));
        }
    }

    /// Beside a column of attacks, whichever of the two was edited counts.
    void fillDamage(const Target& target) {
        const std::optional<Cell> cell = sheet_.cell(*target.source, damageField);
        if (!cell || (isEmpty(*cell) && sheet_.cell(*target.source, "attacks")))
            return;
        sheet_.attempt(*cell, [&] {
            const std::size_t row = *target.row;
            const Powers was = isNew(row) ? Powers() : before_.monsters.row(row).attacks;
            const Powers now = std::as_const(after_).monsters.row(row).attacks;
            const Powers wanted = withDamage(after_, now, cell->text(), sheet_.origin());
            if (wanted == now || damageText(wanted) == damageText(was))
                return;
            if (damageText(now) != damageText(was))
                fail("the row's attacks do other damage; make the two agree, or empty this cell");
            setField(after_, table_, row, damageField, cell->text(), sheet_.origin());
        });
    }

    void fillFlags(const Target& target) {
        const std::optional<Cell> cell = sheet_.cell(*target.source, flagsField);
        if (!cell || (isEmpty(*cell) && sheet_.cell(*target.source, "traits")))
            return;
        sheet_.attempt(*cell, [&] {
            for (const std::string& flag :
                 setField(after_, table_, *target.row, flagsField, cell->text(), sheet_.origin()))
                sheet_.warnOnce(*cell, ignoredFlagText(flag));
        });
    }

    /// Beside the cells that it stands for, whichever was edited counts.
    void fillImoriaField(const Target& target, std::string_view field) {
        const std::optional<Cell> cell = sheet_.cell(*target.source, field);
        if (!cell || isEmpty(*cell))
            return;
        if (!hasImoriaCodes(after_))
            return sheet_.warnOnce(*cell,
                                   "only a pack that is made from imoria has this field, so it is left out");
        sheet_.attempt(*cell, [&] {
            const std::size_t row = *target.row;
            const Monster& monster = std::as_const(after_).monsters.row(row);
            Monster result = withImoriaField(after_, monster, field, bareText(cell->text(), sheet_.origin()));
            const std::string was =
                imoriaFieldText(after_, isNew(row) ? Monster() : before_.monsters.row(row), field);
            if (result == monster || imoriaFieldText(after_, result, field) == was)
                return;
            if (imoriaFieldText(after_, monster, field) != was)
                fail("the row's other cells say otherwise; make them agree, or empty this cell");
            after_.monsters.rowKeepingName(row) = std::move(result);
        });
    }

    void noteNewOrder(std::vector<std::size_t> order) {
        std::erase_if(order, [&](std::size_t row) { return isNew(row); });
        if (!std::ranges::is_sorted(order))
            sheet_.remark(Remark::warning("the rows take the order that they have here"));
    }

    const Pack& before_;
    Pack& after_;
    Pack oldNames_; ///< With the new rows, but none renamed.
    const TableSchema& table_;
    MappedSheet sheet_;
    RowMatcher matcher_;
    std::vector<Target> targets_;
};

} // namespace

Import importOf(const Pack& before, Pack after, std::vector<Remark> remarks) {
    Import result{std::move(after), {}, std::move(remarks)};
    if (result.failed()) {
        result.pack = before;
        return result;
    }
    result.differences = diffPacks(before, result.pack);
    describeAddedRows(result);
    if (before.about.id != result.pack.about.id) { // Two packs are compared without their ids.
        const Place id{TableId::About, 0, std::string(idField)};
        result.differences.insert(result.differences.begin(),
                                  {DifferenceKind::Changed, id, {}, before.about.id, result.pack.about.id});
    }
    return result;
}

std::vector<Remark> keepOnlyRows(Pack& pack, const TableSchema& table, std::vector<std::size_t> rows,
                                 std::string_view what) {
    std::vector<bool> isKept(table.size(pack));
    for (const std::size_t row : rows)
        isKept[row] = true;
    std::vector<int> gone;
    for (std::size_t row = 0; row < isKept.size(); ++row) {
        if (!isKept[row]) {
            gone.push_back(table.idAt(pack, row));
            rows.push_back(row);
        }
    }
    table.arrange(pack, rows);
    std::vector<Remark> warnings;
    for (const Loss& loss : gone.empty() ? std::vector<Loss>() : removeRows(pack, table, gone))
        warnings.push_back(Remark::warning(fmt::format(
            "{} loses {}: \"{}\" becomes \"{}\"", toText(pack, loss.place), what, loss.before, loss.after)));
    return warnings;
}

Import importSheet(const Pack& pack, const TableSchema& table, const Sheet& sheet, const Mapping& mapping,
                   Unmatched unmatched, const CodeAnswers& answers) {
    Pack after = pack;
    Importer importer(pack, after, table, sheet, mapping);
    importer.placeRows();
    importer.nameRows();
    importer.fillCells();
    const bool coded = table.id() == TableId::Monsters && (std::ranges::count(mapping, eatCodesField) > 0 ||
                                                           std::ranges::count(mapping, attackCodesField) > 0);
    std::vector<LoneCode> loneCodes = coded ? importer.fillCodes(answers) : std::vector<LoneCode>();
    if (unmatched == Unmatched::Remove && !table.single())
        importer.refuseToRemoveUnread(sheet);
    // After an error, a row may be unmatched only because its line was bad.
    importer.arrangeRows(importer.failed() ? Unmatched::Keep : unmatched);
    Import import = importOf(pack, std::move(after), importer.remarks());
    import.loneCodes = std::move(loneCodes);
    return import;
}

Pack packFromJson(std::string_view bytes, std::string_view sourceName) {
    std::vector<Sheet> sheets;
    try {
        sheets = jsonSheets(decodeText(bytes).text);
    } catch (const Error& error) {
        fail("{}: {}", sourceName, error.what());
    }
    const Pack blank;
    Pack pack;
    std::deque<Importer> importers;
    for (const TableSchema* table : allTables()) {
        const Sheet& sheet = sheets[importers.size()];
        importers.emplace_back(blank, pack, *table, sheet, guessMapping(sheet.headings, *table));
    }
    for (const auto step : {&Importer::placeRows, &Importer::nameRows, &Importer::fillCells})
        std::ranges::for_each(importers, step);
    std::string errors;
    for (Importer& importer : importers) {
        importer.arrangeRows(Unmatched::Keep);
        for (const Remark& remark : importer.remarks()) {
            if (remark.severity == Severity::Error)
                appendListed(errors, toText(sourceName, remark), "\n");
        }
    }
    if (!errors.empty())
        throw Error(errors);
    return pack;
}

} // namespace yendor
