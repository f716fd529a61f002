#include "engine/maps/meaning.h"

#include "engine/content/cells.h"
#include "engine/content/level_map.h"
#include "engine/maps/level_text.h"
#include "engine/maps/text_lines.h"

namespace yendor {
namespace {

constexpr std::size_t mostParts = 32;

/// The sorts of item that other games have, by what a pack lets the hero do with them.
constexpr auto usedSorts = std::to_array<std::pair<std::string_view, Use>>(
    {{"potion", Use::Quaff}, {"scroll", Use::Read}, {"food", Use::Eat}, {"wand", Use::Zap}});
constexpr auto wornSorts = std::to_array<std::pair<std::string_view, SlotRole>>(
    {{"weapon", SlotRole::Weapon}, {"armor", SlotRole::Armor}, {"ring", SlotRole::Accessory}});

/// What the authors of maps call things.
constexpr auto synonyms = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"player", "start"},         {"hero", "start"},
    {"spawn", "start"},          {"player start", "start"},
    {"entrance", "start"},       {"exit", "stairs"},
    {"stair", "stairs"},         {"stairs down", "stairs"},
    {"down stairs", "stairs"},   {"stairs up", "up stairs"},
    {"ground", "floor"},         {"passage", "corridor"},
    {"enemy", "random monster"}, {"monster", "random monster"},
    {"item", "random item"},     {"treasure", "random item"},
    {"chest", "random item"},    {"trap", "random trap"},
    {"gold", "random gold"},
});

std::vector<std::string_view> splitOutsideQuotes(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    std::size_t from = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); at += quoted && text[at] == '\\' ? 2U : 1U) {
        quoted = quoted != (text[at] == '"');
        if (!quoted && text[at] == separator) {
            parts.push_back(trimmed(text.substr(from, at - from)));
            from = at + 1;
        }
    }
    parts.push_back(trimmed(text.substr(from)));
    return parts;
}

const Column& thingsColumn() {
    return *schemaOf(TableId::Levels).column("things");
}

ClassId classOfSort(const Pack& pack, std::string_view sort) {
    for (const auto& [name, use] : usedSorts) {
        const auto found = std::ranges::find(pack.classes, use, &ItemClass::use);
        if (name == sort && found != pack.classes.end())
            return found->id;
    }
    for (const auto& [name, role] : wornSorts) {
        const auto found = std::ranges::find(pack.slots, role, &Slot::role);
        if (name == sort && found != pack.slots.end() && !found->suits.empty())
            return found->suits.front();
    }
    return {};
}

/// A class of one kind leaves nothing to chance.
Placement itemOfClass(const Pack& pack, ClassId id) {
    if (pack.classes[id].kept == Keeping::Purse)
        return {.random = Chosen::Gold};
    if (std::ranges::count(pack.items, id, &ItemKind::itemClass) == 1)
        return {.item = {std::ranges::find(pack.items, id, &ItemKind::itemClass)->id}};
    return {.random = Chosen::Item, .ofClass = id};
}

/// Adds the parts of a meaning, one at a time. One that throws has added nothing.
class MeaningReader {
public:
    MeaningReader(const Pack& pack, MapMeaning& meaning) : pack_(pack), meaning_(meaning) {}

    /// The first choice that the pack has. If that is of another sort than the first, something was lost.
    void takePart(std::string_view part) {
        const std::vector<std::string_view> choices = splitOutsideQuotes(part, '|');
        const auto sortOf = [](std::string_view choice) { return choice.substr(0, choice.find(' ')); };
        for (const std::string_view& choice : choices) {
            try {
                takeChoice(choice);
            } catch (const Error&) {
                if (&choice == &choices.back())
                    throw;
                continue;
            }
            if (meaning_.lost.empty() && sortOf(choice) != sortOf(choices.front()) &&
                sortOf(choices.front()) != "named")
                meaning_.lost = fmt::format("the unknown {}", choices.front());
            return;
        }
    }

private:
    void takeChoice(std::string_view text) {
        PhraseReader in(text, pack_, thingsColumn());
        if (takeWord(text))
            return;
        if (in.take("was")) {
            meaning_.lost = argument(in);
        } else if (in.take("terrain")) {
            const std::string name = argument(in);
            const std::vector<std::size_t> rows = schemaOf(TableId::Terrain).rowsNamed(pack_, name);
            if (rows.empty())
                fail("the pack has no terrain \"{}\"", printable(name));
            setTerrain(pack_.terrain.row(rows.front()).id);
        } else if (in.take("symbol")) {
            if (!takeSymbol(glyphFrom(in)))
                fail("no terrain has that symbol");
        } else if (in.take("glyph")) {
            takeGlyph(glyphFrom(in));
        } else if (in.take("named")) {
            takeNamed(replaced(lowered(argument(in)), "_", " "));
        } else if (!in.take("random") || !takeSort(in)) {
            takeThing(text);
        }
    }

    static std::string argument(PhraseReader& in) {
        const std::optional<std::string> quoted = in.takeQuoted();
        if (quoted && !in.atEnd())
            in.expected("nothing more");
        return quoted ? *quoted : std::string(in.takeRest());
    }

    static char32_t glyphFrom(PhraseReader& in) {
        const std::u32string glyphs = fromUtf8(argument(in));
        if (glyphs.size() != 1)
            fail("it needs one character, in quotes");
        return glyphs.front();
    }

    void setTerrain(TerrainId id) {
        meaning_.terrain = id;
        meaning_.ground = Ground::Unsaid;
    }

    bool takeWord(std::string_view text) {
        if (const std::optional<Landmark> landmark = wordNamed<Landmark>(text)) {
            meaning_.landmarks.push_back(*landmark);
            return true;
        }
        const std::optional<Ground> ground = wordNamed<Ground>(text);
        if (!ground)
            return false;
        const Ground plain = ground == Ground::SecretDoor ? Ground::Door : Ground::Corridor;
        const bool isHidden = ground == Ground::SecretDoor || ground == Ground::HiddenCorridor;
        const bool isLacking = isHidden && terrainFor(pack_, *ground, true) == terrainFor(pack_, plain, true);
        if (isLacking)
            meaning_.lost = fmt::format("a {}", nameOf(*ground));
        meaning_.ground = isLacking ? plain : *ground;
        if (ground == Ground::UpStairs && !pack_.rules.upStairsTerrain)
            meaning_.ground = Ground::Stairs;
        meaning_.terrain = {};
        return true;
    }

    bool takeSymbol(char32_t symbol) {
        const auto found = std::ranges::find(pack_.terrain, symbol, &Terrain::symbol);
        if (found != pack_.terrain.end())
            setTerrain(found->id);
        return found != pack_.terrain.end();
    }

    /// The reverse of a text export.
    void takeGlyph(char32_t glyph) {
        const auto drawnSo = [glyph](const auto& row) { return row.glyph == glyph; };
        const auto monster = std::ranges::find_if(pack_.monsters, drawnSo);
        const auto itemClass = std::ranges::find_if(pack_.classes, drawnSo);
        const auto trap = std::ranges::find_if(pack_.traps, drawnSo);
        if (takeSymbol(glyph))
            return;
        if (std::ranges::any_of(pack_.heroes, drawnSo))
            meaning_.landmarks.push_back(Landmark::Start);
        else if (monster != pack_.monsters.end())
            meaning_.things.push_back({.monster = monster->id});
        else if (itemClass != pack_.classes.end())
            meaning_.things.push_back(itemOfClass(pack_, itemClass->id));
        else if (std::ranges::count_if(pack_.traps, drawnSo) == 1)
            meaning_.things.push_back({.trap = trap->id});
        else
            takeRandomDrawnAs(glyph, trap != pack_.traps.end());
    }

    void takeRandomDrawnAs(char32_t glyph, bool isOfTraps) {
        for (const Chosen sort : {Chosen::Trap, Chosen::Monster, Chosen::Item}) {
            if (isOfTraps || glyphInText(pack_, {.random = sort}) == glyph)
                return meaning_.things.push_back({.random = sort});
        }
        fail("the pack draws nothing as '{}'", printable(toUtf8(glyph)));
    }

    void takeNamed(const std::string& name) {
        const auto* const synonym =
            std::ranges::find(synonyms, name, [](const auto& each) { return each.first; });
        if (takeWord(name))
            return;
        for (const TableId id : {TableId::Terrain, TableId::Monsters, TableId::Items, TableId::Traps}) {
            const TableSchema& table = schemaOf(id);
            if (const std::vector<std::size_t> rows = table.rowsNamed(pack_, name); !rows.empty())
                return takeChoice(fmt::format("{} #{}", table.rowNoun(), table.idAt(pack_, rows.front())));
        }
        takeChoice(synonym != synonyms.end() ? std::string(synonym->second) : "random " + inQuotes(name));
    }

    /// `random potion`, by the pack's own name for the class or else by its use.
    bool takeSort(PhraseReader& in) {
        if (in.atEnd() || wordNamed<Chosen>(in.peek()))
            return false;
        const std::string sort = lowered(argument(in));
        const std::vector<std::size_t> rows = pack_.classes.names().rowsNamed(sort);
        const ClassId id = rows.empty() ? classOfSort(pack_, sort) : pack_.classes.row(rows.front()).id;
        if (!id)
            fail("the pack has no class of items like \"{}\"", printable(sort));
        meaning_.things.push_back(itemOfClass(pack_, id));
        return true;
    }

    void takeThing(std::string_view text) {
        const std::string phrase = fmt::format("0,0 {}", text);
        const std::string opening = lowered(text.substr(0, text.find(' ')));
        if (opening != "monster" && opening != "item" && opening != "trap" && opening != "random")
            fail("\"{}\" is not a meaning, such as wall, floor, start, monster NAME or random item",
                 printable(text));
        PhraseReader in(phrase, pack_, thingsColumn());
        Placement thing;
        read(in, thing);
        if (!in.atEnd())
            in.expected("nothing more");
        PhraseWriter named(pack_, PhraseWriter::Want::References);
        write(named, thing);
        requireRows(pack_, named.takeReferences());
        if (!canBeHad(thing.random))
            fail("the pack has no {} to choose", nameOf(thing.random));
        meaning_.things.push_back(std::move(thing));
    }

    bool canBeHad(Chosen sort) const {
        switch (sort) {
        case Chosen::Monster: return !pack_.monsters.empty();
        case Chosen::Item: return !pack_.items.empty();
        case Chosen::Trap: return !pack_.traps.empty();
        case Chosen::Gold: return static_cast<bool>(pack_.rules.goldItem);
        case Chosen::Nothing: break;
        }
        return true;
    }

    const Pack& pack_;
    MapMeaning& meaning_;
};

TerrainId hiding(const Pack& pack, TerrainId hidden, TerrainId look) {
    TerrainId found = hidden;
    for (const Terrain& terrain : pack.terrain) {
        const bool leadsThere =
            terrain.hides == hidden || (terrain.hides && pack.terrain[terrain.hides].opens == hidden);
        if (leadsThere && (found == hidden || terrain.looksLike == look))
            found = terrain.id;
    }
    return found;
}

} // namespace

MapMeaning parseMeaning(const Pack& pack, std::string_view text) {
    MapMeaning meaning;
    MeaningReader reader(pack, meaning);
    const std::vector<std::string_view> parts = splitOutsideQuotes(text, ';');
    if (parts.size() > mostParts)
        fail("it is beyond the limit of {} parts", mostParts);
    for (const std::string_view part : parts)
        reader.takePart(part);
    return meaning;
}

std::string toText(const Pack& pack, const MapMeaning& meaning) {
    std::string text;
    if (meaning.terrain) {
        PhraseWriter out(pack);
        write(out, meaning.terrain);
        const std::string name = out.takeText();
        text = name.starts_with('#') ? "symbol " + inQuotes(toUtf8(pack.terrain[meaning.terrain].symbol))
                                     : "terrain " + name;
    } else if (meaning.ground != Ground::Unsaid) {
        text = nameOf(meaning.ground);
    }
    for (const Landmark landmark : meaning.landmarks)
        appendListed(text, nameOf(landmark), "; ");
    for (const Placement& thing : meaning.things) {
        PhraseWriter out(pack);
        write(out, thing);
        const std::string phrase = out.takeText(); // It opens with the cell.
        appendListed(text, trimmed(std::string_view(phrase).substr(split(phrase, ' ').front().size())), "; ");
    }
    return text.empty() ? std::string(nameOf(Ground::Unsaid)) : text;
}

TerrainId terrainFor(const Pack& pack, Ground ground, bool across) {
    const Rules& rules = pack.rules;
    const TerrainId wall = across ? rules.topWallTerrain : rules.sideWallTerrain;
    switch (ground) {
    case Ground::Wall: return wall;
    case Ground::TopWall: return rules.topWallTerrain;
    case Ground::SideWall: return rules.sideWallTerrain;
    case Ground::Floor: return rules.floorTerrain;
    case Ground::Corridor: return rules.corridorTerrain;
    case Ground::Door: return rules.doorTerrain;
    case Ground::SecretDoor: return hiding(pack, rules.doorTerrain, wall);
    case Ground::HiddenCorridor: return hiding(pack, rules.corridorTerrain, rules.rockTerrain);
    case Ground::Stairs: return rules.stairsTerrain;
    case Ground::UpStairs: return rules.upStairsTerrain ? rules.upStairsTerrain : rules.stairsTerrain;
    case Ground::Unsaid:
    case Ground::Rock:
    case Ground::Unseen: break;
    }
    return rules.rockTerrain;
}

void requireRows(const Pack& pack, std::span<const Reference> rows) {
    for (const Reference& row : rows) {
        if (!schemaOf(row.table).rowWithId(pack, row.id))
            fail("the pack has no {} #{}", schemaOf(row.table).rowNoun(), row.id);
    }
}

} // namespace yendor
