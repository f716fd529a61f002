#include "editor/levels/clipboard.h"

#include "editor/base/qt_text.h"
#include "engine/content/schema.h"
#include "engine/draw/clips.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeData>

namespace yendor {
namespace {

constexpr const char* clipType = "application/x-yendor-level";
constexpr std::array clipColumns{"map", "start", "dark", "things", "goal_places"};

/// A pack whose only level is the clip's.
Pack withOneLevel(Pack pack) {
    pack.levels = {};
    pack.levels.add({});
    return pack;
}

} // namespace

void copyToClipboard(const Pack& pack, const Drawing& clip) {
    Pack holder = withOneLevel(pack);
    store(pack, clip, holder.levels.row(0));
    const TableSchema& table = schemaOf(TableId::Levels);
    QJsonObject cells;
    for (const char* column : clipColumns)
        cells[column] = toQt(table.cell(holder, 0, *table.column(column)));
    auto* data = new QMimeData;
    data->setData(clipType, QJsonDocument(cells).toJson());
    data->setText(toQt(pictureOf(pack, clip)));
    QGuiApplication::clipboard()->setMimeData(data);
}

std::optional<Drawing> clipOnClipboard(const Pack& pack) {
    const QMimeData* const data = QGuiApplication::clipboard()->mimeData();
    if (data == nullptr)
        return std::nullopt;
    if (!data->hasFormat(clipType))
        return drawingTyped(pack, data->text().toStdString());
    const QJsonObject cells = QJsonDocument::fromJson(data->data(clipType)).object();
    Pack holder = withOneLevel(pack);
    const TableSchema& table = schemaOf(TableId::Levels);
    for (const char* column : clipColumns)
        table.setCell(holder, 0, *table.column(column), cells[column].toString().toStdString());
    return drawingOf(pack, holder.levels.row(0));
}

} // namespace yendor
