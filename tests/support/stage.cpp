#include "tests/support/stage.h"

#include "engine/check/pack_check.h"
#include "engine/content/schema.h"
#include "tests/support/packs.h"

#include <fmt/format.h>

namespace yendor::test {
namespace {

constexpr std::string_view rowIndent = "    ";
constexpr char heroMark = '@';

/// The text of the last line with a keyword; empty if there is none.
std::string lastText(const std::vector<Line>& lines, std::string_view keyword) {
    const auto last = std::ranges::find(lines.rbegin(), lines.rend(), keyword, &Line::keyword);
    return last == lines.rend() ? "" : last->text;
}

/// Gathers set-up lines, then writes them out as pack text.
class Builder {
public:
    /// `role` names the hero that the lines describe, if that is not the pack's first.
    Builder(const Pack& base, const std::string& role)
        : base_(&base), heroHeading_(role.empty() ? fmt::format("[hero {}]", base.heroes.row(0).id.value)
                                                  : fmt::format("[hero: {}]", role)) {}

    void add(const Line& line) {
        if (line.keyword == "[") {
            changes_ += '[' + replaced(line.text, "] ", "]\n") + '\n';
            for (const std::string& row : line.rows)
                changes_ += "| " + row + '\n';
        } else if (line.keyword == "kit") {
            changes_ += fmt::format("{}\nkit = {}\n", heroHeading_, line.text);
        } else if (line.keyword == "hero") {
            changes_ += fmt::format("{}\n{}\n", heroHeading_, line.text);
        } else if (line.keyword == "map") {
            rows_.clear();
            std::ranges::transform(line.rows, std::back_inserter(rows_), fromUtf8);
        } else if (line.keyword == "room") {
            drawRoom(line.rows.empty() ? std::vector{line.text} : line.rows);
        } else if (line.keyword == "where") {
            legend_[fromUtf8(line.text).at(0)] = trimmed(std::string_view(line.text).substr(1));
        } else if (line.keyword == "dark") {
            dark_ = line.text;
        } else if (line.keyword == "level") {
            fields_ += line.text + '\n';
        } else if (line.keyword == "depth") {
            stage_.depth = parseNumber<int>(line.text).value_or(0);
        }
    }

    Stage build(const std::string& base) {
        if (!rows_.empty())
            writeLevel();
        stage_.pack = changedPack(base, changes_);
        for (const Problem& problem : checkPack(*stage_.pack)) {
            if (problem.severity == Severity::Error)
                throw Error(toText(*stage_.pack, problem));
        }
        if (!rows_.empty())
            stage_.level = stage_.pack->levels.row(stage_.pack->levels.size() - 1).id;
        return stage_;
    }

private:
    char32_t symbolOf(TerrainId terrain) const { return base_->terrain[terrain].symbol; }

    void drawRoom(const std::vector<std::string>& inside) {
        const char32_t side = symbolOf(base_->rules.sideWallTerrain);
        const std::size_t width = fromUtf8(inside.front()).size() + 2;
        rows_.assign(1, std::u32string(width, symbolOf(base_->rules.topWallTerrain)));
        for (const std::string& row : inside)
            rows_.push_back(side + fromUtf8(row) + side);
        rows_.push_back(rows_.front());
    }

    char32_t drawnAt(Point cell) const {
        const auto x = static_cast<std::size_t>(cell.x);
        const auto y = static_cast<std::size_t>(cell.y);
        return y < rows_.size() && x < rows_[y].size() ? rows_[y][x] : U' ';
    }

    bool isTerrain(char32_t drawn) const {
        return !legend_.contains(drawn) && std::ranges::count(base_->terrain, drawn, &Terrain::symbol) > 0;
    }

    /// A mark stands in a corridor if solid rock is beside it, and on a floor if not.
    char32_t groundUnder(Point cell) const {
        const bool tunnelled = std::ranges::any_of(straightSteps, [&](Point step) {
            return drawnAt(cell + step) == symbolOf(base_->rules.rockTerrain);
        });
        return symbolOf(tunnelled ? base_->rules.corridorTerrain : base_->rules.floorTerrain);
    }

    /// Places what the legend gives for a mark, and returns the terrain under it.
    char32_t placeMark(char32_t mark, Point cell) {
        if (mark > U'~')
            fail("{} is neither terrain nor a mark", toUtf8(mark));
        stage_.marks.emplace(static_cast<char>(mark), cell);
        char32_t ground = groundUnder(cell);
        if (!legend_.contains(mark))
            return ground;
        for (const std::string_view part : split(legend_.at(mark), ';')) {
            if (trimmed(part).starts_with("on "))
                ground = fromUtf8(trimmed(part)).back();
            else
                things_.push_back(fmt::format("{},{} {}", cell.x, cell.y, trimmed(part)));
        }
        return ground;
    }

    std::string placeOf(char mark) const {
        if (!stage_.marks.contains(mark))
            fail("the drawing has no {}", mark);
        return fmt::format("{},{}", stage_.marks.at(mark).x, stage_.marks.at(mark).y);
    }

    void writeLevel() {
        changes_ += fmt::format("[level: stage]\ndepth = {}\nmap =\n", stage_.depth);
        for (Point cell; const std::u32string& row : rows_) {
            changes_ += "| ";
            for (const char32_t drawn : row) {
                changes_ += toUtf8(isTerrain(drawn) ? drawn : placeMark(drawn, cell));
                ++cell.x;
            }
            changes_ += '\n';
            cell = {0, cell.y + 1};
        }
        changes_ += fmt::format("start = {}\nthings = {}\n", placeOf(heroMark), fmt::join(things_, "; "));
        if (!dark_.empty())
            changes_ += fmt::format("dark = {}\n", placeOf(dark_.front()));
        for (const auto& [mark, cell] : stage_.marks)
            fields_ = replaced(fields_, std::string{'{', mark, '}'}, placeOf(mark));
        changes_ += fields_;
    }

    const Pack* base_;
    std::string heroHeading_;
    Stage stage_;
    std::string changes_;
    std::vector<std::u32string> rows_;
    std::map<char32_t, std::string> legend_;
    std::vector<std::string> things_;
    std::string dark_;
    std::string fields_; ///< Further lines of the drawn level.
};

} // namespace

std::vector<Line> readLines(std::string_view text, std::string_view fileName) {
    std::vector<Line> lines;
    int number = 0;
    for (const std::string_view whole : split(text, '\n')) {
        ++number;
        const std::string_view line = trimmed(whole);
        if (whole.starts_with(rowIndent) && !lines.empty()) {
            lines.back().rows.emplace_back(whole.substr(rowIndent.size()));
        } else if (!line.empty() && !line.starts_with('#')) {
            const std::size_t end = line.starts_with('[') ? 1 : std::min(line.find(' '), line.size());
            lines.push_back({fmt::format("{}:{}", fileName, number), std::string(line.substr(0, end)),
                             std::string(trimmed(line.substr(end)))});
        }
    }
    return lines;
}

bool isSetUp(const Line& line) {
    constexpr std::array keywords{"[",    "kit",   "hero",  "map",  "room", "where",
                                  "dark", "level", "depth", "role", "race"};
    return std::ranges::find(keywords, line.keyword) != keywords.end();
}

Stage buildStage(const std::string& base, const std::vector<Line>& lines) {
    const std::string role = lastText(lines, "role");
    const std::string race = lastText(lines, "race");
    Builder builder(*builtInPack(base), role);
    for (const Line& line : lines)
        builder.add(line);
    Stage stage = builder.build(base);
    const Pack& pack = *stage.pack;
    if (!role.empty())
        stage.role = pack.heroes.row(schemaOf(TableId::Heroes).rowNamed(pack, role)).id;
    if (!race.empty())
        stage.race = pack.races.row(schemaOf(TableId::Races).rowNamed(pack, race)).id;
    return stage;
}

} // namespace yendor::test
