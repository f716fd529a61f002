// Tiled's maps, .tmx and .tmj.
#include "engine/content/schema.h"
#include "engine/formats/decoding.h"
#include "engine/formats/fields.h"
#include "engine/maps/map_reading.h"
#include "engine/maps/tiled_tree.h"
#include "engine/maps/unpacking.h"

#include <cmath>
#include <numbers>

namespace yendor {
namespace {

constexpr std::uint32_t tileBits = 0x0FFF'FFFF; ///< The four above them flip and turn the tile.
constexpr double farthest = 1e8;                ///< Bounds every number, so that no sum of them overflows.
constexpr std::size_t mostTilesetBytes = std::size_t{8} << 20U; ///< Of all the files that one map names.
constexpr auto solidWords = std::to_array<std::string_view>(
    {"wall", "walls", "solid", "blocked", "collides", "collision", "collisions"});

const JsonValue* memberOf(const JsonValue& object, std::string_view key) {
    if (object.kind != JsonValue::Kind::Object)
        return nullptr;
    const auto found = std::ranges::find(object.members, key, &JsonValue::key);
    return found != object.members.end() ? &*found : nullptr;
}

std::string textOf(const JsonValue& object, std::string_view key) {
    const JsonValue* const member = memberOf(object, key);
    return member != nullptr ? member->text : "";
}

std::span<const JsonValue> listOf(const JsonValue& object, std::string_view key) {
    const JsonValue* const member = memberOf(object, key);
    return member != nullptr ? std::span(member->members) : std::span<const JsonValue>();
}

/// 0 if it is absent.
double numberOf(const JsonValue& object, std::string_view key) {
    const JsonValue* const member = memberOf(object, key);
    const std::optional<double> number = member != nullptr ? parseNumber<double>(trimmed(member->text)) : 0;
    if (!number || !std::isfinite(*number))
        fail("line {}: the {} \"{}\" is not a number", member->line, key, printable(member->text));
    if (key == "gid" || std::abs(*number) <= farthest)
        return *number;
    fail("line {0}: the {1} {2} is beyond the limit of a map of {3} x {3}", member->line, key,
         printable(member->text), longestMapSide);
}

int wholeOf(const JsonValue& object, std::string_view key) {
    return static_cast<int>(numberOf(object, key));
}

/// Older JSON has them as an object, and newer as a list.
std::map<std::string, std::string> propertiesOf(const JsonValue& object) {
    std::map<std::string, std::string> properties;
    for (const JsonValue& property : listOf(object, "properties")) {
        std::string name = property.key.empty() ? textOf(property, "name") : property.key;
        std::string value = property.key.empty() ? textOf(property, "value") : property.text;
        if (name.ends_with(escapedSuffix) && value.starts_with('"')) {
            name.resize(name.size() - escapedSuffix.size());
            value = parseJson(value).text;
        }
        properties[name] = std::move(value);
    }
    return properties;
}

/// Tiled 1.9 alone calls it a class.
std::string kindOf(const JsonValue& object) {
    return textOf(object, memberOf(object, "class") != nullptr ? "class" : "type");
}

bool meansSolid(std::string_view word) {
    return std::ranges::find(solidWords, lowered(word)) != solidWords.end();
}

/// Whether its properties make a tile or an object a wall; nothing if they do not say.
std::optional<bool> isMarkedSolid(const JsonValue& object) {
    std::optional<bool> solid;
    for (const auto& [name, value] : propertiesOf(object)) {
        if ((meansSolid(name) && value == "true") || (name == "walkable" && value == "false"))
            return true;
        if (name == "walkable")
            solid = false;
    }
    return solid;
}

/// What the author's own words say of a tile or an object; empty if nothing.
std::string meaningOf(const JsonValue& object) {
    std::string meaning;
    for (const std::string& word : {textOf(object, "name"), kindOf(object)}) {
        if (!word.empty())
            appendListed(meaning, "named " + inQuotes(word), " | ");
    }
    if (const std::optional<bool> solid = isMarkedSolid(object))
        appendListed(meaning, *solid ? "wall" : "floor", " | ");
    return meaning;
}

/// The token for what Yendor itself wrote on a tile or an object.
std::optional<MapToken> ownTokenOf(const JsonValue& object) {
    const std::string meaning = propertiesOf(object)[std::string(meaningProperty)];
    return meaning.empty() ? std::nullopt : std::optional(MapToken{meaning, meaning});
}

std::vector<std::uint32_t> numbersIn(std::string_view text, std::size_t most) {
    std::vector<std::uint32_t> numbers;
    for (text = trimmed(text); !text.empty() && numbers.size() < most;) {
        const std::string_view word = trimmed(text.substr(0, text.find(',')));
        const std::optional<std::uint32_t> number = parseNumber<std::uint32_t>(word);
        if (!number)
            fail("its tile {}, \"{}\", is not a tile's number", numbers.size() + 1,
                 printable(word.substr(0, 20)));
        numbers.push_back(*number);
        text.remove_prefix(std::min(text.find(','), text.size() - 1) + 1);
    }
    return numbers;
}

/// Reads one more than `count` at most, which is enough to tell that there are too many.
std::vector<std::uint32_t> decodedTiles(const JsonValue& layer, std::string_view data, std::size_t count) {
    const std::string encoding = textOf(layer, "encoding");
    const std::string compression = textOf(layer, "compression");
    if (encoding.empty() || encoding == "csv")
        return numbersIn(data, count + 1);
    if (encoding != "base64")
        fail("its encoding \"{}\" is neither csv nor base64", printable(encoding));
    const std::size_t most = (count + 1) * sizeof(std::uint32_t);
    std::string bytes = fromBase64(data);
    if (compression == "zlib" || compression == "gzip")
        bytes = inflated(bytes, most);
    else if (compression == "zstd")
        bytes = fromZstd(bytes, most);
    else if (!compression.empty())
        fail("its compression \"{}\" is not zlib, gzip or zstd", printable(compression));
    std::vector<std::uint32_t> tiles(std::min(bytes.size(), most) / sizeof(std::uint32_t));
    for (std::size_t tile = 0; tile < tiles.size(); ++tile)
        tiles[tile] = wordAt(bytes, tile * sizeof(std::uint32_t));
    return tiles;
}

struct Tileset {
    std::string name;
    std::filesystem::path folder; ///< From the map's.
    JsonValue tree;
    std::map<int, std::size_t> described = {}; ///< By a tile's id, its position among the tree's tiles.

    MapToken tokenOf(int id) const {
        const auto found = described.find(id);
        const JsonValue none;
        const JsonValue& tile = found != described.end() ? listOf(tree, "tiles")[found->second] : none;
        MapToken token = ownTokenOf(tile).value_or(MapToken{fmt::format("{} {}", name, id), meaningOf(tile)});
        if (const std::string image = textOf(tile, "image"); !image.empty()) {
            token.image = (folder / image).string();
        } else if (const int columns = wholeOf(tree, "columns");
                   columns > 0 && memberOf(tree, "image") != nullptr) {
            const auto start = [&](int index, std::string_view side) {
                const double pixel =
                    numberOf(tree, "margin") + index * (numberOf(tree, side) + numberOf(tree, "spacing"));
                return static_cast<int>(std::clamp(pixel, 0.0, farthest));
            };
            const Point corner{start(id % columns, "tilewidth"), start(id / columns, "tileheight")};
            token.image = (folder / textOf(tree, "image")).string();
            token.imagePart = {corner.x, corner.y, corner.x + wholeOf(tree, "tilewidth") - 1,
                               corner.y + wholeOf(tree, "tileheight") - 1};
        }
        return token;
    }
};

/// A tile that the map uses. It is worked out once, however many cells and objects have it.
struct UsedTile {
    MapToken token;
    std::optional<std::uint32_t> position;       ///< Among the file's tokens, once it is there.
    std::map<std::string, std::uint32_t> asWall; ///< The same in each layer that is named for walls.
};

/// In pixels.
struct Offset {
    double x = 0;
    double y = 0;
};

class TiledReader {
public:
    TiledReader(MapFile& file, const MapSource& source)
        : file_(file), source_(source), root_(parseTiled(source.bytes)), map_{source.name, root_.line} {}

    void read() {
        readHeading();
        for (const JsonValue& tileset : listOf(root_, "tilesets"))
            readTileset(tileset);
        readLayers(root_, {});
        if (infinite_)
            fitToTiles();
        readProperties();
        file_.maps.push_back(std::move(map_));
    }

private:
    void omit(std::string text, int line) { map_.omissions.add({std::move(text), line}); }

    void readHeading() {
        if (textOf(root_, "type") == "tileset")
            fail("it is a tileset: import a map that uses it");
        if (memberOf(root_, "layers") == nullptr)
            fail("line {}: it has no layers, so it is not a Tiled map", root_.line);
        if (const std::string shape = textOf(root_, "orientation"); !shape.empty() && shape != "orthogonal")
            fail("line {}: it is {}, and only an orthogonal map is a square grid", root_.line,
                 printable(shape));
        infinite_ = textOf(root_, "infinite") == "1" || textOf(root_, "infinite") == "true";
        map_.size = {wholeOf(root_, "width"), wholeOf(root_, "height")};
        if (!infinite_)
            requireMapSize(map_.size.x, map_.size.y, root_.line);
        cell_ = {std::max(1.0, numberOf(root_, "tilewidth")), std::max(1.0, numberOf(root_, "tileheight"))};
    }

    /// A map can name any file, so nothing that is in one is looked at, or quoted, unless it is a tileset.
    JsonValue tilesetIn(const std::string& path) {
        if (!source_.fileBeside)
            fail("the map is not in a folder");
        const std::string bytes = tilesetBytes_ <= mostTilesetBytes ? source_.fileBeside(path) : "";
        tilesetBytes_ += bytes.size();
        if (tilesetBytes_ > mostTilesetBytes)
            fail("the map's tilesets are beyond the limit of {} MiB", mostTilesetBytes >> 20U);
        const std::string text = decodeText(bytes).text;
        if (!containsText(text, "<tileset") && !containsText(text, "\"tileset\"") &&
            !containsText(text, "\"tilewidth\""))
            fail("it is not a tileset");
        return parseTiled(text);
    }

    /// A tileset goes by its file's name, which is known even if the file is missing.
    void readTileset(const JsonValue& entry) {
        const std::filesystem::path path = textOf(entry, "source");
        Tileset tileset{path.empty() ? textOf(entry, "name") : path.stem().string(), path.parent_path(),
                        entry};
        try {
            if (!path.empty())
                tileset.tree = tilesetIn(path.string());
        } catch (const Error& error) {
            const std::string_view cause = error.what();
            omit(fmt::format("the tileset \"{}\" is not read, so its tiles go by their numbers ({})",
                             path.string(), cause.substr(0, cause.find_last_not_of('.') + 1)),
                 entry.line);
        }
        for (std::size_t position = 0; const JsonValue& tile : listOf(tileset.tree, "tiles"))
            tileset.described[parseNumber<int>(tile.key).value_or(wholeOf(tile, "id"))] = position++;
        if (const int namesakes = ++tilesetNames_[tileset.name]; namesakes > 1)
            tileset.name += fmt::format(" ({})", namesakes);
        tilesets_.insert_or_assign(static_cast<std::uint32_t>(wholeOf(entry, "firstgid")),
                                   std::move(tileset));
    }

    /// The first number of a tile's tileset, and the tileset; null if it has none.
    const std::pair<const std::uint32_t, Tileset>* tilesetOf(std::uint32_t number) const {
        const auto after = tilesets_.upper_bound(number);
        return after != tilesets_.begin() ? &*std::prev(after) : nullptr;
    }

    UsedTile& tileNumbered(std::uint32_t number) {
        const auto [found, isNew] = tiles_.try_emplace(number);
        if (tiles_.size() > mostRows)
            fail("it is beyond the limit of {} different tiles", mostRows);
        if (isNew) {
            const auto* const owner = tilesetOf(number);
            MapToken& token = found->second.token;
            token = owner != nullptr ? owner->second.tokenOf(static_cast<int>(number - owner->first))
                                     : MapToken{fmt::format("tile {}", number)};
            file_.charge(static_cast<std::int64_t>((token.name.size() + token.image.size()) / sizeof(Stamp)));
        }
        return found->second;
    }

    std::uint32_t positionOf(UsedTile& tile) {
        if (!tile.position)
            tile.position = file_.token(tile.token);
        return *tile.position;
    }

    Point cellAt(double x, double y) const {
        const auto whole = [](double cells) {
            return static_cast<int>(std::clamp(std::floor(cells), -farthest, farthest));
        };
        return {whole(x / cell_.x), whole(y / cell_.y)};
    }

    void readLayers(const JsonValue& group, Offset outer) {
        for (const JsonValue& layer : listOf(group, "layers")) {
            const Offset offset{outer.x + numberOf(layer, "offsetx"), outer.y + numberOf(layer, "offsety")};
            const std::string type = textOf(layer, "type");
            if (!listOf(layer, "properties").empty())
                omit("a layer's properties are left out", layer.line);
            if (type == "group")
                readLayers(layer, offset);
            else if (type == "objectgroup")
                std::ranges::for_each(listOf(layer, "objects"),
                                      [&](const JsonValue& each) { readObject(each, layer, offset); });
            else if (type == "imagelayer")
                omit("an image layer is left out", layer.line);
            else
                readTileLayer(layer, cellAt(offset.x + cell_.x / 2, offset.y + cell_.y / 2));
        }
    }

    void readTileLayer(const JsonValue& layer, Point shift) {

        if (!infinite_)
            readTiles(layer, layer, shift);
        for (const JsonValue& chunk : listOf(layer, "chunks"))
            readTiles(layer, chunk, shift + Point{wholeOf(chunk, "x"), wholeOf(chunk, "y")});
    }

    void readTiles(const JsonValue& layer, const JsonValue& block, Point corner) {
        const int width = wholeOf(block, "width");
        const int height = wholeOf(block, "height");
        requireMapSize(width, height, block.line);
        const auto count = static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
        file_.charge(static_cast<std::int64_t>(count));
        std::vector<std::uint32_t> tiles;
        try {
            tiles = decodedTiles(layer, textOf(block, "data"), count);
            if (tiles.size() != count)
                fail("it has {} the {} tiles of {} x {}",
                     tiles.size() < count ? fmt::format("only {} of", tiles.size()) : "more than", count,
                     width, height);
        } catch (const Error& error) {
            fail("line {}, layer \"{}\": {}", block.line, printable(textOf(layer, "name")), error.what());
        }
        const std::string name = textOf(layer, "name");
        const std::string_view wallLayer = meansSolid(name) ? name : std::string_view();
        for (int index = 0; const std::uint32_t tile : tiles) {
            const Point at = corner + Point{index % width, index / width};
            ++index;
            if ((tile & tileBits) == 0)
                continue;
            map_.stamps.push_back({at, tokenInLayer(tileNumbered(tile & tileBits), wallLayer), block.line});
            extent_ = extent_ ? Rect{std::min(extent_->left, at.x), std::min(extent_->top, at.y),
                                     std::max(extent_->right, at.x), std::max(extent_->bottom, at.y)}
                              : Rect::around(at, 0);
        }
    }

    /// A layer named for walls makes walls of the tiles that say nothing for themselves.
    std::uint32_t tokenInLayer(UsedTile& tile, std::string_view wallLayer) {
        if (wallLayer.empty() || !tile.token.meaning.empty())
            return positionOf(tile);
        const auto [found, isNew] = tile.asWall.try_emplace(std::string(wallLayer));
        if (isNew) {
            MapToken token = tile.token;
            token.name += fmt::format(" in {}", wallLayer);
            token.meaning = "wall";
            found->second = file_.token(std::move(token));
        }
        return found->second;
    }

    std::uint32_t objectToken(const JsonValue& object, std::uint32_t tile) {
        if (std::optional<MapToken> own = ownTokenOf(object))
            return file_.token(std::move(*own));
        const std::string meaning = meaningOf(object);
        if (tile != 0 && (meaning.empty() || !tileNumbered(tile).token.meaning.empty()))
            return positionOf(tileNumbered(tile));
        return file_.token(labelledToken(object, meaning));
    }

    static MapToken labelledToken(const JsonValue& object, const std::string& meaning) {
        const std::string stem = std::filesystem::path(textOf(object, "template")).stem().string();
        const std::string name(trimmed(fmt::format("{} {}", kindOf(object), textOf(object, "name"))));
        if (name.empty() && stem.empty())
            return {"unnamed object", "was \"an unnamed object\""};
        const std::string& label = name.empty() ? stem : name;
        return {"object " + label,
                fmt::format("{} | was {}", name.empty() ? "named " + inQuotes(stem) : meaning,
                            inQuotes("the object " + label))};
    }

    /// Where an object's position is within it, as shares of its size. Only a tile's is not its top left.
    Offset anchorOf(std::uint32_t tile) const {
        if (tile == 0)
            return {};
        const auto* const owner = tilesetOf(tile);
        const std::string word = owner != nullptr ? textOf(owner->second.tree, "objectalignment") : "";
        if (word.empty() || word == "unspecified")
            return {0, 1};
        const auto share = [](bool first, bool last) { return first ? 0 : last ? 1 : 0.5; };
        return {share(word.ends_with("left"), word.ends_with("right")),
                share(word.starts_with("top"), word.starts_with("bottom"))};
    }

    /// The cells whose middles an upright box covers; nothing if it is under a cell or beyond any map.
    std::optional<Rect> cellsUnder(Offset corner, Offset size) const {
        const Point first = cellAt(corner.x + cell_.x / 2, corner.y + cell_.y / 2);
        const Point last = cellAt(corner.x + size.x - cell_.x / 2, corner.y + size.y - cell_.y / 2);
        const Rect cells{first.x, first.y, last.x, last.y};
        const bool fits = std::min(cells.width(), cells.height()) > 0 &&
                          std::max(cells.width(), cells.height()) <= longestMapSide;
        return fits ? std::optional(cells) : std::nullopt;
    }

    /// A box of wall fills its cells. Any other object stands in the cell under its middle.
    void readObject(const JsonValue& object, const JsonValue& layer, Offset offset) {
        const double number = std::clamp(numberOf(object, "gid"), 0.0, double{UINT32_MAX});
        const std::uint32_t tile = static_cast<std::uint32_t>(number) & tileBits;
        const auto side = [&](std::string_view key, double usual) {
            return tile != 0 && memberOf(object, key) == nullptr ? usual : numberOf(object, key);
        };
        const Offset size{side("width", cell_.x), side("height", cell_.y)};
        const Offset origin{offset.x + numberOf(object, "x"), offset.y + numberOf(object, "y")};
        const double angle = numberOf(object, "rotation") * std::numbers::pi / 180;
        for (const auto& [name, value] : propertiesOf(object)) {
            if (name != meaningProperty && name != "walkable" && !meansSolid(name))
                omit(fmt::format("an object's property \"{}\" is left out", name), object.line);
        }
        const bool isWall =
            isMarkedSolid(object).value_or(meansSolid(textOf(object, "name")) || meansSolid(kindOf(object)) ||
                                           meansSolid(textOf(layer, "name")));
        if (const std::optional<Rect> cells = cellsUnder(origin, size);
            cells && isWall && tile == 0 && angle == 0) {
            file_.charge(std::int64_t{cells->width()} * cells->height());
            const std::uint32_t wall = file_.token({"solid box", "wall"});
            cells->forEach([&](Point at) { map_.stamps.push_back({at, wall, object.line}); });
            return;
        }
        if (size.x >= 2 * cell_.x || size.y >= 2 * cell_.y)
            omit("an object that covers several cells takes only the middle one", object.line);
        const Offset anchor = anchorOf(tile);
        const Offset middle{(0.5 - anchor.x) * size.x, (0.5 - anchor.y) * size.y};
        const Point at = cellAt(origin.x + middle.x * std::cos(angle) - middle.y * std::sin(angle),
                                origin.y + middle.x * std::sin(angle) + middle.y * std::cos(angle));
        file_.charge(1);
        map_.stamps.push_back({at, objectToken(object, tile), object.line});
    }

    void fitToTiles() {
        if (!extent_)
            fail("line {}: this infinite map has no tiles", root_.line);
        requireMapSize(extent_->width(), extent_->height(), root_.line);
        map_.size = {extent_->width(), extent_->height()};
        for (Stamp& stamp : map_.stamps)
            stamp.at = stamp.at - Point{extent_->left, extent_->top};
    }

    void readProperties() {
        for (auto& [name, value] : propertiesOf(root_)) {
            if (name == nameField) {
                map_.name = value;
            } else if (name == idField) {
                map_.id.value = parseNumber<int>(value).value_or(0);
            } else if (name == packProperty) {
                map_.packId = value;
            } else if (name == rowLengthsProperty) {
                for (const std::string_view length : split(value, ' '))
                    map_.rowLengths.push_back(parseNumber<int>(length).value_or(longestMapSide));
            } else {
                map_.fields[name] = std::move(value);
            }
        }
    }

    MapFile& file_;
    const MapSource& source_;
    JsonValue root_;
    SourceMap map_;
    bool infinite_ = false;
    Offset cell_;
    std::optional<Rect> extent_;
    std::map<std::string, int> tilesetNames_;
    std::map<std::uint32_t, Tileset> tilesets_; ///< By the number of their first tile.
    std::size_t tilesetBytes_ = 0;
    std::unordered_map<std::uint32_t, UsedTile> tiles_; ///< By number.
};

} // namespace

/// Tiled can write a whole map on one line, so this does not go by lines.
bool isTiledMap(const MapOpening& opening) {
    const std::string_view text = trimmed(opening.text);
    return (text.starts_with('<') && (containsText(text, "<map") || containsText(text, "<tileset"))) ||
           (text.starts_with('{') &&
            (containsText(text, "\"layers\"") || containsText(text, "\"tilewidth\"")));
}

void readTiledMap(MapFile& file, const MapSource& source) {
    TiledReader(file, source).read();
}

} // namespace yendor
