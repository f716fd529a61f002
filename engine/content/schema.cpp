#include "engine/base/members.h"
#include "engine/content/columns.h"
#include "engine/content/phrase.h"

namespace yendor {
namespace {

template <auto Member>
class RowTable final : public TableSchema {
    using Row = std::remove_cvref_t<decltype((std::declval<Pack>().*Member).row(0))>;
    using Key = typename Table<Row>::RowId;

public:
    RowTable(TableId id, std::string_view name, std::string_view rowNoun)
        : TableSchema(id, name, rowNoun, columnsOf<Row>()) {}

    std::size_t size(const Pack& pack) const override { return (pack.*Member).size(); }
    int idAt(const Pack& pack, std::size_t row) const override { return (pack.*Member).row(row).id.value; }
    std::string_view nameAt(const Pack& pack, std::size_t row) const override {
        return (pack.*Member).row(row).name;
    }
    const NameIndex& names(const Pack& pack) const override { return (pack.*Member).names(); }
    std::optional<std::size_t> rowWithId(const Pack& pack, int id) const override {
        return fits(id) ? (pack.*Member).indexOf(keyOf(id)) : std::nullopt;
    }
    std::size_t add(Pack& pack, int id, std::string_view name) const override {
        if (!fits(id))
            fail("an id must be from 1 to {}", Table<Row>::largestId);
        Row row;
        row.id = keyOf(id);
        columns().front().read(&row, columns().front(), name, pack);
        (pack.*Member).add(std::move(row));
        return size(pack) - 1;
    }
    std::size_t addCopy(Pack& pack, std::size_t row) const override {
        Row copy = std::as_const(pack.*Member).row(row);
        copy.id = {};
        (pack.*Member).add(std::move(copy));
        return size(pack) - 1;
    }
    void remove(Pack& pack, std::size_t row) const override { (pack.*Member).remove(row); }
    void arrange(Pack& pack, const std::vector<std::size_t>& kept) const override {
        (pack.*Member).arrange(kept);
    }
    bool sameRow(const Pack& a, std::size_t rowOfA, const Pack& b, std::size_t rowOfB) const override {
        const Row& first = (a.*Member).row(rowOfA);
        const Row& second = (b.*Member).row(rowOfB);
        return &first == &second || first == second;
    }

private:
    static bool fits(int id) { return id >= 0 && id <= Table<Row>::largestId; }
    static Key keyOf(int id) { return {static_cast<decltype(Key::value)>(id)}; }
    const void* address(const Pack& pack, std::size_t row) const override { return &(pack.*Member).row(row); }
    void* address(Pack& pack, std::size_t row, bool toRename) const override {
        return toRename ? &(pack.*Member).row(row) : &(pack.*Member).rowKeepingName(row);
    }
};

template <auto Member>
class SingleTable final : public TableSchema {
    using Row = std::remove_cvref_t<decltype(std::declval<Pack>().*Member)>;

public:
    SingleTable(TableId id, std::string_view name) : TableSchema(id, name, {}, columnsOf<Row>()) {}

    std::size_t size(const Pack& /*pack*/) const override { return 1; }
    int idAt(const Pack& /*pack*/, std::size_t /*row*/) const override { return 0; }
    std::string_view nameAt(const Pack& /*pack*/, std::size_t /*row*/) const override { return {}; }
    const NameIndex& names(const Pack& /*pack*/) const override { return none_; }
    std::optional<std::size_t> rowWithId(const Pack& /*pack*/, int /*id*/) const override { return 0; }
    std::size_t add(Pack& /*pack*/, int /*id*/, std::string_view /*name*/) const override { throw refusal(); }
    std::size_t addCopy(Pack& /*pack*/, std::size_t /*row*/) const override { throw refusal(); }
    void remove(Pack& /*pack*/, std::size_t /*row*/) const override { throw refusal(); }
    void arrange(Pack& /*pack*/, const std::vector<std::size_t>& /*kept*/) const override { throw refusal(); }
    bool sameRow(const Pack& a, std::size_t /*rowOfA*/, const Pack& b,
                 std::size_t /*rowOfB*/) const override {
        return a.*Member == b.*Member;
    }

private:
    Error refusal() const { return Error(fmt::format("rows cannot be added to or removed from {}", name())); }
    const void* address(const Pack& pack, std::size_t /*row*/) const override { return &(pack.*Member); }
    void* address(Pack& pack, std::size_t /*row*/, bool /*toRename*/) const override {
        return &(pack.*Member);
    }

    NameIndex none_;
};

/// The items that `class/name` could mean. Either part may hold a slash of its own.
void addQualified(const Pack& pack, std::string_view name, std::vector<std::size_t>& rows) {
    const std::string_view opening = name.substr(0, pack.classes.names().longestName() + 1);
    for (auto slash = opening.find('/'); slash != std::string_view::npos;
         slash = opening.find('/', slash + 1)) {
        for (const std::size_t row : pack.items.names().rowsNamed(name.substr(slash + 1))) {
            if (equalsIgnoringCase(pack.classes[pack.items.row(row).itemClass].name, name.substr(0, slash)))
                rows.push_back(row);
        }
    }
}

} // namespace

std::span<const TableSchema* const> allTables() {
    static const SingleTable<&Pack::about> about(TableId::About, "about");
    static const SingleTable<&Pack::rules> rules(TableId::Rules, "rules");
    static const RowTable<&Pack::terrain> terrain(TableId::Terrain, "terrain", "terrain");
    static const RowTable<&Pack::stats> stats(TableId::Stats, "stats", "stat");
    static const RowTable<&Pack::bonuses> bonuses(TableId::Bonuses, "bonuses", "bonus");
    static const RowTable<&Pack::saves> saves(TableId::Saves, "saves", "save");
    static const RowTable<&Pack::elements> elements(TableId::Elements, "elements", "element");
    static const RowTable<&Pack::verbs> verbs(TableId::Verbs, "verbs", "verb");
    static const RowTable<&Pack::conditions> conditions(TableId::Conditions, "conditions", "condition");
    static const RowTable<&Pack::classes> classes(TableId::Classes, "classes", "class");
    static const RowTable<&Pack::slots> slots(TableId::Slots, "slots", "slot");
    static const RowTable<&Pack::appearances> appearances(TableId::Appearances, "appearances", "appearance");
    static const RowTable<&Pack::items> items(TableId::Items, "items", "item");
    static const RowTable<&Pack::monsters> monsters(TableId::Monsters, "monsters", "monster");
    static const RowTable<&Pack::traps> traps(TableId::Traps, "traps", "trap");
    static const RowTable<&Pack::heroes> heroes(TableId::Heroes, "heroes", "hero");
    static const RowTable<&Pack::keys> keys(TableId::Keys, "keys", "key");
    static const RowTable<&Pack::levels> levels(TableId::Levels, "levels", "level");
    static const RowTable<&Pack::plan> plan(TableId::Plan, "plan", "stretch");
    static const RowTable<&Pack::recipes> recipes(TableId::Recipes, "recipes", "recipe");
    static const RowTable<&Pack::rooms> rooms(TableId::Rooms, "rooms", "room");
    static const RowTable<&Pack::races> races(TableId::Races, "races", "race");
    static const RowTable<&Pack::spells> spells(TableId::Spells, "spells", "spell");
    static const RowTable<&Pack::blows> blows(TableId::Blows, "blows", "blow");
    static const RowTable<&Pack::kindreds> kindreds(TableId::Kindreds, "kindreds", "kindred");
    static const RowTable<&Pack::buildings> buildings(TableId::Buildings, "buildings", "building");
    static const RowTable<&Pack::realms> realms(TableId::Realms, "realms", "realm");
    static const RowTable<&Pack::gates> gates(TableId::Gates, "gates", "gate");
    static constexpr auto tables = std::to_array<const TableSchema*>(
        {&about, &rules,      &terrain, &stats,    &bonuses,     &saves,   &elements,
         &verbs, &conditions, &classes, &slots,    &appearances, &items,   &monsters,
         &traps, &heroes,     &keys,    &levels,   &plan,        &recipes, &rooms,
         &races, &spells,     &blows,   &kindreds, &buildings,   &realms,  &gates});
    static_assert(hasMembers<Pack, std::tuple_size_v<decltype(tables)>>, "every table needs a schema");
    return tables;
}

const TableSchema& schemaOf(TableId table) {
    return *allTables()[static_cast<std::size_t>(table)];
}

const TableSchema* schemaNamed(std::string_view name) {
    for (const TableSchema* table : allTables()) {
        if (equalsIgnoringCase(name, table->name()) ||
            (!table->single() && equalsIgnoringCase(name, table->rowNoun())))
            return table;
    }
    return nullptr;
}

std::string Column::title() const {
    return capitalized(replaced(replaced(replaced(name, "_", " "), "armor", "armour"), "color", "colour"));
}

std::optional<CellAt> cellAt(const Pack& pack, const Place& place) {
    const TableSchema& table = schemaOf(place.table);
    const std::optional<std::size_t> row = table.rowWithId(pack, place.row);
    const Column* const column = table.column(place.column);
    if (!row || column == nullptr)
        return std::nullopt;
    return CellAt{table, *row, *column};
}

std::string toText(const Pack& pack, const Place& place) {
    const TableSchema& table = schemaOf(place.table);
    std::string text(table.name());
    if (const std::optional<std::size_t> row =
            table.single() ? std::nullopt : table.rowWithId(pack, place.row)) {
        const std::string_view name = table.nameAt(pack, *row);
        text += name.empty() ? fmt::format(", #{}", place.row) : ", " + printable(name);
    }
    if (!place.column.empty())
        text += ", " + place.column;
    return text;
}

const Column* TableSchema::column(std::string_view name) const {
    const auto found = std::ranges::find_if(
        columns_, [&](const Column& each) { return equalsIgnoringCase(each.name, name); });
    return found == columns_.end() ? nullptr : &*found;
}

std::string TableSchema::fullNameAt(const Pack& pack, std::size_t row) const {
    if (id_ != TableId::Items)
        return std::string(nameAt(pack, row));
    const ItemKind& kind = pack.items.row(row);
    return pack.classes[kind.itemClass].name + '/' + kind.name;
}

std::vector<std::size_t> TableSchema::rowsNamed(const Pack& pack, std::string_view name) const {
    std::vector<std::size_t> rows;
    if (const std::optional<int> id =
            name.starts_with('#') ? parseNumber<int>(name.substr(1)) : std::nullopt) {
        if (const std::optional<std::size_t> row = rowWithId(pack, *id))
            rows.push_back(*row);
        return rows;
    }
    rows = names(pack).rowsNamed(name);
    // Letter case counts only where it is all that tells names apart.
    const auto isOtherwiseSpelt = [&](std::size_t row) { return nameAt(pack, row) != name; };
    if (rows.size() > 1 && !std::ranges::all_of(rows, isOtherwiseSpelt))
        std::erase_if(rows, isOtherwiseSpelt);
    if (id_ == TableId::Items)
        addQualified(pack, name, rows);
    return rows;
}

std::size_t TableSchema::rowNamed(const Pack& pack, std::string_view name) const {
    const std::vector<std::size_t> rows = rowsNamed(pack, name);
    if (rows.empty())
        fail("the pack has no {} named '{}'", rowNoun_, printable(name));
    if (rows.size() == 1)
        return rows.front();
    constexpr std::size_t mostListed = 50;
    std::string ids;
    for (const std::size_t row : std::span(rows).first(std::min(rows.size(), mostListed)))
        appendListed(ids, fmt::format("#{}", idAt(pack, row)));
    if (rows.size() > mostListed)
        ids += fmt::format(" and {} more", rows.size() - mostListed);
    fail("more than one {} is named '{}'; use one of {}", rowNoun_, printable(name), ids);
}

std::string TableSchema::cell(const Pack& pack, std::size_t row, const Column& column) const {
    PhraseWriter out(pack);
    column.write(address(pack, row), out);
    return out.takeText();
}

CellValue TableSchema::value(const Pack& pack, std::size_t row, const Column& column) const {
    return column.get(address(pack, row));
}

void TableSchema::setCell(Pack& pack, std::size_t row, const Column& column, std::string_view text) const {
    if (column.vet != nullptr)
        column.vet(text);
    restoreCell(pack, row, column, text);
}

void TableSchema::restoreCell(Pack& pack, std::size_t row, const Column& column,
                              std::string_view text) const {
    column.read(address(pack, row, column.name == columns_.front().name), column, text, pack);
}

bool TableSchema::fillsEarly(const Column& column) const {
    return !single() && (&column == columns_.data() || (id_ == TableId::Items && column.name == "class"));
}

std::vector<Reference> TableSchema::references(const Pack& pack, std::size_t row,
                                               const Column& column) const {
    PhraseWriter out(pack, PhraseWriter::Want::References);
    column.write(address(pack, row), out);
    return out.takeReferences();
}

} // namespace yendor
