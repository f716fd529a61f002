#include "engine/maps/level_builder.h"

#include "engine/base/random.h"
#include "engine/check/access.h"
#include "engine/content/phrase.h"
#include "engine/formats/decoding.h"
#include "engine/generate/levels.h"
#include "engine/maps/ground_plan.h"

namespace yendor {
namespace {

/// Before those that share a cell are weeded out. Layers can pile far more on a map than it could keep.
constexpr std::size_t mostPlaced = std::size_t{3} * longestMapSide * longestMapSide;

Omissions::Entry tooManyThings(Point at) {
    return {fmt::format("a thing beyond the limit of {} is left out", mostRows), 0, at};
}

bool standsOnGround(const MapMeaning& meaning) {
    return !meaning.things.empty() || !meaning.landmarks.empty();
}

/// The file's other fields. A text that a column refuses leaves its cell as it was.
void setFields(const Pack& pack, LevelPlan& level, const SourceMap& map, Omissions& omissions) {
    for (const auto& [name, text] : map.fields) {
        try {
            const Column* const column = schemaOf(TableId::Levels).column(name);
            if (column == nullptr || isDrawn(*column))
                fail("a level has no such field");
            if (text.find('\0') != std::string::npos)
                fail("a text cannot hold a null character");
            LevelPlan changed = level;
            column->read(&changed, *column, text, pack);
            PhraseWriter named(pack, PhraseWriter::Want::References);
            column->write(&changed, named);
            requireRows(pack, named.takeReferences());
            level = std::move(changed);
        } catch (const Error& error) {
            omissions.add({fmt::format("the property \"{}\" is left out: {}", name, error.what()), map.line});
        }
    }
}

/// Cuts the rock that filled out each short row.
std::string raggedText(const Symbols& symbols, const std::vector<int>& lengths, char32_t rock) {
    if (std::ssize(lengths) != symbols.height() || std::ranges::max(lengths) != symbols.width())
        return mapText(symbols);
    std::string text;
    for (int y = 0; const int length : lengths) {
        std::u32string_view row(&symbols[{0, y}], static_cast<std::size_t>(symbols.width()));
        while (std::ssize(row) > std::max(length, 0) && row.back() == rock)
            row.remove_suffix(1);
        text += (y++ > 0 ? "\n" : "") + toUtf8(row);
    }
    return text;
}

class LevelDrawer {
public:
    LevelDrawer(const Pack& pack, LevelPlan& level, const SourceMap& map,
                std::span<const TokenReading> readings, Omissions& omissions)
        : pack_(pack), level_(level), map_(map), readings_(readings), omissions_(omissions),
          ground_(pack, map.size), used_(map.size.x, map.size.y) {}

    void draw() {
        level_.start.reset();
        level_.things.clear();
        level_.dark.clear();
        // Only an export can tell that a level has no goal places.
        std::vector<Point> earlierGoals = std::exchange(level_.goalPlaces, {});
        for (const Stamp& stamp : map_.stamps)
            put(stamp);
        if (level_.goalPlaces.empty() && map_.packId.empty())
            level_.goalPlaces = std::move(earlierGoals);

        std::vector<Point> unlit = map_.unlit;
        Symbols symbols = ground_.finish(unlit);
        scatterStrays(symbols);
        level_.map = raggedText(symbols, map_.rowLengths, pack_.terrain[pack_.rules.rockTerrain].symbol);
        if (!unlit.empty())
            darken(unlit);
    }

private:
    void put(const Stamp& stamp) {
        const auto& [meaning, isMapped, loss] = readings_[stamp.token];
        if (!used_.contains(stamp.at)) {
            omissions_.add({"something beyond the map's edge is left out", stamp.line, stamp.at});
            return;
        }
        if (!loss.empty())
            noteLoss(loss, stamp);
        ground_.lay(stamp.at, meaning);
        if (const TerrainId water = waterUnder(meaning))
            ground_.suggestTerrain(stamp.at, water);
        if (!isMapped)
            ground_.suggestFloor(stamp.at);
        if (standsOnGround(meaning)) {
            ground_.suggestFooting(stamp.at);
            used_[stamp.at] = 1;
        }
        if (placed_ > mostPlaced)
            return;
        placed_ += meaning.things.size() + meaning.landmarks.size();
        if (placed_ > mostPlaced)
            omissions_.add(tooManyThings(stamp.at));
        for (const Placement& thing : meaning.things)
            level_.things.emplace_back(thing).at = stamp.at;
        for (const Landmark landmark : meaning.landmarks)
            mark(landmark, stamp);
    }

    void noteLoss(const std::string& loss, const Stamp& stamp) {
        if (const auto [noted, isFirst] = lossesByToken_.try_emplace(stamp.token); isFirst)
            noted->second = omissions_.add({loss, stamp.line, stamp.at});
        else
            omissions_.repeat(noted->second);
    }

    /// What an aquatic monster hides, if the pack has water.
    TerrainId waterUnder(const MapMeaning& meaning) const {
        const auto swims = [this](const Placement& thing) {
            return thing.monster && contains(pack_.monsters[thing.monster].traits, TraitWord::Aquatic);
        };
        if (std::ranges::none_of(meaning.things, swims))
            return {};
        const auto water = std::ranges::find_if(pack_.terrain, &Terrain::water);
        return water != pack_.terrain.end() ? water->id : TerrainId{};
    }

    void mark(Landmark landmark, const Stamp& stamp) {
        if (landmark != Landmark::Start)
            (landmark == Landmark::Goal ? level_.goalPlaces : level_.dark).push_back(stamp.at);
        else if (level_.start)
            omissions_.add({"a second start is left out", stamp.line, stamp.at});
        else
            level_.start = stamp.at;
    }

    /// The same file always gives the same cells.
    void scatterStrays(Symbols& symbols) {
        std::vector<Point> free;
        symbols.bounds().forEach([&](Point at) {
            if (!map_.strays.empty() && symbols[at] == pack_.terrain[pack_.rules.floorTerrain].symbol &&
                used_[at] == 0)
                free.push_back(at);
        });
        Random random = Random::stream(0, map_.name);
        for (Stamp stray : map_.strays) {
            if (free.empty()) {
                omissions_.add({"something with no floor to stand on is left out", stray.line});
                continue;
            }
            std::swap(Roller(random).pick(free, "place"), free.back());
            stray.at = free.back();
            free.pop_back();
            omissions_.add({"something that could be anywhere is given one place", stray.line, stray.at});
            put(stray);
            const MapMeaning& meaning = readings_[stray.token].meaning;
            if (meaning.terrain || meaning.ground != Ground::Unsaid)
                symbols[stray.at] =
                    pack_.terrain[meaning.terrain ? meaning.terrain : terrainFor(pack_, meaning.ground, true)]
                        .symbol;
        }
    }

    void darken(const std::vector<Point>& unlit) {
        const Map map = mapOf(pack_, level_);
        std::map<RegionId, int> lead; // Of the unlit cells over the lit.
        map.regionAt.bounds().forEach([&](Point at) { --lead[map.regionAt[at]]; });
        for (const Point at : unlit)
            lead[map.regionAt[at]] += 2;
        for (const Point at : unlit) {
            if (terrainAt(pack_, map, at).space == Space::Room &&
                std::exchange(lead[map.regionAt[at]], 0) > 0)
                level_.dark.push_back(at);
        }
    }

    const Pack& pack_;
    LevelPlan& level_;
    const SourceMap& map_;
    std::span<const TokenReading> readings_;
    Omissions& omissions_;
    GroundPlan ground_;
    Grid<std::uint8_t> used_; ///< Where something stands.
    std::size_t placed_ = 0;
    std::unordered_map<std::uint32_t, std::size_t> lossesByToken_; ///< Positions among the omissions.
};

/// In a cell, the last thing of each layer stays, as it is on top. A monster can carry any number of items,
/// and in some packs they pile.
void keepTopmost(const Pack& pack, LevelPlan& level, Point size, Omissions& omissions) {
    Grid<WordSet<Layer>> taken(size.x, size.y);
    Grid<std::uint8_t> bearers(size.x, size.y);
    for (const Placement& thing : level.things) {
        if (thing.layer() == Layer::Monster && thing.at != level.start)
            bearers[thing.at] = 1;
    }
    if (level.start)
        taken[*level.start].add(Layer::Monster);
    std::vector<Placement> kept;
    for (auto thing = level.things.rbegin(); thing != level.things.rend(); ++thing) {
        const Layer layer = thing->layer();
        if (kept.size() == mostRows)
            omissions.add(tooManyThings(thing->at));
        else if (taken[thing->at].has(layer) &&
                 (layer != Layer::Item || (bearers[thing->at] == 0 && !pack.rules.itemsPile)))
            omissions.add(
                {figureOf(pack, *thing).name + " is left out, as another has its cell", 0, thing->at});
        else
            kept.push_back(std::move(*thing));
        taken[thing->at].add(layer);
    }
    level.things = std::vector<Placement>(kept.rbegin(), kept.rend());
}

void leaveRoomForHero(const Pack& pack, LevelPlan& level, Symbols symbols, Omissions& omissions) {
    const TerrainKey key(pack);
    std::optional<Point> open;
    Symbols unoccupied = symbols;
    for (const Placement& thing : level.things) {
        if (thing.layer() == Layer::Monster)
            unoccupied[*(open = thing.at)] = pack.terrain[pack.rules.rockTerrain].symbol;
    }
    const auto isWalkable = [&](char32_t symbol) {
        return key[symbol] != nullptr && key[symbol]->walkable && !key[symbol]->water;
    };
    if (std::ranges::any_of(unoccupied.cells(), isWalkable))
        return;
    const Point at = open.value_or(Point{symbols.width() / 2, symbols.height() / 2});
    omissions.add({"there was nowhere to stand, so one cell is cleared", 0, at});
    std::erase_if(level.things, [&](const Placement& thing) { return thing.at == at; });
    symbols[at] = pack.terrain[pack.rules.floorTerrain].symbol;
    level.map = mapText(symbols);
}

} // namespace

bool isDrawn(const Column& column) {
    constexpr auto drawn = std::to_array<std::string_view>({"map", "start", "dark", "things", "goal_places"});
    return std::ranges::find(drawn, column.name) != drawn.end();
}

void makePlayable(const Pack& pack, LevelPlan& level, Omissions& omissions) {
    const Symbols symbols = symbolsOf(pack, level);
    const TerrainKey key(pack);
    const auto isBlocked = [&](Point at, std::string_view what) {
        const Terrain* const terrain = symbols.contains(at) ? key[symbols[at]] : nullptr;
        if (terrain == nullptr || !terrain->walkable)
            omissions.add({fmt::format("{} where nothing can stand is left out", what), 0, at});
        return terrain == nullptr || !terrain->walkable;
    };
    if (level.start && isBlocked(*level.start, "a start"))
        level.start.reset();
    const auto blocksStart = [&](const Placement& thing) {
        return thing.at == level.start && isBulky(pack, thing);
    };
    if (level.start &&
        (key[symbols[*level.start]]->water || std::ranges::any_of(level.things, blocksStart))) {
        omissions.add({"a start where the hero cannot stand is left out", 0, level.start});
        level.start.reset();
    }
    std::erase_if(level.goalPlaces, [&](Point at) { return isBlocked(at, "a goal place"); });
    std::erase_if(level.things, [&](const Placement& thing) { return isBlocked(thing.at, "a thing"); });
    for (std::vector<Point>* places : {&level.goalPlaces, &level.dark})
        places->resize(std::min(places->size(), mostRows));
    keepTopmost(pack, level, {symbols.width(), symbols.height()}, omissions);
    leaveRoomForHero(pack, level, symbols, omissions);
}

LevelPlan drawLevel(const Pack& pack, LevelPlan level, const SourceMap& map,
                    std::span<const TokenReading> readings, Omissions& omissions) {
    for (const Omissions::Entry& entry : map.omissions.entries())
        omissions.add(entry);
    setFields(pack, level, map, omissions);
    LevelDrawer(pack, level, map, readings, omissions).draw();
    makePlayable(pack, level, omissions);
    return level;
}

LevelPlan newLevel(const Pack& pack, const SourceMap& map, std::span<const TokenReading> readings,
                   Omissions& omissions) {
    return drawLevel(pack, {.name = levelNameOf(map), .role = map.role}, map, readings, omissions);
}

std::string levelNameOf(const SourceMap& map) {
    std::string name = wellFormed(map.name);
    std::ranges::replace_if(name, [](char c) { return isLineEnd(c) || c == '\0'; }, ' ');
    return trimmed(name).empty() ? "map" : name;
}

} // namespace yendor
