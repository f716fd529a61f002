// The .des files of NetHack 3.4 and 3.6.
#include "engine/base/error.h"
#include "engine/formats/decoding.h"
#include "engine/maps/map_reading.h"

namespace yendor {
namespace {

/// What opens a map in the scripts that replaced these files.
constexpr std::string_view luaMap = "des.map(";

constexpr auto itemSorts = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"!", "potion"},
    {"?", "scroll"},
    {"%", "food"},
    {"/", "wand"},
    {")", "weapon"},
    {"[", "armor"},
    {"=", "ring"},
    {"$", "gold"},
});

/// Calls `visit(position, depth)` for each character outside quotes, with the brackets that are open after
/// it.
template <typename Visit>
void scan(std::string_view text, const Visit& visit) {
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"' || text[at] == '\'') {
            at = std::min(text.find(text[at], at + (text[at] == '\'' ? 2 : 1)), text.size());
            continue;
        }
        depth += (text[at] == '(' || text[at] == '{') - (text[at] == ')' || text[at] == '}');
        visit(at, depth);
    }
}

/// The parts between the commas that no bracket or quote holds. There is at least one.
std::vector<std::string_view> argumentsOf(std::string_view text) {
    std::vector<std::string_view> arguments;
    std::size_t from = 0;
    scan(text, [&](std::size_t at, int depth) {
        if (text[at] == ',' && depth == 0) {
            arguments.push_back(trimmed(text.substr(from, at - from)));
            from = at + 1;
        }
    });
    arguments.push_back(trimmed(text.substr(from)));
    return arguments;
}

std::string_view withoutComment(std::string_view line) {
    std::size_t end = line.size();
    scan(line, [&](std::size_t at, int /*depth*/) { end = line[at] == '#' ? std::min(at, end) : end; });
    return trimmed(line.substr(0, end));
}

/// Less those that it closes.
int blocksOpenedBy(std::string_view line) {
    int opened = 0;
    scan(line, [&](std::size_t at, int /*depth*/) { opened += (line[at] == '{') - (line[at] == '}'); });
    return opened;
}

/// It can follow a chance, as in `[50%]: TRAP`.
std::string_view keywordOf(std::string_view line) {
    if (line.starts_with('['))
        line = keyAndValue(line).second;
    const std::string_view keyword = line.substr(0, line.find_first_of(" :[=({"));
    return keyword.empty() ? line.substr(0, 1) : keyword;
}

/// What a pair of these marks holds; empty if the text has no such pair.
std::string_view between(std::string_view text, char open, char close) {
    const std::size_t first = text.find(open);
    const std::size_t last = text.rfind(close);
    return last != text.npos && first < last ? text.substr(first + 1, last - first - 1) : "";
}

/// The cells that `(x,y)` or `(left,top,right,bottom)` names.
std::optional<Rect> areaOf(std::string_view text) {
    std::vector<int> numbers;
    for (const std::string_view part : split(text.starts_with('(') ? between(text, '(', ')') : "", ',')) {
        const std::optional<std::int16_t> number = parseNumber<std::int16_t>(trimmed(part));
        if (!number)
            return std::nullopt;
        numbers.push_back(*number);
    }
    if (numbers.size() != 2 && numbers.size() != 4)
        return std::nullopt;
    return Rect{numbers[0], numbers[1], numbers[numbers.size() - 2], numbers.back()};
}

/// The class and the name in `('o', "orc")`, `'o'`, `"orc"` or `random`.
std::pair<std::string_view, std::string_view> classAndName(std::string_view text) {
    std::pair<std::string_view, std::string_view> found;
    for (const std::string_view part : argumentsOf(text.starts_with('(') ? between(text, '(', ')') : text)) {
        if (part.starts_with('\''))
            found.first = between(part, '\'', '\'');
        else if (part.starts_with('"'))
            found.second = between(part, '"', '"');
    }
    return found;
}

MapToken monsterToken(std::string_view text) {
    const auto [symbol, name] = classAndName(text);
    if (!name.empty())
        return {fmt::format("monster {}", name), fmt::format("monster {} | random monster", inQuotes(name))};
    if (symbol.empty())
        return {"any monster", "random monster"};
    return {fmt::format("monster {}", symbol), "random monster; was \"a class of monsters\""};
}

MapToken itemToken(std::string_view text) {
    const auto [symbol, name] = classAndName(text);
    if (symbol == "`" || name == "boulder" || name == "statue") {
        const std::string rock(name.empty() ? "boulder" : name);
        return {rock, fmt::format("item {0} | was {0}", inQuotes(rock))};
    }
    const auto* const sort =
        std::ranges::find(itemSorts, symbol, [](const auto& each) { return each.first; });
    const std::string any =
        sort != itemSorts.end() ? fmt::format("random {} | random item", sort->second) : "random item";
    if (name.empty())
        return {symbol.empty() ? "any item" : fmt::format("item {}", symbol), any};
    const std::string inClass =
        sort != itemSorts.end() ? fmt::format("{}/{}", sort->second, name) : std::string(name);
    return {"item " + inClass, fmt::format("item {} | {}", inQuotes(inClass), any)};
}

MapToken trapToken(std::string_view text) {
    const std::string name(classAndName(text).second);
    if (name.empty())
        return {"any trap", "random trap"};
    const std::string usual =
        name == "hole" || name == "trap door"
            ? "trapdoor"
            : replaced(replaced(name, "sleep gas", "sleeping gas"), "dart", "poison dart") + " trap";
    return {"trap " + name, fmt::format("trap {} | trap {} | trap {} | random trap", inQuotes(name),
                                        inQuotes(name + " trap"), inQuotes(usual))};
}

/// 3.4 has `'d', "jackal", (1,2)` where 3.6 has `('d', "jackal"), (1,2)`. This makes one argument of the two.
void joinClassAndName(std::vector<std::string_view>& arguments) {
    if (arguments.size() < 3)
        return;
    const bool isPlace =
        arguments[2].starts_with('(') || arguments[2] == "random" || arguments[2].starts_with("place[");
    if (isPlace && (arguments[1].starts_with('"') || arguments[1] == "random")) {
        arguments[1] = {arguments[0].data(), std::to_address(arguments[1].end())};
        arguments.erase(arguments.begin());
    }
}

/// Follows the statements after one `MAP`.
class MapStatements {
public:
    MapStatements(MapFile& file, SourceMap map, std::vector<std::u32string> rows)
        : file_(file), map_(std::move(map)) {
        for (std::u32string& row : rows)
            std::erase_if(row, [](char32_t c) { return c >= U'0' && c <= U'9'; }); // They number the rows.
        file_.draw(map_, rows, map_.line + 1);
        unlit_ = Grid<std::uint8_t>(map_.size.x, map_.size.y);
    }

    Omissions& omissions() { return map_.omissions; }

    void take(std::string_view keyword, std::string_view value, int line) {
        line_ = line;
        std::vector<std::string_view> arguments = argumentsOf(value);
        if (keyword == "MONSTER" || keyword == "OBJECT")
            joinClassAndName(arguments);
        const std::string_view first = arguments.front();
        const std::string_view second = arguments.size() > 1 ? arguments[1] : "random";
        if (keyword == "MONSTER" || keyword == "OBJECT" || keyword == "TRAP") {
            place(keyword == "MONSTER" ? monsterToken(first)
                  : keyword == "TRAP"  ? trapToken(first)
                                       : itemToken(first),
                  second);
            if (arguments.size() > 2)
                omit(fmt::format("the details of {} lines are left out", keyword));
        } else if (keyword == "GOLD") {
            place({"gold", "random gold"}, second);
        } else if (keyword == "STAIR" || keyword == "LADDER") {
            takeStairs(first, arguments.back() == "up");
        } else if (!takeFixture(keyword, first, second)) {
            omit(fmt::format("{} is left out", keyword));
        }
    }

    /// `$place = { (1,2), (3,4) }`.
    void assign(std::string_view name, std::string_view value, int line) {
        const std::vector<std::string_view> places =
            argumentsOf(value.starts_with('{') ? between(value, '{', '}') : value);
        if (!areaOf(places.front()))
            map_.omissions.add({"a variable that is not a list of places is left out", line});
        std::vector<std::optional<Rect>>& areas = variables_[std::string(name)];
        areas.resize(places.size());
        std::ranges::transform(places, areas.begin(), areaOf);
    }

    /// Stairs here lead only onward, so those that lead back mark where the hero arrives.
    void finish() {
        for (const auto& [where, line] : upStairs_) {
            line_ = line;
            place(hasDownStairs_ && !hasBranch_ ? MapToken{"way in", "start"}
                                                : MapToken{"up stairs", "up stairs"},
                  where);
        }
        unlit_.bounds().forEach([&](Point at) {
            if (unlit_[at] != 0)
                map_.unlit.push_back(at);
        });
        file_.maps.push_back(std::move(map_));
    }

private:
    void omit(std::string text) { map_.omissions.add({std::move(text), line_}); }

    void takeStairs(std::string_view where, bool up) {
        hasDownStairs_ = hasDownStairs_ || !up;
        if (up)
            upStairs_.emplace_back(where, line_);
        else
            place({"down stairs", "stairs"}, where);
    }

    bool takeFixture(std::string_view keyword, std::string_view first, std::string_view second) {
        const std::optional<Rect> area = areaOf(first);
        if (keyword == "DOOR") {
            takeDoor(first, second);
        } else if (keyword == "BRANCH" && area) {
            hasBranch_ = true;
            place({"way in", "start"}, first);
        } else if (keyword == "REGION" && area) {
            const Rect cells = area->clippedTo(unlit_.bounds());
            file_.charge(std::int64_t{std::max(cells.width(), 0)} * std::max(cells.height(), 0));
            cells.forEach([&](Point at) { unlit_[at] = second == "unlit"; });
        } else if (const std::u32string quoted = fromUtf8(second);
                   keyword == "TERRAIN" && area && quoted.size() == 3) {
            place({.name = tokenName(quoted[1]), .glyph = quoted[1]}, first);
        } else if (keyword == "FOUNTAIN" || keyword == "ALTAR" || keyword == "SINK" || keyword == "GRAVE") {
            const std::string name = lowered(keyword);
            place({name, fmt::format("terrain {} | floor", inQuotes(name))}, first);
        } else {
            return false;
        }
        return true;
    }

    /// A door that the map draws, secret or not, stays as it is.
    void takeDoor(std::string_view state, std::string_view where) {
        if (state == "locked")
            omit("a locked door is unlocked");
        const std::optional<Rect> area = areaNamed(where);
        if (!area || !unlit_.contains({area->left, area->top}))
            return omit("a door with no place on the map is left out");
        const Stamp& drawn = map_.stamps[static_cast<std::size_t>(area->top * map_.size.x + area->left)];
        if (const char32_t glyph = file_.tokens()[drawn.token].glyph; glyph != U'S' && glyph != U'+')
            place({.name = "+", .glyph = U'+'}, where);
    }

    /// As it stands, or through a variable.
    std::optional<Rect> areaNamed(std::string_view where) const {
        const auto variable = variables_.find(std::string(where.substr(0, where.find('['))));
        const std::size_t index = parseNumber<std::size_t>(between(where, '[', ']')).value_or(0);
        return variable != variables_.end() && index < variable->second.size() ? variable->second[index]
                                                                               : areaOf(where);
    }

    void place(MapToken token, std::string_view where) {
        file_.charge(1);
        if (const std::optional<Rect> area = areaNamed(where)) {
            const Point middle{(area->left + area->right) / 2, (area->top + area->bottom) / 2};
            map_.stamps.push_back({middle, file_.token(std::move(token)), line_});
        } else if (where.starts_with('(') && where.find('$') == where.npos) {
            fail("line {}: \"{}\" is not a place, such as (3,12)", line_, printable(where));
        } else {
            map_.strays.push_back({{}, file_.token(std::move(token)), line_});
        }
    }

    MapFile& file_;
    SourceMap map_;
    Grid<std::uint8_t> unlit_;
    std::map<std::string, std::vector<std::optional<Rect>>> variables_;
    std::vector<std::pair<std::string, int>> upStairs_;
    bool hasDownStairs_ = false;
    bool hasBranch_ = false;
    int line_ = 0;
};

class LevelReader {
public:
    LevelReader(MapFile& file, TextLines lines, std::string_view name)
        : file_(file), lines_(lines), name_(name) {}

    void read() {
        for (; at_ < lines_.size(); ++at_) {
            const std::string_view line = withoutComment(lines_[at_].text);
            const int number = lines_[at_].number;
            if (line == "MAP")
                takeMap();
            else if (line == "ENDMAP")
                fail("line {}: this ENDMAP has no MAP", number);
            else if (containsText(line, luaMap))
                fail("line {}: this is a script of NetHack 3.7, and none is run: paste the map's rows alone",
                     number);
            else if (!line.empty())
                takeStatement(joinedLine(line), number);
        }
        finishLevel();
    }

private:
    /// A variable's list can take several lines.
    std::string joinedLine(std::string_view first) {
        constexpr std::size_t longestList = std::size_t{64} << 10U;
        std::string line(first);
        for (int open = line.starts_with('$') ? blocksOpenedBy(line) : 0;
             open > 0 && at_ + 1 < lines_.size();) {
            const std::string_view next = withoutComment(lines_[++at_].text);
            open += blocksOpenedBy(next);
            line += next;
            if (line.size() > longestList)
                fail("line {}: this list is beyond the limit of {} KiB", lines_[at_].number,
                     longestList >> 10U);
        }
        return line;
    }

    void takeMap() {
        finishMap();
        SourceMap map{.name = name_, .line = lines_[at_].number};
        std::vector<std::u32string> rows = takeMapBlock(lines_, at_);
        if (std::ranges::all_of(rows, &std::u32string::empty)) {
            file_.omissions.add({"an empty MAP is left out, with what stands on it", map.line});
            return;
        }
        map.omissions = std::exchange(beforeMap_, {});
        map_.emplace(file_, std::move(map), std::move(rows));
        levelWithoutMap_ = 0;
    }

    void takeStatement(std::string_view line, int number) {
        const std::string_view keyword = keywordOf(line);
        const std::string_view value = keyAndValue(line).second;
        Omissions& omissions = map_ ? map_->omissions() : beforeMap_;
        const int opened = blocksOpenedBy(line);
        if (keyword == "MAZE" || keyword == "LEVEL") {
            finishLevel();
            name_ = between(argumentsOf(value).front(), '"', '"');
            levelWithoutMap_ = number;
        } else if (openBlocks_ == 0 && opened > 0) {
            omissions.add({fmt::format("{} blocks are not run", keyword), number});
            blockLine_ = number;
        } else if (openBlocks_ > 0 || keyword == "GEOMETRY") {
            // Part of a block that is already listed, or a place on a screen that a level here does not have.
        } else if (keyAndValue(line).first.ends_with("%]")) {
            omissions.add({fmt::format("{} lines that have only a chance are left out", keyword), number});
        } else if (!map_) {
            omissions.add({fmt::format("{} is left out", keyword), number});
        } else if (keyword.starts_with('$')) {
            map_->assign(keyword, trimmed(line.substr(line.find('=') + 1)), number);
        } else {
            map_->take(keyword, value, number);
        }
        openBlocks_ = std::max(0, openBlocks_ + opened);
    }

    void finishMap() {
        if (map_)
            map_->finish();
        map_.reset();
    }

    void finishLevel() {
        if (openBlocks_ > 0)
            fail("line {}: this block has no closing }}", blockLine_);
        finishMap();
        beforeMap_ = {};
        if (levelWithoutMap_ != 0)
            file_.omissions.add(
                {fmt::format("the level \"{}\" has no drawn map, and is left out", name_), levelWithoutMap_});
    }

    MapFile& file_;
    TextLines lines_;
    std::size_t at_ = 0;
    std::string name_;
    int levelWithoutMap_ = 0; ///< The line that opened the level, until it has a map.
    Omissions beforeMap_;
    std::optional<MapStatements> map_;
    int openBlocks_ = 0;
    int blockLine_ = 0;
};

} // namespace

bool isNetHackLevels(const MapOpening& opening) {
    const bool hasBlock = opening.hasLine("MAP") || opening.hasLine("NOMAP");
    if (hasBlock && opening.hasKey("NAME")) // Crawl's files have the same blocks.
        return false;
    const bool isCopiedBlock =
        hasBlock && opening.hasLine("ENDMAP") && (opening.hasKey("GEOMETRY") || opening.hasPart("---"));
    return opening.hasKey("MAZE") || (opening.hasKey("LEVEL") && (hasBlock || opening.hasKey("ROOM"))) ||
           opening.hasPart(luaMap) || isCopiedBlock;
}

void readNetHackLevels(MapFile& file, const MapSource& source) {
    file.legend = "nethack-des";
    const std::vector<TextLine> lines = textLinesOf(source.bytes);
    LevelReader(file, lines, source.name).read();
}

} // namespace yendor
