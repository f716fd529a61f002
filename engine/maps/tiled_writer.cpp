#include "engine/maps/tiled_writer.h"

#include "engine/content/phrase.h"
#include "engine/formats/fields.h"
#include "engine/generate/levels.h"
#include "engine/maps/level_builder.h"
#include "engine/maps/text_lines.h"
#include "engine/maps/tiled_tree.h"

#include <pugixml.hpp>

#include <cstring>
#include <sstream>

namespace yendor {
namespace {

constexpr std::size_t mostSpareTiles = 1024;
constexpr std::string_view background = "#0e1014";
constexpr Color goalColor{0x6CC58A};
constexpr Color darkColor{0x66708A};

/// A thing with nothing set but what it is.
MapMeaning tileOf(const Placement& thing) {
    return {.things = {{.monster = thing.monster,
                        .item = {thing.item.kind},
                        .trap = thing.trap,
                        .random = thing.random,
                        .ofClass = thing.ofClass}}};
}

Ground groundLike(const Terrain& terrain) {
    switch (terrain.space) {
    case Space::Solid: return Ground::Rock;
    case Space::Wall: return Ground::Wall;
    case Space::Doorway: return terrain.hides ? Ground::SecretDoor : Ground::Door;
    case Space::Passage: return terrain.hides ? Ground::HiddenCorridor : Ground::Corridor;
    case Space::Room:
    case Space::Either: break;
    }
    if (terrain.stairs)
        return terrain.leads == Leads::Up ? Ground::UpStairs : Ground::Stairs;
    return terrain.walkable ? Ground::Floor : Ground::Wall;
}

/// With a second choice, for a pack that lacks the first.
std::string portableText(const Pack& pack, const MapMeaning& meaning) {
    if (meaning.terrain)
        return fmt::format("{} | {}", toText(pack, meaning),
                           nameOf(groundLike(pack.terrain[meaning.terrain])));
    if (meaning.things.empty() || meaning.things.front().random != Chosen::Nothing)
        return toText(pack, meaning);
    const Placement& thing = meaning.things.front();
    return toText(pack, meaning) + " | random " + (thing.monster ? "monster" : thing.trap ? "trap" : "item");
}

/// An XML element, and equally a JSON object.
struct Node {
    struct Attribute {
        std::string name;
        std::string text;
        bool isLiteral = false; ///< In JSON it has no quotes.
    };

    std::string tag;
    std::vector<Attribute> attributes = {};
    std::vector<Node> children = {};

    Node& set(std::string name, std::string_view text) {
        attributes.push_back({std::move(name), std::string(text)});
        return *this;
    }
    Node& set(std::string name, std::integral auto value) {
        attributes.push_back({std::move(name), fmt::format("{}", value), true});
        return *this;
    }
    /// It lasts until the next is added.
    Node& add(std::string childTag) { return children.emplace_back(Node{std::move(childTag)}); }

    void addProperty(std::string_view name, std::string_view text) {
        const auto isUnfit = [](char32_t c) {
            return (c != U'\n' && isControl(c)) || c == 0xFFFE || c == 0xFFFF;
        };
        const bool escaped = text != trimmed(text) || std::ranges::any_of(fromUtf8(text), isUnfit);
        add("property")
            .set("name", fmt::format("{}{}", name, escaped ? escapedSuffix : ""))
            .set("type", "string")
            .set("value", escaped ? jsonString(text) : std::string(text));
    }
};

void appendXml(pugi::xml_node parent, const Node& element) {
    if (element.tag == "property")
        parent = !parent.child("properties").empty() ? parent.child("properties")
                                                     : parent.append_child("properties");
    pugi::xml_node node = parent.append_child(element.tag.c_str());
    for (const auto& [name, text, isLiteral] : element.attributes) {
        if (name == "data") {
            pugi::xml_node data = node.append_child("data");
            data.append_attribute("encoding") = "csv";
            data.text() = text.substr(1, text.size() - 2).c_str();
        } else if (name.starts_with("image")) {
            pugi::xml_node image =
                !node.child("image").empty() ? node.child("image") : node.append_child("image");
            image.append_attribute(name == "image" ? "source" : name.substr(std::strlen("image")).c_str()) =
                text.c_str();
        } else {
            node.append_attribute(name.c_str()) = text.c_str();
        }
    }
    for (const Node& child : element.children)
        appendXml(node, child);
}

std::string xmlOf(const Node& map) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    appendXml(document.root(), map);
    std::ostringstream text;
    document.save(text, " ");
    return std::move(text).str();
}

std::string jsonOf(const Node& element, const std::string& indent) {
    const bool isLayer = element.tag == "layer" || element.tag == "objectgroup";
    std::string text;
    if (isLayer || element.tag == "map")
        text = R"("type": )" + jsonString(element.tag == "layer" ? "tilelayer" : element.tag);
    if (isLayer || element.tag == "object")
        appendListed(text, isLayer ? R"("visible": true, "opacity": 1, "x": 0, "y": 0)"
                                   : R"("visible": true, "rotation": 0)");
    for (const auto& [name, value, isLiteral] : element.attributes)
        appendListed(text, fmt::format("\"{}\": {}", name, isLiteral ? value : jsonString(value)));
    std::map<std::string_view, std::string> lists;
    if (element.tag == "objectgroup")
        lists["objects"];
    for (const Node& child : element.children)
        appendListed(lists[listHolding(child.tag)], '\n' + indent + jsonOf(child, indent + ' '), ",");
    for (const auto& [name, entries] : lists)
        appendListed(text, fmt::format("\"{}\": [{}]", name, entries));
    return '{' + text + '}';
}

class MapWriter {
public:
    MapWriter(const Pack& pack, const LevelPlan& level, const TileSheet& sheet)
        : pack_(pack), level_(level), sheet_(sheet), terrain_(mapOf(pack, level).terrain) {}

    Node map(std::string_view imageName) {
        requireMapSize(terrain_.width(), terrain_.height(), 0);
        Node map{"map"};
        addProperties(map);
        addTileset(map.add("tileset"), imageName);
        addTerrain(map.add("layer").set("id", 1).set("name", "Terrain"));
        addObjects(map.add("objectgroup").set("id", 2).set("name", "Things").set("draworder", "index"));
        map.set("version", "1.8").set("orientation", "orthogonal").set("renderorder", "right-down");
        map.set("width", terrain_.width()).set("height", terrain_.height());
        map.set("tilewidth", TileSheet::tileSize.x).set("tileheight", TileSheet::tileSize.y);
        map.set("backgroundcolor", background).set("nextlayerid", 3).set("nextobjectid", objects_ + 1);
        return map;
    }

private:
    void addProperties(Node& map) const {
        map.addProperty(packProperty, pack_.about.id);
        map.addProperty(idField, std::to_string(level_.id.value));
        for (const Column& column : schemaOf(TableId::Levels).columns()) {
            PhraseWriter out(pack_);
            if (isDrawn(column))
                continue;
            column.write(&level_, out);
            map.addProperty(column.name, out.takeText());
        }
        std::string lengths;
        bool isRagged = false;
        for (const std::string_view row : split(level_.map, '\n')) {
            const std::ptrdiff_t length = std::ssize(fromUtf8(row));
            appendListed(lengths, std::to_string(length), " ");
            isRagged = isRagged || length != terrain_.width();
        }
        if (isRagged)
            map.addProperty(rowLengthsProperty, lengths);
    }

    void addTileset(Node& tileset, std::string_view imageName) const {
        constexpr Point size = TileSheet::tileSize;
        tileset.set("firstgid", 1).set("name", "Yendor").set("tilewidth", size.x).set("tileheight", size.y);
        tileset.set("tilecount", sheet_.rows() * TileSheet::columns).set("columns", TileSheet::columns);
        tileset.set("margin", 0).set("spacing", 0).set("image", imageName);
        tileset.set("imagewidth", TileSheet::columns * size.x).set("imageheight", sheet_.rows() * size.y);
        for (int id = 0; const MapMeaning& tile : sheet_.tiles())
            tileset.add("tile").set("id", id++).addProperty(meaningProperty, portableText(pack_, tile));
    }

    void addTerrain(Node& layer) const {
        std::map<TerrainId, std::string> numbers;
        for (const Terrain& terrain : pack_.terrain)
            numbers[terrain.id] = std::to_string(sheet_.positionOf({.terrain = terrain.id}) + 1);
        std::string data;
        terrain_.bounds().forEach(
            [&](Point at) { appendListed(data, numbers[terrain_[at]], at.x == 0 ? ",\n" : ","); });
        layer.set("width", terrain_.width()).set("height", terrain_.height());
        layer.attributes.push_back({"data", "[\n" + data + "\n]", true});
    }

    void addObjects(Node& group) {
        const auto addLandmarks = [&](Landmark landmark, std::span<const Point> places) {
            for (const Point at : places)
                addObject(group, {.landmarks = {landmark}}, at);
        };
        addLandmarks(Landmark::Dark, level_.dark);
        addLandmarks(Landmark::Goal, level_.goalPlaces);
        for (const Placement& thing : level_.things) {
            Node& object = addObject(group, tileOf(thing), thing.at);
            if (const std::string text = portableText(pack_, {.things = {thing}});
                text != portableText(pack_, tileOf(thing)))
                object.addProperty(meaningProperty, text);
        }
        if (level_.start)
            addLandmarks(Landmark::Start, {&*level_.start, 1});
    }

    /// It has no name, since Tiled would write that over the map.
    Node& addObject(Node& group, const MapMeaning& tile, Point at) {
        constexpr Point size = TileSheet::tileSize;
        Node& object = group.add("object").set("id", ++objects_).set("gid", sheet_.positionOf(tile) + 1);
        return object.set("x", at.x * size.x)
            .set("y", (at.y + 1) * size.y)
            .set("width", size.x)
            .set("height", size.y);
    }

    const Pack& pack_;
    const LevelPlan& level_;
    const TileSheet& sheet_;
    Grid<TerrainId> terrain_;
    int objects_ = 0;
};

} // namespace

TileSheet::TileSheet(const Pack& pack, std::span<const LevelPlanId> levels) : pack_(pack) {
    for (const Terrain& terrain : pack.terrain)
        add({.terrain = terrain.id});
    for (const Word<Landmark>& landmark : words<Landmark>)
        add({.landmarks = {landmark.value}});
    const auto offer = [this](const Placement& thing) {
        if (tiles_.size() < mostSpareTiles)
            add(tileOf(thing));
    };
    for (const Chosen sort : {Chosen::Monster, Chosen::Item, Chosen::Trap, Chosen::Gold})
        offer({.random = sort});
    for (const TrapKind& trap : pack.traps)
        offer({.trap = trap.id});
    for (const Monster& monster : pack.monsters)
        offer({.monster = monster.id});
    for (const ItemClass& itemClass : pack.classes)
        offer({.random = Chosen::Item, .ofClass = itemClass.id});
    for (const ItemKind& kind : pack.items)
        offer({.item = {kind.id}});
    for (const LevelPlanId id : levels) {
        for (const Placement& thing : pack.levels[id].things)
            add(tileOf(thing));
    }
}

void TileSheet::add(MapMeaning tile) {
    if (positions_.try_emplace(toText(pack_, tile), tiles_.size()).second)
        tiles_.push_back(std::move(tile));
}

std::size_t TileSheet::positionOf(const MapMeaning& tile) const {
    return positions_.at(toText(pack_, tile));
}

Figure figureOf(const Pack& pack, const MapMeaning& tile) {
    if (!tile.things.empty())
        return figureOf(pack, tile.things.front());
    const Landmark landmark = tile.landmarks.at(0);
    const Hero& hero = heroOf(pack, {});
    const std::string name(nameOf(landmark));
    if (landmark == Landmark::Start)
        return {hero.glyph, hero.color, name};
    return landmark == Landmark::Goal ? Figure{U'◎', goalColor, name} : Figure{U'◐', darkColor, name};
}

std::string tiledText(const Pack& pack, const LevelPlan& level, const TileSheet& sheet,
                      std::string_view imageName, TiledSyntax syntax) {
    const Node map = MapWriter(pack, level, sheet).map(imageName);
    return syntax == TiledSyntax::Xml ? xmlOf(map) : jsonOf(map, " ") + '\n';
}

} // namespace yendor
