#include "editor/transfer/level_export.h"

#include "editor/base/qt_text.h"
#include "editor/canvas/map_painter.h"
#include "editor/theme/theme.h"
#include "engine/maps/level_text.h"
#include "engine/maps/tiled_writer.h"
#include "engine/store/disk.h"
#include "engine/store/exchange.h"

#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>

#include <set>

namespace yendor {
namespace {

namespace fs = std::filesystem;

constexpr int widestPicture = 4096; ///< A large map gets smaller cells, down to those that can still be read.
constexpr int narrowestCell = 8;
constexpr int longestStem = 48;
constexpr std::string_view pngMark = "\x89PNG";
constexpr const char* tilesMark = "Yendor's tiles";

QImage pictureOf(const MapScene& scene, int cellWidth) {
    constexpr double usualCellWidth = 16;
    const QSize cells(scene.cells.width(), scene.cells.height());
    Viewport viewport;
    viewport.layOut({cells.width() * cellWidth, cells.height() * cellWidth * 3 / 2},
                    cellWidth / usualCellWidth, cells, 0);
    MapPainter painter;
    painter.paint(scene, viewport, MapLook::Drawn);
    return painter.picture();
}

/// The middle of a patch of it, so that tiles join. What stands on the floor has floor around it.
QImage terrainTile(const Pack& pack, const Terrain& terrain) {
    constexpr Point size = TileSheet::tileSize;
    const bool stands = terrain.style == TerrainStyle::Door || terrain.style == TerrainStyle::Feature;
    MapScene patch{
        Grid<SceneCell>(3, 3, SceneCell::of(stands ? pack.terrain[pack.rules.floorTerrain] : terrain, true))};
    patch.cells[{1, 1}] = SceneCell::of(terrain, true);
    QImage tile = pictureOf(patch, size.x).copy(size.x, size.y, size.x, size.y);
    if (terrain.hides) { // A designer must be able to tell it from what it hides.
        QPainter painter(&tile);
        painter.setPen(QPen(theme::blue.in(theme::Scheme::Dark), 1, Qt::DotLine));
        painter.drawRect(tile.rect().adjusted(1, 1, -2, -2));
    }
    return tile;
}

QImage figureTile(const Figure& figure, GlyphAtlas& glyphs) {
    const QImage& mask = glyphs.mask(figure.glyph);
    QImage tile(mask.size(), QImage::Format_ARGB32_Premultiplied);
    tile.fill(QColor::fromRgb(figure.color.rgb));
    QPainter painter(&tile);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.drawImage(0, 0, mask);
    painter.end();
    return tile;
}

QImage pictureOf(const Pack& pack, const TileSheet& sheet) {
    constexpr Point size = TileSheet::tileSize;
    QImage picture(TileSheet::columns * size.x, sheet.rows() * size.y, QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    picture.setText("Title", tilesMark);
    GlyphAtlas glyphs({size.x, size.y}, MapLook::Drawn);
    QPainter painter(&picture);
    for (int position = 0; const MapMeaning& tile : sheet.tiles()) {
        painter.drawImage(position % TileSheet::columns * size.x, position / TileSheet::columns * size.y,
                          tile.terrain ? terrainTile(pack, pack.terrain[tile.terrain])
                                       : figureTile(figureOf(pack, tile), glyphs));
        ++position;
    }
    painter.end();
    return picture;
}

bool isOfFormat(std::string_view bytes, LevelFormat format) {
    if (format == LevelFormat::Png)
        return bytes.starts_with(pngMark);
    if (format == LevelFormat::Text)
        return detectMapFormat(bytes) == MapFormat::Text;
    const bool isMap = bytes.find(format == LevelFormat::Tmx ? "<map" : "\"layers\"") != bytes.npos;
    return isMap && detectMapFormat(bytes) == MapFormat::Tiled;
}

void requireReplaceable(const fs::path& path, const std::function<bool(std::string_view)>& isOfSameKind) {
    requireExportName(path);
    if (const std::string bytes = identityOf(path) ? readImportFile(path) : "";
        !bytes.empty() && !isOfSameKind(bytes))
        fail("{} holds something of another kind, and is left as it is: choose another name.", shown(path));
}

/// Names repeat, and some file systems ignore their case, so each file is given a stem of its own.
std::vector<fs::path> filesFor(const Pack& pack, std::span<const LevelPlanId> levels,
                               const std::string& prefix, std::string_view extension) {
    std::vector<fs::path> files;
    std::set<std::string> stems;
    for (const LevelPlanId id : levels) {
        std::string stem = fileStemOf(pack.levels[id]);
        while (!stems.insert(lowered(stem)).second)
            stem += fmt::format("-{}", id.value);
        files.emplace_back(prefix + stem + std::string(extension));
    }
    return files;
}

template <typename Make>
std::string madeFor(const LevelPlan& level, const Make& make) {
    try {
        const Point size = sizeOf(level);
        requireMapSize(size.x, size.y, 0);
        return make();
    } catch (const Error& error) {
        fail("Cannot export the level \"{}\": {}.", printable(level.name), error.what());
    }
}

} // namespace

std::optional<LevelFormat> levelFormatOfName(const fs::path& path) {
    for (const LevelFormatEntry& format : words<LevelFormat>) {
        if (equalsIgnoringCase(path.extension().string(), format.extension))
            return format.value;
    }
    return std::nullopt;
}

std::string fileStemOf(const LevelPlan& level) {
    const QRegularExpression marks(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString stem = toQt(level.name).left(longestStem).split(marks, Qt::SkipEmptyParts).join('-');
    return stem.isEmpty() ? "level" : stem.toStdString();
}

std::string exportedLevels(const Pack& pack, std::span<const LevelPlanId> levels, LevelFormat format) {
    if (format == LevelFormat::Text)
        return levelsText(pack, levels);
    const LevelPlan& level = pack.levels[levels.front()];
    return madeFor(level, [&] { return pngOf(sceneOf(pack, level)); });
}

std::string pngOf(const QImage& picture) {
    QBuffer buffer;
    if (!picture.save(&buffer, "PNG"))
        fail("the picture cannot be made");
    return buffer.data().toStdString();
}

std::string pngOf(const MapScene& scene) {
    const int fitting = widestPicture / std::max(scene.cells.width(), scene.cells.height()) / 2 * 2;
    return pngOf(pictureOf(scene, std::clamp(fitting, narrowestCell, TileSheet::tileSize.x)));
}

std::vector<fs::path> exportLevels(const fs::path& path, const Pack& pack,
                                   std::span<const LevelPlanId> levels, LevelFormat format) {
    std::error_code missing;
    const bool intoFolder = !path.has_filename() || fs::is_directory(path, missing);
    const std::string prefix =
        intoFolder ? (path / "").string() : (path.parent_path() / path.stem()).string() + '-';
    const bool isOneFile = !intoFolder && (levels.size() == 1 || format == LevelFormat::Text);
    const std::vector<fs::path> files =
        isOneFile ? std::vector{path} : filesFor(pack, levels, prefix, wordOf(format).extension);
    for (const fs::path& file : files)
        requireReplaceable(file, [format](std::string_view bytes) { return isOfFormat(bytes, format); });

    std::vector<std::pair<fs::path, std::string>> contents;
    if (format == LevelFormat::Tmx || format == LevelFormat::Tmj) {
        const fs::path image = prefix + "tiles.png";
        requireReplaceable(image, [](std::string_view bytes) { return bytes.find(tilesMark) != bytes.npos; });
        const TileSheet sheet(pack, levels);
        contents.emplace_back(image, pngOf(pictureOf(pack, sheet)));
        for (std::size_t index = 0; index < files.size(); ++index) {
            const LevelPlan& level = pack.levels[levels[index]];
            const TiledSyntax syntax = format == LevelFormat::Tmx ? TiledSyntax::Xml : TiledSyntax::Json;
            contents.emplace_back(files[index], madeFor(level, [&] {
                                      return tiledText(pack, level, sheet, image.filename().string(), syntax);
                                  }));
        }
    } else {
        for (std::size_t index = 0; index < files.size(); ++index)
            contents.emplace_back(
                files[index], exportedLevels(pack, isOneFile ? levels : levels.subspan(index, 1), format));
    }
    if (intoFolder)
        makeFolder(path);
    for (const auto& [file, bytes] : contents)
        replaceFile(file, bytes);
    return files;
}

} // namespace yendor
