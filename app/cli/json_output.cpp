#include "app/cli/output.h"

#include <nlohmann/json.hpp>

namespace yendor::cli {
namespace {

using Json = nlohmann::ordered_json;

/// Pure ASCII, so that no file's text can drive the terminal.
std::string written(const Json& value) {
    return value.dump(2, ' ', true, Json::error_handler_t::replace);
}

void print(const Json& value) {
    fmt::print("{}\n", written(value));
}

template <typename Range, typename Convert>
Json arrayOf(const Range& range, const Convert& convert) {
    Json array = Json::array();
    for (const auto& element : range)
        array.push_back(Json(std::invoke(convert, element)));
    return array;
}

Json heroOf(const HeroView& view) {
    const HeroSheet sheet = view.sheet();
    return {{"name", sheet.name},
            {"hp", sheet.hp},
            {"max_hp", sheet.maxHp},
            {"level", sheet.level},
            {"experience", sheet.experience},
            {"gold", sheet.gold},
            {"armor", sheet.armor},
            {"hunger", nameOf(sheet.hunger)},
            {"x", view.position().x},
            {"y", view.position().y}};
}

Json entryOf(const PackEntry& entry) {
    return {
        {"letter", toUtf8(entry.letter)}, {"name", entry.name}, {"count", entry.count}, {"note", entry.note}};
}

Json cellOf(const Pack& pack, const TableSchema& table, std::size_t row, const Column& column) {
    const std::string text = table.cell(pack, row, column);
    if (column.type == CellType::Flag)
        return text == "yes";
    if (const std::optional<int> number = parseNumber<int>(text); number && column.type == CellType::Integer)
        return *number;
    return text;
}

Json rowOf(const Pack& pack, const TableSchema& table, std::size_t row) {
    Json object{{"id", table.idAt(pack, row)}};
    for (const Column& column : table.columns())
        object[std::string(column.name)] = cellOf(pack, table, row, column);
    if (table.id() == TableId::Monsters)
        object["damage"] = damageText(pack.monsters.row(row).attacks);
    if (table.id() == TableId::Levels) {
        const Point size = sizeOf(pack.levels.row(row));
        object["width"] = size.x;
        object["height"] = size.y;
    }
    return object;
}

class JsonOutput final : public Output {
public:
    void game(const GameReport& report) override {
        const HeroView& view = report.view;
        print({{"pack", view.pack().about.id},
               {"seed", report.seed},
               {"turn", view.turn()},
               {"depth", view.depth()},
               {"status", nameOf(view.status())},
               {"digest", digestText(report.digest)},
               {"score", report.summary ? Json(report.summary->score) : Json()},
               {"killer",
                view.status() == Status::Dead && report.summary ? Json(report.summary->killer) : Json()},
               {"hero", heroOf(view)},
               {"inventory", arrayOf(view.inventory(), entryOf)},
               {"map", view.mapRows()},
               {"messages", arrayOf(report.log, &Message::text)}});
    }

    void level(const Game& game, bool first, bool last) override {
        const Pack& pack = game.pack();
        const Level& level = *game.state().level;
        const Json object{
            {"seed", game.state().seed},
            {"depth", level.depth},
            {"rooms", roomCount(level)},
            {"monsters",
             arrayOf(level.monsters, [&](const Creature& m) { return pack.monsters[m.kind].name; })},
            {"items", arrayOf(level.items, [&](const Item& item) { return pack.items[item.kind].name; })},
            {"item_classes",
             arrayOf(level.items, [&](const Item& item) { return pack.classOf(item.kind).name; })},
            {"map", trueMapRows(game)}};
        fmt::print("{}{}{}", first ? "[" : ", ", written(object), last ? "]\n" : "");
    }

    void packs(std::span<const PackListing> packs) override {
        print(arrayOf(packs, [](const PackListing& pack) {
            return Json{{"name", pack.name},
                        {"id", pack.about.id},
                        {"title", pack.about.title},
                        {"author", pack.about.author},
                        {"version", pack.about.version}};
        }));
    }

    void table(const Pack& pack, const TableSchema& table) override {
        if (table.single()) {
            print(arrayOf(table.columns(), [&](const Column& column) {
                return Json{{"name", column.name}, {"value", cellOf(pack, table, 0, column)}};
            }));
            return;
        }
        Json rows = Json::array();
        for (std::size_t row = 0; row < table.size(pack); ++row)
            rows.push_back(rowOf(pack, table, row));
        print(rows);
    }

    void problems(const Pack& pack, std::span<const Problem> problems) override {
        print(arrayOf(problems, [&](const Problem& problem) {
            return Json{{"severity", nameOf(problem.severity)},
                        {"table", schemaOf(problem.table).name()},
                        {"id", problem.row == 0 ? Json() : Json(problem.row)},
                        {"field", problem.column.empty() ? Json() : Json(problem.column)},
                        {"message", toText(pack, problem)}};
        }));
    }
};

} // namespace

std::unique_ptr<Output> jsonOutput() {
    return std::make_unique<JsonOutput>();
}

} // namespace yendor::cli
