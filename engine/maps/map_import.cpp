#include "engine/maps/map_import.h"

#include "engine/content/level_map.h"
#include "engine/formats/decoding.h"
#include "engine/formats/row_matcher.h"
#include "engine/maps/level_builder.h"
#include "engine/maps/level_text.h"
#include "engine/maps/map_reading.h"

namespace yendor {
namespace {

/// Gathers the omissions of many maps into one remark for each sort.
class Report {
public:
    void add(const Omissions& omissions, std::string_view mapName, int mapLine) {
        for (Omissions::Entry entry : omissions.entries()) {
            entry.line = entry.line != 0 ? entry.line : mapLine;
            const std::size_t position = all_.add(std::move(entry));
            if (position == spreads_.size())
                spreads_.push_back({std::string(mapName)});
            ++spreads_[position].maps;
        }
    }

    std::vector<Remark> remarks() const {
        std::vector<Remark> remarks;
        for (std::size_t position = 0; const Omissions::Entry& entry : all_.entries()) {
            const auto& [firstMap, maps] = spreads_[position++];
            std::string place = firstMap.empty() ? "" : "in " + firstMap;
            if (const std::string more = whereabouts(entry); !more.empty())
                appendListed(place, more, entry.at ? " " : ", ");
            if (maps > 1)
                place += fmt::format(", over {} maps", maps);
            remarks.push_back(
                Remark::warning(entry.text + (place.empty() ? "" : " (" + place + ')'), entry.line));
        }
        return inOrderOfLines(std::move(remarks));
    }

private:
    struct Spread {
        std::string firstMap;
        int maps = 0;
    };

    Omissions all_;
    std::vector<Spread> spreads_; ///< One for each entry.
};

/// A table's import lists a new row's cells, which for a map would fill the screen.
void summarizeNewLevels(Import& import) {
    for (Difference& difference : import.differences) {
        if (difference.change != DifferenceKind::Added)
            continue;
        const LevelPlan& level = import.pack.levels[{difference.place.row}];
        const Point size = sizeOf(level);
        difference.after = fmt::format("{}, {} x {}, {}", nameOf(level.role), size.x, size.y,
                                       counted(std::ssize(level.things), "thing"));
    }
}

} // namespace

void requireTerrainForMaps(const Pack& pack) {
    for (const Word<Ground>& ground : words<Ground>) {
        if (!pack.terrain.contains(terrainFor(pack, ground.value, false)))
            fail("the pack's rules name no terrain for {}",
                 ground.value == Ground::Unsaid ? "rock" : ground.name);
    }
}

std::vector<LevelPlanId> matchMaps(const Pack& pack, const MapFile& file) {
    RowMatcher matcher(pack, schemaOf(TableId::Levels));
    std::vector<LevelPlanId> matches;
    for (const SourceMap& map : file.maps) {
        // Every pack has a level 1, so another pack's id counts only if the name agrees.
        const bool idCounts = map.packId == pack.about.id || pack.levels[map.id].name == map.name;
        std::optional<std::size_t> row = idCounts ? matcher.claimId(map.id.value) : std::nullopt;
        if (!row)
            row = matcher.claimName(levelNameOf(map), {});
        matches.push_back(row ? pack.levels.row(*row).id : LevelPlanId{});
    }
    return matches;
}

MapImport importMaps(const Pack& pack, const MapFile& file, const Legend& legend, Unmatched unmatched,
                     const std::vector<bool>& taken) {
    requireTerrainForMaps(pack);
    const std::vector<TokenReading> readings = readingsOf(pack, file, legend);
    const std::vector<LevelPlanId> matches = matchMaps(pack, file);
    Pack after = pack;
    std::vector<LevelPlanId> levels;
    std::vector<std::size_t> rows;
    std::size_t things = 0;
    Report report;
    report.add(file.omissions, {}, 0);
    for (std::size_t index = 0; index < file.maps.size(); ++index) {
        if (!taken.empty() && !taken[index])
            continue;
        const SourceMap& map = file.maps[index];
        Omissions omissions;
        if (const LevelPlan& before = pack.levels[matches[index]]; before.id) {
            LevelPlan level = drawLevel(pack, before, map, readings, omissions);
            if (file.format == MapFormat::Text) {
                keepWhatTextHides(pack, before, level);
                makePlayable(pack, level, omissions);
            }
            if (before.id == map.id)
                level.name = levelNameOf(map);
            levels.push_back((after.levels.edit(before.id) = std::move(level)).id);
        } else {
            LevelPlan level = newLevel(pack, map, readings, omissions);
            if (map.id.value > 0 && map.id.value <= largestRowId && !after.levels.contains(map.id))
                level.id = map.id;
            levels.push_back(after.levels.add(std::move(level)).id);
        }
        rows.push_back(after.levels.indexOf(levels.back()).value_or(0));
        things += after.levels[levels.back()].things.size();
        if (things > largestUnpacked / sizeof(Placement))
            fail("its things are beyond the limit of {} MiB unpacked", largestUnpacked >> 20U);
        report.add(omissions, levelNameOf(map), map.line);
    }
    std::vector<Remark> remarks = report.remarks();
    if (unmatched == Unmatched::Remove)
        std::ranges::move(
            keepOnlyRows(after, schemaOf(TableId::Levels), rows, "its reference to a removed level"),
            std::back_inserter(remarks));
    MapImport result{importOf(pack, std::move(after), std::move(remarks)), std::move(levels)};
    summarizeNewLevels(result.outcome);
    return result;
}

std::string whereabouts(const Omissions::Entry& entry) {
    std::string text = entry.at ? fmt::format("at {},{}", entry.at->x, entry.at->y) : "";
    if (entry.count > 1)
        appendListed(text, fmt::format("and {} more", entry.count - 1));
    return text;
}

} // namespace yendor
