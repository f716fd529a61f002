// The .des files of Dungeon Crawl Stone Soup.
#include "engine/base/error.h"
#include "engine/formats/decoding.h"
#include "engine/formats/json_tree.h"
#include "engine/maps/map_reading.h"
#include "engine/maps/readers/dcss_rewrites.h"

namespace yendor {
namespace {

constexpr std::u32string_view monsterSlots = U"1234567";
constexpr std::u32string_view itemSlots = U"defghijk";
constexpr std::size_t mostHeaderBytes = std::size_t{16} << 10U;
/// Each glyph of a header that rewrites a map can cost a pass over it. This bounds glyphs times cells in a
/// file.
constexpr std::int64_t mostRewriting = 1'000'000'000;

/// A feature's meaning, by a part of its name. The first that fits counts.
constexpr auto features = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"door", "door"},
    {"stairs", "stairs"},
    {"hatch", "stairs"},
    {"rock_wall", "wall"},
    {"stone_wall", "wall"},
    {"floor", "floor"},
});
constexpr auto obstacles =
    std::to_array<std::string_view>({"wall", "tree", "statue", "idol", "grate", "open_sea", "endless"});

/// DCSS counts these as monsters, but they neither move nor fight.
constexpr auto scenery = std::to_array<std::string_view>({"plant", "bush", "fungus", "toadstool"});

/// The names in `rat w:20 / goblin ; club`, without their tags and their belongings.
std::vector<std::string> namesIn(std::string_view choices) {
    std::vector<std::string> names;
    for (const std::string_view choice : split(choices, '/')) {
        std::string name;
        for (const std::string_view word : split(choice.substr(0, choice.find(';')), ' ')) {
            if (!word.empty() && !containsText(word, ":"))
                appendListed(name, word, " ");
        }
        if (!name.empty() && name != "nothing")
            names.push_back(std::move(name));
    }
    return names;
}

/// `sort` is "monster" or "item".
MapToken thingToken(std::string_view sort, std::string_view choices) {
    const std::vector<std::string> names = namesIn(choices);
    if (names.empty())
        return {"no " + std::string(sort), "nothing"};
    MapToken token;
    std::string ofClass;
    for (const std::string& name : names) {
        appendListed(token.name, name, " / ");
        const std::string_view general = std::string_view(name).substr(name.starts_with("any ") ? 4 : 0);
        if (general == "gold" || general == "$")
            token.meaning += "random gold | ";
        else if (general != name)
            token.meaning += fmt::format("random {} | ", inQuotes(general));
        else if (name.size() > 1 && name != "any")
            token.meaning += fmt::format("{} {} | ", sort, inQuotes(name));
        if (const std::size_t of = name.find(" of "); sort == "item" && of != name.npos) {
            token.meaning +=
                fmt::format("item {} | ", inQuotes(name.substr(0, of) + '/' + name.substr(of + 4)));
            ofClass += fmt::format("random {} | ", inQuotes(name.substr(0, of)));
        }
    }
    const bool isScenery = std::ranges::find(scenery, names.front()) != scenery.end();
    return {fmt::format("{} {}", sort, token.name),
            token.meaning + ofClass + (isScenery ? "was \"a plant\"" : "random " + std::string(sort))};
}

MapToken featureToken(std::string_view choices) {
    const std::vector<std::string> names = namesIn(choices);
    const std::string name = names.empty() ? "floor" : names.front();
    if (const std::u32string glyphs = fromUtf8(name); glyphs.size() == 1)
        return {.name = name, .glyph = glyphs.front()};
    MapToken token{"feature " + name};
    const auto* const known =
        std::ranges::find_if(features, [&](const auto& each) { return containsText(name, each.first); });
    const bool blocks =
        std::ranges::any_of(obstacles, [&](std::string_view part) { return containsText(name, part); });
    if (containsText(name, "trap")) {
        const std::string kind(trimmed(replaced(replaced(name, "trap", ""), "_", " ")));
        token.meaning = fmt::format("floor; trap {} | random trap", inQuotes(kind + " trap"));
    } else if (known != features.end()) {
        token.meaning = known->second;
    } else {
        token.meaning =
            fmt::format("{}; was {}", blocks ? "wall" : "floor", inQuotes(replaced(name, "_", " ")));
    }
    return token;
}

/// The first range in `D:3-8, Lair`.
std::optional<Depths> depthsIn(std::string_view header) {
    const std::string_view place = trimmed(header.substr(0, header.find(',')));
    const std::vector<std::string_view> ends = split(place.substr(place.find(':') + 1), '-');
    const std::optional<int> first = parseNumber<int>(ends.front());
    if (!first || place.starts_with('!'))
        return std::nullopt;
    return Depths{*first, parseNumber<int>(ends.back()).value_or(0)};
}

/// A vault's lines, which take effect once it has all of them.
struct VaultLines {
    SourceMap map;
    std::optional<std::vector<std::u32string>> rows = {};
    int firstRow = 0;
    std::vector<TextLine> headers = {};
};

class VaultDrawer {
public:
    VaultDrawer(MapFile& file, SourceMap& map, std::span<std::u32string> rows)
        : file_(file), map_(map), rows_(rows) {}

    void take(const TextLine& header) {
        const auto [key, value] = keyAndValue(header.text);
        const std::optional<Depths> depths =
            key == "DEPTH" || key == "PLACE" ? depthsIn(value) : std::nullopt;
        headerBytes_ += header.text.size();
        if (headerBytes_ > mostHeaderBytes)
            fail("line {}: this vault's headers are beyond the limit of {} KiB", header.number,
                 mostHeaderBytes >> 10U);
        if (key == "SUBST" || key == "NSUBST")
            rewrite(key, value, header.number);
        else if (key == "CLEAR")
            clear(fromUtf8(value));
        else if (key == "SHUFFLE")
            map_.omissions.add({"SHUFFLE is not rolled: the glyphs stay as drawn", header.number});
        else if (key == "MONS")
            fillSlots("monster", value, freeMonsterSlots_, header.number);
        else if (key == "ITEM")
            fillSlots("item", value, freeItemSlots_, header.number);
        else if (key == "KFEAT" || key == "KMONS" || key == "KITEM")
            define(key, glyphRuleOf(value), header.number);
        else if (key == "ORIENT")
            map_.role = value == "encompass" ? LevelRole::Level : LevelRole::Vault;
        else if (depths)
            map_.setDepths(depths->first, depths->last);
        else
            map_.omissions.add({fmt::format("the header {} is left out", key), header.number});
    }

    void draw(int firstRow) {
        file_.draw(map_, rows_, firstRow);
        std::vector<Stamp> stamps;
        for (const Stamp& stamp : map_.stamps) {
            const char32_t glyph = file_.tokens()[stamp.token].glyph;
            const auto& definitions = defined_.contains(glyph) ? defined_ : slots_;
            const auto found = definitions.find(glyph);
            if (found == definitions.end()) {
                stamps.push_back(stamp);
                continue;
            }
            file_.charge(std::ssize(found->second));
            stamps.push_back({stamp.at, file_.token(U'.'), stamp.line});
            for (const std::uint32_t token : found->second)
                stamps.push_back({stamp.at, token, stamp.line});
        }
        map_.stamps = std::move(stamps);
    }

private:
    void listLossesIn(std::string_view choices, int line) {
        if (containsText(choices, "/"))
            map_.omissions.add({"a choice with / is not rolled: the first that the pack has is taken", line});
        if (containsText(choices, ";"))
            map_.omissions.add({"what a monster carries is left out", line});
        for (const std::string_view word : split(choices, ' ')) {
            const std::string_view tag = keyAndValue(word).first;
            if (containsText(word, ":") && tag != "w" && tag != "weight")
                map_.omissions.add({fmt::format("the tag \"{}:\" is left out", tag), line});
        }
    }

    void rewrite(std::string_view key, std::string_view value, int line) {
        const Rewrite outcome = key == "SUBST" ? substitute(rows_, value) : substituteCounted(rows_, value);
        if (outcome == Rewrite::Chosen)
            map_.omissions.add({fmt::format("{} is not rolled: its likeliest outcome is taken", key), line});
        else if (outcome == Rewrite::Unreadable)
            map_.omissions.add({fmt::format("a {} that cannot be read is left out", key), line});
    }

    void clear(std::u32string_view glyphs) {
        for (std::u32string& row : rows_)
            std::ranges::replace_if(
                row, [&](char32_t glyph) { return glyphs.find(glyph) != glyphs.npos; }, U' ');
    }

    void fillSlots(std::string_view sort, std::string_view list, std::u32string_view& free, int line) {
        listLossesIn(list, line);
        for (const std::string_view choices : split(list, ',')) {
            if (free.empty()) {
                map_.omissions.add({fmt::format("each {} beyond the last slot is left out", sort), line});
                break;
            }
            slots_[free.front()] = {file_.token(thingToken(sort, choices))};
            free.remove_prefix(1);
        }
    }

    void define(std::string_view key, const GlyphRule& rule, int line) {
        if (rule.glyphs.empty()) {
            map_.omissions.add({fmt::format("a {} that cannot be read is left out", key), line});
            return;
        }
        listLossesIn(rule.value, line);
        std::vector<std::uint32_t> tokens;
        // Commas part several items, but a monster from those that stand in for it if it cannot be had.
        if (key == "KMONS") {
            tokens = {file_.token(thingToken("monster", replaced(rule.value, ",", "/")))};
        } else {
            for (const std::string_view choices : split(rule.value, ','))
                tokens.push_back(
                    file_.token(key == "KFEAT" ? featureToken(choices) : thingToken("item", choices)));
        }
        for (const char32_t glyph : rule.glyphs) {
            file_.charge(std::ssize(tokens));
            defined_[glyph].insert(defined_[glyph].end(), tokens.begin(), tokens.end());
        }
    }

    MapFile& file_;
    SourceMap& map_;
    std::span<std::u32string> rows_;
    std::map<char32_t, std::vector<std::uint32_t>> slots_;
    std::map<char32_t, std::vector<std::uint32_t>> defined_; ///< These override the slots.
    std::u32string_view freeMonsterSlots_ = monsterSlots;
    std::u32string_view freeItemSlots_ = itemSlots;
    std::size_t headerBytes_ = 0;
};

class DesReader {
public:
    DesReader(MapFile& file, TextLines lines, std::string_view name)
        : file_(file), lines_(lines), name_(name) {}

    void read() {
        for (; at_ < lines_.size(); ++at_) {
            const std::string_view line = trimmed(lines_[at_].text);
            if (line.empty() || line.starts_with('#'))
                continue;
            if (line == "MAP")
                takeMap();
            else if (line.starts_with(':'))
                takeLuaLine(trimmed(line.substr(1, line.find("--") - 1)));
            else if (containsText(line.substr(0, line.find(':')), "{{"))
                skipLuaBlock();
            else
                takeHeader(joinedLine());
        }
        finish();
    }

private:
    Omissions& omissions() { return vault_ ? vault_->map.omissions : file_.omissions; }

    TextLine joinedLine() {
        TextLine line{lines_[at_].number, std::string(trimmed(lines_[at_].text))};
        while (line.text.ends_with('\\') && at_ + 1 < lines_.size()) {
            line.text.pop_back();
            line.text += trimmed(lines_[++at_].text);
        }
        return line;
    }

    void takeMap() {
        const int line = lines_[at_].number;
        VaultLines& vault = vault_ ? *vault_ : begin(name_, line);
        if (vault.rows)
            fail("line {}: this MAP has no NAME of its own before it", line);
        vault.firstRow = line + 1;
        vault.rows = takeMapBlock(lines_, at_);
    }

    /// The branches of an `if` exclude each other, so only the headers of the first are taken.
    void takeLuaLine(std::string_view code) {
        omissions().add({"Lua is not run", lines_[at_].number});
        joinedLine();
        if (code.ends_with(" then") || code.ends_with(" do")) {
            if (!code.starts_with("elseif"))
                pastFirstBranch_.push_back(false);
        } else if (code == "end" && !pastFirstBranch_.empty()) {
            pastFirstBranch_.pop_back();
        }
        if (pastFirstBranch_.size() > deepestNesting)
            fail("line {} is beyond the limit of nesting {} deep", lines_[at_].number, deepestNesting);
        if (code.starts_with("else") && !pastFirstBranch_.empty())
            pastFirstBranch_.back() = true;
    }

    void skipLuaBlock() {
        const int opening = lines_[at_].number;
        omissions().add({"Lua is not run", opening});
        while (!trimmed(lines_[at_].text).ends_with("}}")) {
            if (++at_ == lines_.size())
                fail("line {}: this Lua block has no closing }}}}", opening);
        }
    }

    void takeHeader(TextLine header) {
        const auto [key, value] = keyAndValue(header.text);
        if (key == "NAME") {
            begin(value, header.number);
        } else if (key == "default-depth") {
            usualDepths_ = depthsIn(value);
        } else if (key == "ENDMAP") {
            fail("line {}: this ENDMAP has no MAP", header.number);
        } else if (!vault_ || !containsText(header.text, ":")) {
            omissions().add({"a line that is no vault's header is left out", header.number});
        } else if (std::ranges::count(pastFirstBranch_, true) > 0) {
            omissions().add({"the headers in a Lua \"else\" are left out", header.number});
        } else {
            vault_->headers.push_back(std::move(header));
        }
    }

    VaultLines& begin(std::string_view name, int line) {
        finish();
        VaultLines& vault = vault_.emplace();
        vault.map = {.name = std::string(name), .line = line, .role = LevelRole::Vault};
        if (usualDepths_)
            vault.map.setDepths(usualDepths_->first, usualDepths_->last);
        return vault;
    }

    void countRewriting(std::span<const std::u32string> rows, TextLines headers) {
        std::int64_t cells = 0;
        for (const std::u32string& row : rows)
            cells += std::ssize(row);
        for (const TextLine& header : headers) {
            const auto [key, value] = keyAndValue(header.text);
            rewriting_ += key.ends_with("SUBST") || key == "CLEAR" ? cells * std::ssize(value) : 0;
            if (rewriting_ > mostRewriting)
                fail("line {}: its substitutions are beyond the limit of {} steps", header.number,
                     mostRewriting);
        }
    }

    void finish() {
        pastFirstBranch_.clear();
        std::optional<VaultLines> vault = std::exchange(vault_, std::nullopt);
        if (!vault)
            return;
        if (!vault->rows || std::ranges::all_of(*vault->rows, &std::u32string::empty)) {
            file_.omissions.add({"a vault with no drawn map is left out", vault->map.line});
            return;
        }
        countRewriting(*vault->rows, vault->headers);
        VaultDrawer drawer(file_, vault->map, *vault->rows);
        for (const TextLine& header : vault->headers)
            drawer.take(header);
        drawer.draw(vault->firstRow);
        file_.maps.push_back(std::move(vault->map));
    }

    MapFile& file_;
    TextLines lines_;
    std::string_view name_; ///< For a block that was copied without its headers.
    std::size_t at_ = 0;
    std::optional<VaultLines> vault_;
    std::optional<Depths> usualDepths_;
    std::vector<bool> pastFirstBranch_; ///< For each Lua block that is open.
    std::int64_t rewriting_ = 0;
};

} // namespace

/// With no name, it is a block that was copied out of its file.
bool isDcssVaults(const MapOpening& opening) {
    return (opening.hasLine("MAP") || opening.hasLine("NOMAP")) &&
           (opening.hasKey("NAME") || opening.hasLine("ENDMAP"));
}

void readDcssVaults(MapFile& file, const MapSource& source) {
    file.legend = "dcss";
    const std::vector<TextLine> lines = textLinesOf(source.bytes);
    DesReader(file, lines, source.name).read();
}

} // namespace yendor
